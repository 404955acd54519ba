/* How a sweep cuts up the positions inside a shape. From large to small:
 *
 *   strip   the tiles whose heads differ only in the last row, whose length is the tile's cap
 *   tile    the positions that share a head, which is their first `head_rows` rows
 *   bundle  a run of a strip's blocks: what is stored and waited for
 *   block   a run of a tile's tails that fits the cache
 *   leaf    a run of a block's tails that fits the registers: what is sieved
 *
 * A position's place is its rank within its tile. Since a tile with a short cap is a prefix of
 * one with a longer cap, all tiles' blocks start at the same places.
 *
 * Likewise, all strips have their tiles at the same addresses. A block belongs to the bundle in
 * whose span of addresses it starts. A tile that would cross into the next span starts there
 * instead, so that the thread that sweeps a tile can fill its bundles alone:
 *
 *   bundle   | 0             | 1             | 2             | 3             |
 *   cap      |0|1 |2    |    |3          |   |4                      |
 */
#ifndef SPRAGUE_CHOMP_PLAN_H
#define SPRAGUE_CHOMP_PLAN_H

#include "chomp/ranks.h"

enum { LEAF_BITS = 2048, LEAF_WORDS = LEAF_BITS / 64 };

/* Results never depend on the grain; speed and memory do. */
struct grain {
    unsigned threads;
    uint32_t head_rows;   /* from 1 up to all the rows */
    uint64_t bundle;      /* the span of one, if that is more than a block */
    uint64_t block, leaf; /* the most positions in one, unless it is a chain */
};

static inline uint64_t grain_span(struct grain grain) {
    return max_u64(grain.bundle, grain.block);
}

/* A set of the tails in one leaf. */
struct leaf_set {
    alignas(64) uint64_t words[LEAF_WORDS];
};

/* What the sweep knows of a row above the head. */
struct level {
    const struct row *row;
    uint32_t block_cap; /* the layers up to this length make the row's first block */
    uint32_t leaf_cap;  /* and those up to this one its first leaf */

    /* If a leaf's tails differ in one row or one column only, each can move to all before it.
     * Such a chain needs none of the sets below, and may be of any size. */
    bool chain;
    struct leaf_set *inside; /* by cap: the tails that fit under it */
    struct leaf_set *reach;  /* by tail: itself, and the tails with a move to it */
};

struct plan {
    struct ranks ranks;
    struct ranks heads; /* without their last rows, so it numbers the strips */
    uint32_t head_rows;
    uint32_t levels;
    struct level *level; /* from row `head_rows` up to the first that is a chain under any cap */
    uint64_t *block_start;
    uint64_t blocks; /* in the largest tile */
    uint64_t largest_block;
    uint64_t bundle_span;
    uint64_t *tile_address; /* by cap */
};

/* Whether the tails from a row are a chain under any cap. */
static inline bool is_last_level(const struct ranks *ranks, uint32_t row) {
    return row + 1 >= ranks->rows || ranks->row[row].length <= 1;
}

/* Takes over the ranks. Call plan_free even after a failure. */
sprague_status plan_init(struct job *job, struct plan *plan, struct ranks ranks,
                         struct grain grain);
void plan_free(struct plan *plan);

/* Builds the leaves' sets, unless it has them. Look-ups need none. */
sprague_status plan_add_leaves(struct job *job, struct plan *plan);

/* The number of the block that holds a place. */
uint64_t plan_block_at(const struct plan *plan, uint64_t place);

/* How many positions a tile has, given the length of its head's last row. */
static inline uint64_t plan_tile_size(const struct plan *plan, uint32_t cap) {
    return tails(plan->level[0].row, cap);
}

/* The head's last row. Its layers are a strip's tiles. */
static inline const struct row *plan_cap_row(const struct plan *plan) {
    return &plan->ranks.row[plan->head_rows - 1];
}

/* How many bundles a strip has up to the end of a tile. */
static inline uint64_t plan_bundles_through(const struct plan *plan, uint32_t cap) {
    return divide_up(plan->tile_address[cap] + plan_tile_size(plan, cap), plan->bundle_span);
}

#endif
