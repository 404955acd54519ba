/* Solutions, values and counts, as callers see them. */
#include <string.h>

#include "api/moves.h"
#include "theory/count.h"
#include "theory/sums.h"

struct collector {
    struct sum_visitor visitor;
    sprague_solver *solver;
    const sprague_position *position;
    size_t room;
    bool overflowed;
};

static sprague_status collect(struct visitor *visitor, struct move move) {
    struct collector *collector = (struct collector *)visitor;
    sprague_solver *solver = collector->solver;
    if (solver->moves.count == collector->room) {
        collector->overflowed = true;
        return ENOUGH;
    }
    collector->visitor.where.move = move;
    const sprague_move shown =
        move_show(collector->position, collector->visitor.where, &solver->move_texts);
    text_add_bytes(&solver->move_texts, "", 1);
    TRY(PUSH(&solver->job, &solver->moves, shown));
    return solver->moves.count % 4096 ? SPRAGUE_OK : job_poll(&solver->job, -1);
}

/* The texts lie end to end in one buffer, which stops moving only once all are written. */
static sprague_status point_at_texts(sprague_solver *solver) {
    const char *text = nullptr;
    TRY(text_finish(&solver->move_texts, &text));
    for (size_t i = 0; i < solver->moves.count; i++, text += strlen(text) + 1)
        solver->moves.at[i].text = text;
    return SPRAGUE_OK;
}

static struct request begin(sprague_solver *solver, const sprague_position *position) {
    job_begin(&solver->job);
    return (struct request){.job = &solver->job,
                            .position = position,
                            .misere = solver->misere,
                            .forms = &solver->forms};
}

sprague_status sprague_solve(sprague_solver *solver, const sprague_position *position,
                             sprague_solution *solution) {
    struct request request = begin(solver, position);
    solver->moves.count = solver->part_values.count = 0;
    text_clear(&solver->move_texts);
    for (size_t i = 0; i < position->terms.count; i++)
        TRY(PUSH(&solver->job, &solver->part_values, 0));
    request.term_values = solver->part_values.at;

    struct collector collector = {.visitor.visitor.visit = collect,
                                  .solver = solver,
                                  .position = position,
                                  .room = solver->max_moves};
    TRY(unless_enough(sum_solve(&request, &collector.visitor)));
    *solution = (sprague_solution){
        .first_wins = solver->moves.count > 0 || collector.overflowed,
        .value = request.value,
        .part_values = request.has_term_values ? request.term_values : nullptr,
        .truncated = collector.overflowed,
        .move_count = solver->moves.count,
    };
    if (!solution->first_wins) {
        collector.room = 1;
        TRY(sum_stall(position, &collector.visitor));
        solution->stall = solver->moves.count ? solver->moves.at : nullptr;
        solution->first_wins = solver->misere && !solution->stall;
    }
    solution->has_value = request.has_value || !solution->first_wins;
    solution->moves = solver->moves.at;
    return point_at_texts(solver);
}

sprague_status sprague_value(sprague_solver *solver, const sprague_position *position,
                             uint64_t *value) {
    struct request request = begin(solver, position);
    TRY(sum_value(&request));
    *value = request.value;
    return SPRAGUE_OK;
}

static sprague_status count_in_base(sprague_solver *solver, const sprague_position *position,
                                    uint64_t modulus, int base, const char **digits) {
    job_begin(&solver->job);
    text_clear(&solver->text);
    TRY(tally_position(&solver->job, position, modulus, base, &solver->text));
    return text_finish(&solver->text, digits);
}

sprague_status sprague_count(sprague_solver *solver, const sprague_position *position,
                             uint64_t modulus, const char **digits) {
    return count_in_base(solver, position, modulus, 10, digits);
}

sprague_status sprague_count_hex(sprague_solver *solver, const sprague_position *position,
                                 uint64_t modulus, const char **digits) {
    return count_in_base(solver, position, modulus, 16, digits);
}
