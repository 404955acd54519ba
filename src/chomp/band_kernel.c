#include "chomp/band_kernel.h"

#include "base/bits.h"
#include "base/vector.h"

enum { VECTORS = LANES / VECTOR_WORDS, STEPS_BETWEEN_CHECKS = 8, STEPS_AHEAD = 8 };

/* The lanes' words, in registers. */
struct lanes {
    vector by_top[VECTORS], by_middle[VECTORS];
};

[[gnu::always_inline]] static inline struct lanes load_lanes(const struct band_run *run) {
    struct lanes lanes;
    UNROLLED
    for (size_t v = 0; v < VECTORS; v++) {
        lanes.by_top[v] = vector_load(run->by_top + v * VECTOR_WORDS);
        lanes.by_middle[v] = vector_load(run->by_middle + v * VECTOR_WORDS);
    }
    return lanes;
}

/* Gives each pending lane's least open bottom as a bit, and returns the lanes that have one. */
[[gnu::always_inline]] static inline lane_set find_least(const struct lanes *lanes,
                                                         lane_set pending, const uint64_t *valued,
                                                         vector least[static VECTORS]) {
    uint64_t found = 0;
    UNROLLED
    for (size_t v = 0; v < VECTORS; v++) {
        vector taken = lanes->by_top[v] | lanes->by_middle[v];
        if (valued)
            taken |= vector_load(valued + v * VECTOR_WORDS);
        least[v] = vector_keep_words(~taken & (taken + 1), pending >> v * VECTOR_WORDS);
        found |= vector_nonzero_words(least[v]) << v * VECTOR_WORDS;
    }
    return (lane_set)found;
}

[[gnu::always_inline]] static inline lane_set take_least(struct lanes *lanes, lane_set pending,
                                                         uint64_t *valued) {
    vector least[VECTORS];
    const lane_set found = find_least(lanes, pending, valued, least);
    UNROLLED
    for (size_t v = 0; v < VECTORS; v++) {
        lanes->by_top[v] |= least[v];
        lanes->by_middle[v] |= least[v];
        if (valued) {
            uint64_t *words = valued + v * VECTOR_WORDS;
            vector_store(words, vector_load(words) | least[v]);
            __builtin_prefetch(words + (size_t)STEPS_AHEAD * LANES);
        }
    }
    return found;
}

/* Hands each middle on to the next lane. `first` points at the word that lane 0 had. */
[[gnu::always_inline]] static inline void move_on(struct lanes *lanes, uint64_t *first) {
    const vector entering = (vector){} + first[-1];
    UNROLLED
    for (size_t v = VECTORS; v-- > 0;) {
        if (v == VECTORS - 1)
            first[LANES - 1] = lanes->by_middle[v][VECTOR_WORDS - 1];
        lanes->by_middle[v] =
            vector_shift_up(lanes->by_middle[v], v ? lanes->by_middle[v - 1] : entering);
    }
}

[[gnu::always_inline]] static inline bool any_open(const struct lanes *lanes, lane_set awaited) {
    uint64_t open = 0;
    UNROLLED
    for (size_t v = 0; v < VECTORS; v++)
        open |= vector_nonzero_words(~lanes->by_top[v]) << v * VECTOR_WORDS;
    return open & awaited;
}

[[gnu::always_inline]] static inline bool take_steps(const struct band_run *shared, bool values,
                                                     uint64_t *losing) {
    const struct band_run run = *shared; /* a copy that the stores cannot alias */
    struct lanes lanes = load_lanes(&run);
    uint64_t count = 0;
    uint64_t step = 0;
    for (; step < run.steps; step++) {
        if (step % STEPS_BETWEEN_CHECKS == 0 && !any_open(&lanes, run.awaited))
            break;
        const lane_set found =
            take_least(&lanes, run.pending[step], values ? run.valued + step * LANES : nullptr);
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

static lane_set peek(const struct band_run *run, uint64_t least[static LANES]) {
    const struct lanes lanes = load_lanes(run);
    vector bits[VECTORS];
    const lane_set found = find_least(&lanes, *run->pending, run->valued, bits);
    UNROLLED
    for (size_t v = 0; v < VECTORS; v++)
        vector_store(least + v * VECTOR_WORDS, bits[v]);
    return found;
}

const struct band_kernel KERNEL(band_kernel) = {.run = run_band, .peek = peek};
