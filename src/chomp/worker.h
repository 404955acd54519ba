/* One thread of a crew: it sweeps a tile at a time, block by block. */
#ifndef SPRAGUE_CHOMP_WORKER_H
#define SPRAGUE_CHOMP_WORKER_H

#include "base/memory.h"
#include "chomp/crew.h"
#include "chomp/kernel.h"

struct worker {
    _Alignas(CACHE_LINE) struct crew *crew;
    const struct kernel *kernel;
    bool leads; /* whether this is the thread that may poll the job */
    struct arena *arena;

    const struct tile *tile;
    uint64_t block;
    uint32_t *head;
    uint64_t *strip_threat;

    /* The tiles of the same cap that a bite in the head leads to. First come those where the bite
     * keeps just the cap, and so will cut the tails of the strip's later tiles. */
    const struct tile **source;
    uint64_t sources, cutting_sources;

    uint64_t *bitmaps;
    struct frame *frame;
    struct overlay *below; /* a stack of the threats from the rows below the block's first */
    uint32_t below_count;
    struct findings findings;
};

/* Call worker_free even after a failure. */
sprague_status worker_init(struct worker *worker, struct crew *crew, unsigned member);
void worker_free(struct worker *worker);

/* Waits for the blocks that it needs from earlier tiles, so those must have been taken. */
sprague_status worker_sweep_tile(struct worker *worker, uint64_t tile, uint64_t *strip_threat);

/* Reports progress if this worker leads, and gives the job's status. */
sprague_status worker_poll(const struct worker *worker);

#endif
