#include "chomp/odometer.h"

#include "base/memory.h"

/* Enough for the gaps between losers, and few enough to stay in the cache. */
static constexpr uint64_t MOST_TAILS = 2048;
static constexpr uint64_t MOST_ENTRIES = 1 << 16;

sprague_status odometer_init(struct job *job, struct odometer *odometer,
                             const struct ranks *ranks) {
    const uint64_t few = min_u64(MOST_TAILS, MOST_ENTRIES / ranks->rows);
    *odometer = (struct odometer){
        .ranks = ranks,
        .range = allocate(job, (uint64_t)ranks->rows + 1, sizeof *odometer->range),
        .layer = allocate(job, ranks->rows * few, sizeof *odometer->layer),
        .few = few,
    };
    if (!odometer->range || !odometer->layer)
        return job_failure(job);
    for (uint32_t i = 0; i < ranks->rows; i++) {
        const struct row *row = &ranks->row[i];
        uint16_t length = 0;
        for (uint64_t tail = 0; tail < min_u64(few, all_tails(row)); tail++) {
            length = (uint16_t)(length + (row->start[length + 1] == tail));
            odometer->layer[i * few + tail] = length;
        }
    }
    return SPRAGUE_OK;
}

void odometer_free(struct odometer *odometer) {
    release(odometer->range);
    release(odometer->layer);
}

uint32_t odometer_advance(struct odometer *odometer, uint64_t rank, uint32_t *lengths) {
    struct range *range = odometer->range;
    const struct row *rows = odometer->ranks->row;
    const uint64_t few = odometer->few;
    uint32_t changed = odometer->height;
    while (changed > 0 && rank >= range[changed].end)
        changed--;
    uint32_t i = changed;
    for (uint64_t tail = rank - range[i].first; tail > 0; i++) {
        const uint32_t length =
            tail < few ? odometer->layer[i * few + tail] : layer_of(&rows[i], tail);
        const uint64_t *start = &rows[i].start[length];
        range[i + 1] = (struct range){rank - tail + start[0], rank - tail + start[1]};
        tail -= start[0];
        lengths[i] = length;
    }
    odometer->height = i;
    return changed;
}
