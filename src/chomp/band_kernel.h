/* The vector code of the three-row solver. A band of tops goes along the middles, each a step
 * behind the one before, so that the cells of one step share no set:
 *
 *   lane 2   . . . . 6 7 8 9      each cell shows its step, which is lane 0's middle
 *   lane 1   . . . 4 5 6 7 8
 *   lane 0   . . 2 3 4 5 6 7      a band whose first top is 2
 *   middle   0 1 2 3 4 5 6 7
 */
#ifndef SPRAGUE_CHOMP_BAND_KERNEL_H
#define SPRAGUE_CHOMP_BAND_KERNEL_H

#include <stdint.h>

#include "base/isa.h"

enum { LANES = 32, SLAB = 64 };

/* Bit i stands for lane i. */
typedef uint32_t lane_set;

/* Each word has a bit for each bottom of a slab, set where a bite rules that bottom out. */
struct band_run {
    uint64_t *by_top;    /* a word for each lane */
    uint64_t *by_middle; /* lane 0's word at the first step; longer middles lie lower in memory */
    uint64_t *valued;  /* null, or a word for each step and lane: bottoms to skip, and to add to */
    lane_set *pending; /* by step: the cells that have no loser yet */
    lane_set awaited;  /* the run may end once these lanes have no bottom left */
    uint64_t steps;    /* the most to take */
};

struct band_kernel {
    /* Gives each pending cell its least open bottom, if it has one. Adds to `losing` how many
     * had, and tells whether the awaited lanes have bottoms left. */
    bool (*run)(const struct band_run *run, uint64_t *losing);

    /* Changes nothing, but returns the lanes that the first step would give a bottom, and writes
     * those bottoms' bits. */
    lane_set (*peek)(const struct band_run *run, uint64_t least[static LANES]);
};

extern DECLARE_KERNEL(const struct band_kernel, band_kernel);

#endif
