#include "chomp/band.h"

#include <string.h>

#include "base/bits.h"
#include "base/memory.h"
#include "base/numbers.h"

enum { SPARE_STEPS = 512, PREFETCHED_STEPS = 320 };

static lane_set first_lanes(uint64_t count) {
    return (lane_set)low_bits((unsigned)min_u64(count, LANES));
}

struct band band_new(uint64_t first_top, uint64_t last_top) {
    const lane_set lanes = first_lanes(last_top - first_top + 1);
    return (struct band){.first_top = first_top,
                         .lanes = lanes,
                         .live = lanes,
                         .first = first_top,
                         .end = first_top,
                         .origin = first_top};
}

static sprague_status move_window(struct job *job, struct band *band, uint64_t end) {
    const uint64_t capacity = (end - band->first) / 4 * 5 + SPARE_STEPS;
    lane_set *pending = allocate(job, capacity, sizeof *pending);
    if (!pending)
        return job_failure(job);
    if (band->pending)
        memcpy(pending, band_pending(band, band->first),
               to_size((band->end - band->first) * sizeof *pending));
    release(band->pending);
    band->pending = pending;
    band->origin = band->first;
    band->capacity = capacity;
    return SPRAGUE_OK;
}

sprague_status band_extend(struct job *job, struct band *band, uint64_t end) {
    if (end > band->origin + band->capacity)
        TRY(move_window(job, band, end));
    const lane_set live = band->live;
    uint64_t step = band->end;
    /* A lane starts where its middle is as long as its top. */
    for (; step < min_u64(end, band->first_top + 2 * (uint64_t)LANES); step++)
        *band_pending(band, step) = live & first_lanes((step - band->first_top) / 2 + 1);
    for (; step < end; step++)
        *band_pending(band, step) = live;
    band->end = step;
    return SPRAGUE_OK;
}

void band_trim(struct band *band) {
    while (band->first < band->end && !*band_pending(band, band->first))
        band->first++;
    if (band->first == band->end && !band->live)
        band->first = UINT64_MAX;
}

void band_prefetch(const struct band *band, uint64_t step) {
    step = max_u64(step, band->first);
    const uint64_t end = min_u64(add_capped(step, PREFETCHED_STEPS), band->origin + band->capacity);
    for (; step < end; step += CACHE_LINE / sizeof(lane_set))
        __builtin_prefetch(band_pending(band, step));
}

void band_end_lane(struct band *band, unsigned lane, uint64_t step) {
    const lane_set others = ~((lane_set)1 << lane);
    band->live &= others;
    band->last_ending = max_u64(band->last_ending, step);
    while (++step < band->end)
        *band_pending(band, step) &= others;
}
