/* Which cells of a band of tops still lack their loser. Only a window of steps is kept: before it
 * no cell is pending, and after it every live lane's is. */
#ifndef SPRAGUE_CHOMP_BAND_H
#define SPRAGUE_CHOMP_BAND_H

#include "base/job.h"
#include "chomp/band_kernel.h"

struct band {
    uint64_t first_top;
    lane_set lanes, live; /* those inside the shape, and those of them that have not ended */
    uint64_t last_ending; /* the latest step at which one ended */

    uint64_t first, end; /* the window; `first` is UINT64_MAX once the band is finished */
    uint64_t origin, capacity;
    lane_set *pending; /* from the step `origin` on; release it when done */
};

/* The band of the tops from `first_top`, up to `last_top` at most. */
struct band band_new(uint64_t first_top, uint64_t last_top);

/* Makes the window reach the steps before `end`. */
sprague_status band_extend(struct job *job, struct band *band, uint64_t end);

/* Drops the steps at the window's start that have no pending cell. */
void band_trim(struct band *band);

/* Asks the cache for the window from this step on. Long shapes' windows do not all fit in it. */
void band_prefetch(const struct band *band, uint64_t step);

/* Drops a lane's cells after this step. */
void band_end_lane(struct band *band, unsigned lane, uint64_t step);

static inline lane_set *band_pending(const struct band *band, uint64_t step) {
    return &band->pending[step - band->origin];
}

/* The lanes that may have a pending cell from this step on. */
static inline lane_set band_awaited(const struct band *band, uint64_t step) {
    return step <= band->last_ending ? band->lanes : band->live;
}

#endif
