/* The vector code of the sweep: everything that happens inside one block. */
#ifndef SPRAGUE_CHOMP_KERNEL_H
#define SPRAGUE_CHOMP_KERNEL_H

#include "chomp/losers.h"
#include "chomp/plan.h"

/* A bitmap laid over part of a tile: bit 0 stands for the place `origin`. */
struct overlay {
    uint64_t *bits;
    uint64_t origin;
};

/* One thread's bitmaps for one level. */
struct frame {
    const struct level *level;
    uint64_t *known;  /* this row's tails that have a move to a losing position, in one block */
    uint64_t *threat; /* the next row's tails that a bite in this row takes to a losing position */
};

/* Where the losing places go as they are found. */
struct findings {
    uint64_t block_start;
    uint32_t *place; /* counted from the block's start */
    uint32_t count;
    struct overlay *marked; /* a stack of the threats that later layers will read */
    uint32_t marked_count;
};

struct kernel {
    /* Sets `size` bits of `known` to the union of one or more overlays, from a place on. */
    void (*gather)(uint64_t *known, uint64_t place, uint64_t size, const struct overlay *overlays,
                   uint32_t count);

    /* Sets the bit `offset + place` for each place in a list. */
    void (*scatter)(uint64_t *bits, uint64_t offset, const struct losers *losers);

    /* Turns a bitmap over a row's tails under `cap` into one under cap + 1, where each new tail
     * has the bit of the tail that it is cut down to. */
    void (*widen)(uint64_t *bits, const struct row *row, uint32_t cap);

    /* The share of that widening which copies from the bits [from, to). It writes no others. */
    void (*widen_part)(uint64_t *bits, const struct row *row, uint32_t cap, uint64_t from,
                       uint64_t to);

    /* Finds the losing tails in the layers up to `last`, given `frame->known`. If `more` layers
     * will follow, it leaves `frame->threat` complete under the cap `last`. */
    void (*sweep)(struct findings *findings, const struct frame *frame, uint32_t last, bool more,
                  uint64_t place);
};

extern DECLARE_KERNEL(const struct kernel, chomp_kernel);

#endif
