#include "chomp/band_kernel.h"

#include "base/bits.h"
#include "base/vector.h"

enum { VECTORS = LANES / VECTOR_WORDS, STEPS_BETWEEN_CHECKS = 8 };

/* The lanes' words, in registers. */
struct lanes {
    vector by_top[VECTORS], by_middle[VECTORS];
};

/* Returns the lanes that found a loser. */
static ALWAYS_INLINE lane_set take_least_open(struct lanes *lanes, lane_set pending,
                                              uint64_t *valued) {
    uint64_t found = 0;
    UNROLLED
    for (size_t v = 0; v < VECTORS; v++) {
        const vector known = valued ? vector_load(valued + v * VECTOR_WORDS) : (vector){0};
        const vector taken = lanes->by_top[v] | lanes->by_middle[v] | known;
        const vector least = vector_keep_words(~taken & (taken + 1), pending >> v * VECTOR_WORDS);
        lanes->by_top[v] |= least;
        lanes->by_middle[v] |= least;
        if (valued)
            vector_store(valued + v * VECTOR_WORDS, known | least);
        found |= vector_nonzero_words(least) << v * VECTOR_WORDS;
    }
    return (lane_set)found;
}

/* Hands each middle on to the next lane. `first` points at the word that lane 0 had. */
static ALWAYS_INLINE void move_on(struct lanes *lanes, uint64_t *first) {
    const vector entering = (vector){0} + first[-1];
    UNROLLED
    for (size_t v = VECTORS; v-- > 0;) {
        if (v == VECTORS - 1)
            first[LANES - 1] = lanes->by_middle[v][VECTOR_WORDS - 1];
        lanes->by_middle[v] =
            vector_shift_up(lanes->by_middle[v], v ? lanes->by_middle[v - 1] : entering);
    }
}

static ALWAYS_INLINE bool any_open(const struct lanes *lanes, lane_set awaited) {
    uint64_t open = 0;
    UNROLLED
    for (size_t v = 0; v < VECTORS; v++)
        open |= vector_nonzero_words(~lanes->by_top[v]) << v * VECTOR_WORDS;
    return open & awaited;
}

static ALWAYS_INLINE bool take_steps(const struct band_run *shared, bool values, uint64_t *losing) {
    const struct band_run run = *shared; /* a copy that the stores cannot alias */
    struct lanes lanes;
    UNROLLED
    for (size_t v = 0; v < VECTORS; v++) {
        lanes.by_top[v] = vector_load(run.by_top + v * VECTOR_WORDS);
        lanes.by_middle[v] = vector_load(run.by_middle + v * VECTOR_WORDS);
    }
    uint64_t count = 0;
    uint64_t step = 0;
    for (; step < run.steps; step++) {
        if (step % STEPS_BETWEEN_CHECKS == 0 && !any_open(&lanes, run.awaited))
            break;
        const lane_set found =
            take_least_open(&lanes, run.pending[step], values ? run.valued + step * LANES : NULL);
        run.pending[step] ^= found;
        count += count_bits(found);
        move_on(&lanes, run.by_middle - step);
    }
    UNROLLED
    for (size_t v = 0; v < VECTORS; v++) {
        vector_store(run.by_top + v * VECTOR_WORDS, lanes.by_top[v]);
        vector_store(run.by_middle - step + v * VECTOR_WORDS, lanes.by_middle[v]);
    }
    *losing += count;
    return step == run.steps;
}

static bool run_band(const struct band_run *run, uint64_t *losing) {
    return run->valued ? take_steps(run, true, losing) : take_steps(run, false, losing);
}

const struct band_kernel KERNEL(band_kernel) = {.run = run_band};
