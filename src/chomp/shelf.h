/* Where one process keeps a table's finished bundles: in memory, or in a store. */
#ifndef SPRAGUE_CHOMP_SHELF_H
#define SPRAGUE_CHOMP_SHELF_H

#include "base/arena.h"
#include "chomp/journal.h"

/* Setting a slot hands the bundle to the threads that wait for it. */
struct slot {
    _Atomic(const struct bundle *) bundle;
};

struct shelf {
    struct job *job;
    uint64_t bundles;
    struct slot *in_memory;
    unsigned threads;
    struct arena *arena;     /* one for each thread */
    struct journal *journal; /* or null */
    _Atomic uint64_t losers; /* those that the journal did not have on opening */
};

/* A reader's own copy of a bundle that is not in memory. A zeroed loan is an empty one. */
struct loan {
    uint64_t number;
    struct slot slot;
    bool ordered; /* from another rank */
    word_array copy;
};

/* Call shelf_free even after a failure. */
sprague_status shelf_init(struct job *job, struct shelf *shelf, uint64_t bundles, unsigned threads);
void shelf_free(struct shelf *shelf);

/* Drops the bundles in memory, ready for another sweep. */
void shelf_clear(struct shelf *shelf);

static inline bool shelf_has_stored(const struct shelf *shelf, uint64_t number) {
    return shelf->journal && journal_has(shelf->journal, number);
}

/* A bundle of a common strip stays in memory even with a store. See table.h. */
sprague_status shelf_put(struct shelf *shelf, unsigned thread, uint64_t number,
                         const struct bundle *bundle, bool common);

static inline const struct bundle *slot_bundle(struct slot *slot) {
    return atomic_load_explicit(&slot->bundle, memory_order_acquire);
}

/* Leaves null if the bundle is not here yet. One from the store lasts as long as `copy` is left. */
sprague_status shelf_get(const struct shelf *shelf, uint64_t number, word_array *copy,
                         const struct bundle **bundle);

uint64_t shelf_losers(const struct shelf *shelf);

#endif
