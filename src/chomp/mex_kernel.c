#include "chomp/mex_kernel.h"

#include "base/bits.h"
#include "base/numbers.h"
#include "base/vector.h"

/* The sets of the bottom row go with the top alone, and those of the top row with the lane. */
[[gnu::always_inline]] static inline uint64_t *words_of(const struct mex_run *run, uint32_t rows,
                                                        uint32_t row, uint64_t plane, uint64_t top,
                                                        uint64_t lane) {
    const uint64_t set = row == 0 ? top : row + 1 == rows ? lane : top * MEX_LANES + lane;
    return run->sets[row].at[plane * run->sets[row].plane_size + set].words;
}

[[gnu::always_inline]] static inline uint32_t take_mex(const struct mex_run *run, uint32_t rows,
                                                       uint64_t top, uint64_t lane) {
    for (uint64_t first = 0;; first += VECTOR_BITS) {
        const uint64_t plane = first / PLANE_VALUES;
        const uint64_t word = first % PLANE_VALUES / 64;
        vector open = ~(vector){};
        UNROLLED
        for (uint32_t row = 0; row < rows; row++)
            open &= ~vector_load(words_of(run, rows, row, plane, top, lane) + word);
        const uint64_t nonzero = vector_nonzero_words(open);
        if (!nonzero)
            continue;
        const vector least = vector_keep_words(open & -open, nonzero & -nonzero);
        UNROLLED
        for (uint32_t row = 0; row < rows; row++) {
            uint64_t *words = words_of(run, rows, row, plane, top, lane) + word;
            vector_store(words, vector_load(words) | least);
        }
        return (uint32_t)first + 64 * lowest_bit(nonzero) + lowest_bit(open[lowest_bit(nonzero)]);
    }
}

/* Each lane stays a top behind the one before, so that no mex waits for the last. */
[[gnu::always_inline]] static inline void run_rows(const struct mex_run *shared, uint32_t rows) {
    const struct mex_run run = *shared; /* a copy that the stores cannot alias */
    for (uint64_t step = 0; step + 1 < run.tops + run.lanes; step++) {
        const uint64_t end = min_u64(step + 1, run.lanes);
        for (uint64_t lane = step + 1 - min_u64(step + 1, run.tops); lane < end; lane++)
            run.value[(step - lane) * MEX_LANES + lane] = take_mex(&run, rows, step - lane, lane);
    }
}

static void run_mex(const struct mex_run *run) {
    UNROLLED
    for (uint32_t rows = 2; rows <= MEX_MOST_ROWS; rows++)
        if (run->rows == rows)
            run_rows(run, rows);
}

const struct mex_kernel KERNEL(mex_kernel) = {.run = run_mex};
