/* A position is (bottom, middle, top), and a cell is a middle and a top. A cell's loser has the
 * least bottom, from the middle's length on, that no bite rules out:
 *
 *   a bite in the top row             leaves the same bottom and middle: a set for each middle
 *   a bite in the middle row          leaves the same bottom and top: a set for each top
 *   the same, shorter than the top    leaves two equal upper rows: the diagonal, one set for all
 *
 * Once a loser's bottom equals its middle, a bite in the bottom row reaches it from every longer
 * middle, and that top ends. If the loser is a full bar, all longer tops end too.
 *
 * The bottoms are taken in slabs of 64, so that each set is one word. In a slab, a band of tops
 * starts at the first cell that could take a bottom, and stops when its tops have none left. */
#include "chomp/three_rows.h"

#include "base/bits.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "chomp/band.h"

enum { STEPS_IN_A_RUN = 256 };

/* So that every loser's rows fit in 32 bits. */
static constexpr uint64_t LONGEST_MIDDLE = 1000000000;

struct slab_solver {
    struct job *job;
    struct three_rows *request;
    const struct band_kernel *kernel;
    uint64_t widest; /* the longest bottom that may lose */
    struct band *band;
    uint64_t bands; /* those that no full bar has ended */
    uint64_t *middle_words;

    /* The slab in hand. */
    uint64_t first_bottom, last_middle;
    uint64_t open_middle; /* no shorter one has a bottom left for a pending cell */
    uint64_t diagonal;

    /* The band in hand. */
    uint64_t by_top[LANES];
    struct patch *patch; /* or null */
};

/* There are spare words at both ends, for the lanes that are outside the shape. */
static uint64_t *by_middle(const struct slab_solver *solver, uint64_t middle) {
    return &solver->middle_words[LANES + solver->request->length[1] - middle];
}

static sprague_status add_loser(struct slab_solver *solver, struct band *band, unsigned lane,
                                uint64_t step, uint64_t bottom_bit) {
    struct three_rows *request = solver->request;
    const uint64_t bottom = solver->first_bottom + lowest_bit(bottom_bit);
    const uint64_t middle = step - lane;
    const uint64_t top = band->first_top + lane;
    request->losing++;
    *band_pending(band, step) ^= (lane_set)1 << lane;
    *by_middle(solver, middle) |= bottom_bit;
    solver->by_top[lane] |= bottom_bit;
    if (middle == top) {
        solver->diagonal |= bottom_bit;
        for (unsigned later = lane + 1; later < LANES; later++)
            solver->by_top[later] |= bottom_bit;
    }
    if (bottom == top) {
        solver->bands = top / LANES + 1;
        for (unsigned later = lane + 1; later < LANES; later++)
            band_end_lane(band, later, step);
    }
    if (bottom == middle || middle == request->length[1])
        band_end_lane(band, lane, step);
    return request->visit
               ? request->visit(request->context, (const uint64_t[]){bottom, middle, top})
               : SPRAGUE_OK;
}

static struct band_run run_from(struct slab_solver *solver, const struct band *band, uint64_t step,
                                uint64_t end) {
    return (struct band_run){.by_top = solver->by_top,
                             .by_middle = by_middle(solver, step),
                             .valued = solver->patch ? patch_words(solver->patch, step) : nullptr,
                             .pending = band_pending(band, step),
                             .awaited = band_awaited(band, step),
                             .steps = end - step};
}

/* One step, for losers that have to be seen one by one. */
static sprague_status take_step(struct slab_solver *solver, struct band *band, uint64_t step) {
    const struct band_run run = run_from(solver, band, step, step + 1);
    uint64_t least[LANES];
    for (lane_set found = solver->kernel->peek(&run, least); found; found &= found - 1) {
        const unsigned lane = lowest_bit(found);
        if (run.valued)
            run.valued[lane] |= least[lane];
        TRY(add_loser(solver, band, lane, step, least[lane]));
    }
    return SPRAGUE_OK;
}

/* The end of the steps from this one on whose losers have no equal rows and need no visit. */
static uint64_t end_of_plain_steps(const struct slab_solver *solver, const struct band *band,
                                   uint64_t step) {
    const struct three_rows *request = solver->request;
    const bool has_longest_bottom = solver->first_bottom + SLAB > request->length[0];
    if (request->visit_all || (request->visit && has_longest_bottom) ||
        step < band->first_top + 2 * (uint64_t)LANES)
        return step;
    return min_u64(solver->first_bottom, request->length[1]);
}

static bool any_top_open(const struct slab_solver *solver, lane_set awaited) {
    while (awaited && !~solver->by_top[lowest_bit(awaited)])
        awaited &= awaited - 1;
    return awaited;
}

static sprague_status solve_band(struct slab_solver *solver, struct band *band) {
    for (unsigned lane = 0; lane < LANES; lane++)
        solver->by_top[lane] = solver->diagonal;
    uint64_t step = max_u64(band->first, solver->open_middle);
    uint64_t steps_end = solver->last_middle + LANES;
    if (solver->request->valued) {
        solver->patch =
            valued_patch(solver->request->valued, solver->first_bottom, band->first_top);
        patch_trim(solver->patch);
        step = max_u64(step, solver->patch->first);
        steps_end = solver->patch->end;
    }
    for (bool open = true; open && step < steps_end;) {
        const uint64_t end = min_u64(end_of_plain_steps(solver, band, step),
                                     min_u64(steps_end, step + STEPS_IN_A_RUN));
        TRY(band_extend(solver->job, band, max_u64(end, step + 1)));
        if (end > step) {
            const struct band_run run = run_from(solver, band, step, end);
            open = solver->kernel->run(&run, &solver->request->losing);
            step = end;
        } else {
            TRY(take_step(solver, band, step++));
            open = any_top_open(solver, band_awaited(band, step));
        }
    }
    band_trim(band);
    return SPRAGUE_OK;
}

static uint64_t shortest_pending_middle(const struct slab_solver *solver) {
    uint64_t step = UINT64_MAX;
    for (uint64_t i = 0; i < solver->bands; i++)
        step = min_u64(step, solver->band[i].first);
    return step - min_u64(step, LANES - 1);
}

static void start_slab(struct slab_solver *solver, uint64_t first_bottom) {
    const uint64_t bottoms = solver->widest + 1 - first_bottom;
    const uint64_t too_long = bottoms < SLAB ? ~low_bits((unsigned)bottoms) : 0;
    solver->first_bottom = first_bottom;
    solver->last_middle = min_u64(first_bottom + SLAB - 1, solver->request->length[1]);
    solver->open_middle = shortest_pending_middle(solver);
    solver->diagonal = too_long;
    const uint64_t last = solver->last_middle;
    uint64_t middle = solver->open_middle;
    for (; middle <= min_u64(first_bottom, last); middle++)
        *by_middle(solver, middle) = 0;
    for (; middle <= last; middle++)
        *by_middle(solver, middle) = low_bits((unsigned)(middle - first_bottom));
    for (; middle <= last + LANES; middle++)
        *by_middle(solver, middle) = UINT64_MAX;
    /* The empty bar is no position, and in misère play the lone poison wins. */
    if (first_bottom == 0)
        *by_middle(solver, 0) = solver->request->misere ? 3 : 1;
}

sprague_status three_rows_slab(struct slab_solver *solver, uint64_t first_bottom) {
    start_slab(solver, first_bottom);
    for (struct band *band = solver->band; band < solver->band + solver->bands; band++) {
        uint64_t middle = max_u64(solver->open_middle, band->first_top);
        while (middle <= solver->last_middle && !~(*by_middle(solver, middle) | solver->diagonal))
            middle++;
        if (middle > solver->last_middle)
            break;
        solver->open_middle = middle;
        if (band + 1 < solver->band + solver->bands)
            band_prefetch(band + 1, middle);
        TRY(solve_band(solver, band));
    }
    return SPRAGUE_OK;
}

/* Measured: a top's window opens at a bottom of 1.4 times its length, and is mostly gone by 2.2. */
static double window_bytes(uint64_t widest, uint64_t last_top) {
    const double tops = (double)min_u64(last_top, widest / 7 * 5);
    return tops * tops / 50 + 130 * tops;
}

sprague_status three_rows_begin(struct job *job, struct three_rows *request,
                                struct slab_solver **solver) {
    const uint64_t *length = request->length;
    /* Each square of the upper rows rules out at most one bottom. */
    const uint64_t ruled_out = add_capped(multiply_capped(length[1], 2), length[2] + 2);
    const uint64_t widest = request->valued ? length[0] : min_u64(length[0], ruled_out);
    const uint64_t bands = length[2] / LANES + 1;
    *solver = nullptr;
    TRY(memory_expect(job, window_bytes(widest, length[2]) + 8 * (double)length[1]));
    if (length[1] > LONGEST_MIDDLE)
        return FAIL(job, SPRAGUE_LIMIT, "the limit on a second row is 10^9, with any memory");
    if (!(*solver = allocate(job, 1, sizeof **solver)))
        return job_failure(job);
    **solver = (struct slab_solver){
        .job = job,
        .request = request,
        .kernel = KERNEL_FOR(job->isa, band_kernel),
        .widest = widest,
        .bands = bands,
        .band = allocate(job, bands, sizeof(struct band)),
        .middle_words = allocate(job, length[1] + 1 + 2 * (uint64_t)LANES, sizeof(uint64_t)),
    };
    for (uint64_t i = 0; (*solver)->band && i < bands; i++)
        (*solver)->band[i] = band_new(i * LANES, length[2]);
    request->losing = 0;
    return job_status(job);
}

void three_rows_end(struct slab_solver *solver) {
    if (!solver)
        return;
    for (uint64_t i = 0; solver->band && i <= solver->request->length[2] / LANES; i++)
        release(solver->band[i].pending);
    release(solver->band);
    release(solver->middle_words);
    release(solver);
}

static sprague_status solve_slabs(struct slab_solver *solver) {
    for (uint64_t bottom = 0; bottom <= solver->widest; bottom += SLAB) {
        const double share = (double)bottom / (double)solver->widest;
        TRY(job_poll(solver->job, share * share));
        TRY(three_rows_slab(solver, bottom));
    }
    return SPRAGUE_OK;
}

sprague_status three_rows_solve(struct job *job, struct three_rows *request) {
    struct slab_solver *solver = nullptr;
    sprague_status status = three_rows_begin(job, request, &solver);
    if (status == SPRAGUE_OK)
        status = solve_slabs(solver);
    three_rows_end(solver);
    return status;
}
