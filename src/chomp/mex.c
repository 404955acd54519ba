#include "chomp/mex.h"

#include <string.h>

#include "base/memory.h"
#include "chomp/mex_kernel.h"

enum { POSITIONS_BETWEEN_POLLS = 1 << 16 };

/* A shape that is not this many times longer than high has small values, and few passes do. */
static constexpr uint32_t LEAST_SLENDERNESS = 8;

struct solver {
    struct job *job;
    const struct value_request *request;
    uint16_t *value_plus_one;
    const struct mex_kernel *kernel;
    const struct row *row;
    uint32_t rows;
    struct value_sets sets[MEX_MOST_ROWS];
    uint32_t *value;
    uint64_t done, next_poll;

    /* The bottom row's sets are the largest, so a band of bottoms goes through them together. */
    uint32_t first_bottom, planes;
    uint32_t first_lane, lanes; /* those at work */
    uint32_t length[MEX_MOST_ROWS];
    struct query **next_query[MEX_LANES];
};

/* A position's value is less than its number of squares. */
static uint32_t planes_under(const struct ranks *ranks, uint32_t cap) {
    uint32_t squares = 0;
    for (uint32_t i = 0; i < ranks->rows; i++)
        squares += min_u32(ranks->row[i].length, cap);
    return squares / PLANE_VALUES + 1;
}

static uint64_t lanes_of(uint32_t row) {
    return row == 0 ? 1 : MEX_LANES;
}

static uint64_t plane_size(const struct ranks *ranks, uint32_t row) {
    return multiply_capped(all_tails(&ranks->row[row + 1]), lanes_of(row));
}

bool mex_suits(const struct job *job, const struct ranks *ranks) {
    if (ranks->rows < 2 || ranks->rows > MEX_MOST_ROWS ||
        ranks->row->length < LEAST_SLENDERNESS * ranks->rows)
        return false;
    double sets = 0;
    for (uint32_t i = 0; i < ranks->rows; i++)
        sets += (double)plane_size(ranks, i) * planes_under(ranks, UINT32_MAX);
    return sets * sizeof(struct plane_bits) < 0.9 * (double)memory_left(job);
}

/* A tail's set, for the first lane at work. */
static struct plane_bits *set_at(const struct solver *solver, uint32_t row, uint64_t plane,
                                 uint64_t tail) {
    const struct value_sets *sets = &solver->sets[row];
    return &sets->at[plane * sets->plane_size + tail * lanes_of(row) +
                     (row == 0 ? 0 : solver->first_lane)];
}

/* Takes a row's sets from the cap to the next, as kernel.c's widen takes its bits. */
static void widen(const struct solver *solver, uint32_t row, uint32_t cap) {
    const size_t bytes = to_size(min_u64(solver->lanes, lanes_of(row)) * sizeof(struct plane_bits));
    const uint64_t size = tails(&solver->row[row + 1], cap);
    for (uint64_t plane = 0; plane < solver->planes; plane++) {
        uint64_t end = size;
        for (const struct row *above = &solver->row[row + 1]; above->length > cap; above++)
            for (uint64_t tail = size - tails(above + 1, cap); tail < size; tail++)
                memcpy(set_at(solver, row, plane, end++), set_at(solver, row, plane, tail), bytes);
    }
}

static void hand_over(struct solver *solver, uint32_t lane, uint64_t tail, uint32_t tops) {
    const uint64_t rank = solver->row->start[solver->first_bottom + lane] + tail;
    const uint32_t *value = solver->value + lane - solver->first_lane;
    uint16_t *kept = solver->value_plus_one;
    for (uint64_t top = 0; kept && top < tops; top++)
        kept[rank + top] = (uint16_t)(value[top * MEX_LANES] + 1);
    struct query **query = solver->next_query[lane];
    for (; *query && (*query)->rank < rank + tops; query++)
        (*query)->value = value[((*query)->rank - rank) * MEX_LANES];
    solver->next_query[lane] = query;
}

static sprague_status solve_tops(struct solver *solver, uint32_t first, uint32_t last) {
    struct mex_run run = {.rows = solver->rows,
                          .lanes = solver->lanes,
                          .tops = last + 1 - first,
                          .value = solver->value};
    solver->length[solver->rows - 1] = first;
    uint64_t tail = 0;
    for (uint32_t row = solver->rows; row-- > 0;) {
        run.sets[row] =
            (struct value_sets){set_at(solver, row, 0, tail), solver->sets[row].plane_size};
        tail += row > 0 ? solver->row[row].start[solver->length[row]] : 0;
    }
    solver->kernel->run(&run);
    for (uint32_t lane = 0; lane < run.lanes; lane++)
        hand_over(solver, solver->first_lane + lane, tail, run.tops);
    solver->done += (uint64_t)run.lanes * run.tops;
    if (solver->done < solver->next_poll)
        return SPRAGUE_OK;
    solver->next_poll = solver->done + POSITIONS_BETWEEN_POLLS;
    return job_poll(solver->job, (double)solver->done / (double)all_tails(solver->row));
}

static sprague_status solve_layers(struct solver *solver, uint32_t row, uint32_t first,
                                   uint32_t cap) {
    const uint32_t last = min_u32(cap, solver->row[row].length);
    for (uint64_t plane = 0; first == 0 && plane < solver->planes; plane++)
        memset(set_at(solver, row, plane, 0), 0, solver->lanes * sizeof(struct plane_bits));
    if (row + 1 >= min_u32(solver->rows, MEX_MOST_ROWS))
        return first <= last ? solve_tops(solver, first, last) : SPRAGUE_OK;
    for (uint32_t a = first; a <= last; a++) {
        if (a > 0)
            widen(solver, row, a - 1);
        solver->length[row] = a;
        TRY(solve_layers(solver, row + 1, 0, a));
    }
    return SPRAGUE_OK;
}

/* The tails that fit under the band's first bottom go through all its lanes at once. The others
 * get their sets by widening, between one lane and the next. */
static sprague_status solve_band(struct solver *solver, uint32_t first_bottom, uint32_t lanes) {
    solver->first_bottom = first_bottom;
    solver->planes = planes_under(solver->request->ranks, first_bottom + lanes);
    solver->first_lane = 0;
    solver->lanes = lanes;
    struct query **query = solver->next_query[0];
    for (uint32_t lane = 0; lane < lanes; lane++) {
        while (*query && (*query)->rank < solver->row->start[first_bottom + lane])
            query++;
        solver->next_query[lane] = query;
    }
    widen(solver, 0, first_bottom - 1);
    /* In misère play the lone poison is worth 1, as if it had a move to 0. */
    const bool has_poison = solver->request->misere && first_bottom == 1;
    solver->sets[0].at->words[0] ^= has_poison;
    TRY(solve_layers(solver, 1, 0, first_bottom - 1));
    solver->sets[0].at->words[0] ^= has_poison;
    for (solver->lanes = 1; solver->first_lane < lanes; solver->first_lane++) {
        const uint32_t bottom = first_bottom + solver->first_lane;
        if (bottom > first_bottom)
            widen(solver, 0, bottom - 1);
        TRY(solve_layers(solver, 1, first_bottom, bottom));
    }
    return SPRAGUE_OK;
}

static sprague_status solve_bands(struct solver *solver) {
    TRY(solve_band(solver, 1, 1));
    const uint32_t end = solver->row->length + 1;
    for (uint32_t bottom = 2; bottom < end; bottom += MEX_LANES)
        TRY(solve_band(solver, bottom, min_u32(MEX_LANES, end - bottom)));
    return SPRAGUE_OK;
}

sprague_status mex_solve(struct job *job, const struct value_request *request,
                         uint16_t *value_plus_one) {
    const struct ranks *ranks = request->ranks;
    const uint64_t tops = all_tails(&ranks->row[ranks->rows - 1]);
    struct solver solver = {
        .job = job,
        .request = request,
        .kernel = KERNEL_FOR(job->isa, mex_kernel),
        .row = ranks->row,
        .rows = ranks->rows,
        .value = allocate(job, tops * MEX_LANES, sizeof(uint32_t)),
        .next_query = {request->queries},
    };
    solver.value_plus_one = value_plus_one;
    for (uint32_t i = 0; i < ranks->rows; i++) {
        struct value_sets *sets = &solver.sets[i];
        sets->plane_size = plane_size(ranks, i);
        sets->at =
            allocate(job, sets->plane_size * planes_under(ranks, UINT32_MAX), sizeof *sets->at);
    }
    const sprague_status status =
        solver.sets->at && job_status(job) == SPRAGUE_OK ? solve_bands(&solver) : job_failure(job);
    for (uint32_t i = 0; i < ranks->rows; i++)
        release(solver.sets[i].at);
    release(solver.value);
    return status;
}
