/* One thread of a pass: it sweeps a tile at a time, block by block. */
#ifndef SPRAGUE_CHOMP_WORKER_H
#define SPRAGUE_CHOMP_WORKER_H

#include "base/memory.h"
#include "chomp/kernel.h"
#include "chomp/pass.h"

/* What the workers of one pass share. */
struct crew {
    struct job *job;
    struct table *table;
    struct pass pass;
    struct worker *worker;

    /* A strip's threat holds the places that a bite in the head, with no more squares kept than
     * the cap, takes to a loser. Each tile hands it on to the next, a block at a time. The strips
     * take turns with these bitmaps. */
    uint64_t **strip_threat;
    uint32_t strip_threats;

    _Atomic uint64_t next_tile;
    _Atomic uint64_t positions_done;
};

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
sprague_status worker_sweep_tile(struct worker *worker, uint64_t tile);

/* Reports progress if this worker leads, and gives the job's status. */
sprague_status worker_poll(const struct worker *worker);

/* Where a tile's bits start in `pass.valued`. Slack keeps the threads off each other's words. */
static inline uint64_t valued_word(const struct table *table, uint64_t tile) {
    return table->tile[tile].first_rank / 64 + tile * (BITMAP_SLACK_WORDS + 1);
}

#endif
