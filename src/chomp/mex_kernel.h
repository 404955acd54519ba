/* The vector code of the direct mex: the values of the positions that differ in the top row and,
 * lane by lane, in the bottom one. */
#ifndef SPRAGUE_CHOMP_MEX_KERNEL_H
#define SPRAGUE_CHOMP_MEX_KERNEL_H

#include <stdint.h>

#include "base/isa.h"

enum { MEX_MOST_ROWS = 5, MEX_LANES = 8, PLANE_VALUES = 512 };

/* One set's share of a plane. */
struct plane_bits {
    alignas(64) uint64_t words[PLANE_VALUES / 64];
};

/* The sets of the values that a bite in one row leaves. They lie plane by plane, so that the
 * planes which no value reaches take no pages:
 *
 *   |              values 0 to 511              | values 512 to 1023 ...
 *   |       tail 0        |       tail 1        |
 *   | lane 0 | lane 1 | ..| lane 0 | lane 1 | ..|        the bottom row's sets have one lane
 */
struct value_sets {
    struct plane_bits *at;
    uint64_t plane_size;
};

struct mex_run {
    uint32_t rows, lanes, tops;
    struct value_sets sets[MEX_MOST_ROWS]; /* each at the first position's own set */
    uint32_t *value;                       /* the answers, at top * MEX_LANES + lane */
};

struct mex_kernel {
    /* Finds each position's value, and adds it to that position's sets. */
    void (*run)(const struct mex_run *run);
};

extern DECLARE_KERNEL(const struct mex_kernel, mex_kernel);

#endif
