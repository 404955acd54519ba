/* Computes a run of a heap game's values under one set of choices.
 *
 * A heap's options come from the pairs that make up its totals: the heap, less each take that
 * allows a split. By its smaller heap, a pair is
 *
 *   1 ... near | ... scan_from | ... total / 2
 *   near       | probed        | scanned, for one missing value at a time
 *
 * and rare heaps are probed wherever they lie. Only near pairs touch the newest values. So the
 * threads take blocks of heaps in turn: each does all else for its block at once, and then waits
 * for the block before it.
 *
 * In a subtraction game the heap is its only total, and a member of the set is like a rare heap
 * of value 0 that every pair needs. */
#ifndef SPRAGUE_HEAP_EPOCH_H
#define SPRAGUE_HEAP_EPOCH_H

#include "heap/kernel.h"
#include "heap/rarity.h"

/* The takes that allow something to be left, in ascending order. */
struct takes {
    unsigned count;
    uint32_t take[MOST_DIGITS];
};

enum { MOST_LATE_RARES = 512 };

struct epoch {
    const struct heap_kernel *kernel;
    const struct rule *rule;
    bool splits; /* false for a subtraction game */
    struct takes ones, twos;
    const struct rarity *rarity;
    struct values *values; /* with room up to `end` */
    uint64_t end;
    uint64_t value_limit; /* a value this large ends the epoch */
    double fraction_done;

    unsigned threads;
    size_t totals, block; /* a block's totals, and its heaps */
    uint64_t near, scan_from;

    /* The probes, with the rare ones first. */
    const struct probe *probe;
    size_t probes, rare_probes;
    uint64_t range;
    bool in_registers;

    /* If every rare heap is near, a probe or late, then no value that needs one is scanned for. */
    bool knows_rares;
    struct probe late[MOST_LATE_RARES];
    size_t lates;

    /* What the scans that found something cost, in hundredths of a cycle: for values that need no
     * rare heap, and for those that do. More probes would have saved it. */
    uint64_t finding_cost[2];

    /* The next heap's value, if the epoch had to end before storing it. */
    bool cut_short;
    uint64_t pending;
};

/* Extends the values. After a failure they are right as far as they go. */
sprague_status epoch_run(struct job *job, struct epoch *epoch);

#endif
