/* Solutions and values, as callers see them. */
#include <string.h>

#include "api/solver.h"

struct collector {
    struct visitor visitor;
    sprague_solver *solver;
    const struct term *term;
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
    const struct rules *rules = collector->term->rules;
    sprague_move shown = {.part = 1, .key = {0, move.major, move.minor}};
    rules->game->describe(rules, collector->term->words.at, 0, move, &shown, &solver->move_texts);
    text_add_bytes(&solver->move_texts, "", 1);
    return PUSH(&solver->job, &solver->moves, shown);
}

/* The texts lie end to end in one buffer, which stops moving only once all are written. */
static sprague_status point_at_texts(sprague_solver *solver) {
    const char *text = NULL;
    TRY(text_finish(&solver->move_texts, &text));
    for (size_t i = 0; i < solver->moves.count; i++, text += strlen(text) + 1)
        solver->moves.at[i].text = text;
    return SPRAGUE_OK;
}

sprague_status sprague_solve(sprague_solver *solver, const sprague_position *position,
                             sprague_solution *solution) {
    job_begin(&solver->job);
    solver->moves.count = 0;
    text_clear(&solver->move_texts);
    const struct term *term = position->terms.at;
    const struct game *game = term->rules->game;
    struct collector collector = {
        .visitor.visit = collect, .solver = solver, .term = term, .room = solver->max_moves};
    TRY(unless_enough(
        game->solve_alone(term->rules, term_pieces(term), solver->misere, &collector.visitor)));
    *solution =
        (sprague_solution){.move_count = solver->moves.count, .truncated = collector.overflowed};
    solution->first_wins = solution->move_count > 0 || solution->truncated;
    if (!solution->first_wins) {
        collector.room = 1;
        TRY(game->stall(term->rules, term->words.at, &collector.visitor));
        solution->first_wins = solver->misere && solver->moves.count == 0;
        solution->stall = solver->moves.count ? solver->moves.at : NULL;
    }
    solution->has_value = !solution->first_wins;
    solution->moves = solver->moves.at;
    return point_at_texts(solver);
}

sprague_status sprague_value(sprague_solver *solver, const sprague_position *position,
                             uint64_t *value) {
    job_begin(&solver->job);
    const struct term *term = position->terms.at;
    return term->rules->game->value_alone(term->rules, term_pieces(term), solver->misere, value);
}
