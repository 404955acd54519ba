/* The table of a game whose position is two numbers. */
#include "api/solver.h"
#include "base/numbers.h"
#include "games/golden.h"
#include "games/wythoff.h"
#include "theory/grundy.h"
#include "theory/sums.h"

static sprague_status value_at(sprague_solver *solver, struct rules *rules, uint64_t first,
                               uint64_t second, uint64_t *value) {
    uint64_t piece[] = {2, first, second};
    struct term term = {.rules = rules, .words = {.at = piece, .count = 3}};
    const sprague_position position = {.terms = {.at = &term, .count = 1}};
    struct request request = {.job = &solver->job,
                              .position = &position,
                              .misere = solver->misere,
                              .forms = &solver->forms};
    TRY(sum_value(&request));
    *value = request.value;
    return SPRAGUE_OK;
}

static sprague_status visit_rows(sprague_solver *solver, const struct term *corner, uint64_t *row,
                                 sprague_values_fn *visit, void *data) {
    const uint64_t rows = corner->words.at[1] + 1;
    const uint64_t columns = corner->words.at[2] + 1;
    /* A game that keeps a table of its own makes it once if the far corner comes first. */
    if (corner->rules->game->value_alone)
        TRY(value_at(solver, corner->rules, rows - 1, columns - 1, row));
    for (uint64_t first = 0; first < rows; first++) {
        for (uint64_t second = 0; second < columns; second++)
            TRY(value_at(solver, corner->rules, first, second, &row[second]));
        TRY(job_go_on(&solver->job, visit(data, first, row, to_size(columns))));
        TRY(job_poll(&solver->job, (double)(first + 1) / (double)rows));
    }
    return SPRAGUE_OK;
}

sprague_status sprague_value_table(sprague_solver *solver, const sprague_position *position,
                                   sprague_values_fn *visit, void *data) {
    struct job *job = &solver->job;
    job_begin(job);
    const struct term *corner = position->terms.at;
    if (position->terms.count > 1 || !corner->rules->game->of_numbers || corner->words.count != 3 ||
        corner->words.at[0] != 2)
        return BAD_INPUT(job, "this needs one position of two numbers, such as 'wythoff 20 20'");
    const uint64_t *piece = corner->words.at;
    if (!corner->rules->game->value_alone)
        TRY(grundy_expect(job, ((double)piece[1] + 1) * ((double)piece[2] + 1) / 2));
    uint64_t *row = allocate(job, piece[2] + 1, sizeof *row);
    const sprague_status status =
        row ? visit_rows(solver, corner, row, visit, data) : job_failure(job);
    release(row);
    return status;
}

struct sieve {
    sprague_pair_fn *visit;
    void *data;
};

static bool visit_zeros(void *data, uint64_t first, const uint64_t *values, size_t count) {
    const struct sieve *sieve = data;
    for (size_t second = 0; second < count; second++)
        if (values[second] == 0 && !sieve->visit(sieve->data, first, second))
            return false;
    return true;
}

sprague_status sprague_losing_pairs(sprague_solver *solver, const sprague_position *position,
                                    sprague_pair_fn *visit, void *data) {
    const struct term *corner = position->terms.at;
    if (position->terms.count > 1 || corner->rules->game != &wythoff_game)
        return sprague_value_table(solver, position, visit_zeros, &(struct sieve){visit, data});
    job_begin(&solver->job);
    const uint64_t *piece = corner->words.at;
    const uint64_t last = min_u64(piece[1], 2 * piece[2] + 1); /* none is over twice its partner */
    for (uint64_t first = 0; first <= last; first++) {
        const uint64_t second = golden_partner(first, solver->misere);
        TRY(job_go_on(&solver->job, second > piece[2] || visit(data, first, second)));
        TRY(job_poll(&solver->job, (double)first / ((double)last + 1)));
    }
    return SPRAGUE_OK;
}
