/* One thread of a crew: it sweeps a tile at a time, block by block. */
#ifndef SPRAGUE_CHOMP_WORKER_H
#define SPRAGUE_CHOMP_WORKER_H

#include "base/memory.h"
#include "chomp/crew.h"
#include "chomp/kernel.h"
#include "chomp/sources.h"

struct worker {
    alignas(CACHE_LINE) struct crew *crew;
    const struct kernel *kernel;
    uint64_t unreported_positions;

    struct task task;
    uint32_t cap; /* of the tile in hand */
    uint32_t key; /* of the block in hand */

    /* These count bundles from the strip's first. */
    struct sources sources;
    uint64_t reading;
    struct binder binder;
    uint64_t binding;

    uint64_t *bitmaps;
    struct frame *frame;
    struct findings findings;
    struct overlay *below; /* a stack of the threats from the rows below the block's first */
    uint32_t below_count;

    unsigned member; /* 0 for the leader, which alone may poll the job */
};

/* Call worker_free even after a failure. */
sprague_status worker_init(struct worker *worker, struct crew *crew, unsigned member);
void worker_free(struct worker *worker);

/* Waits for what it needs from earlier tiles, so those must have been taken. */
sprague_status worker_sweep(struct worker *worker, struct task task);

/* Passes a moment, and gives the job's status. Start `pauses` at 0. */
sprague_status worker_wait(struct worker *worker, unsigned *pauses);

#endif
