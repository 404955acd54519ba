/* What the Grundy search knows of each key, in at most 32 bytes a key, even while it grows.
 *
 * Keys start in a hash table of 12 bytes a slot, which grows a shard at a time and by half. If the
 * pieces of one word, or of two, come to fill much of the box around them, they move to an array.
 */
#ifndef SPRAGUE_THEORY_LEDGER_H
#define SPRAGUE_THEORY_LEDGER_H

#include "base/bits.h"
#include "theory/options.h"

enum { SHARD_BITS = 2 };

struct [[gnu::packed, gnu::aligned(4)]] ledger_slot {
    uint64_t key; /* 0 if it is free */
    uint32_t fact;
};

struct shard {
    struct ledger_slot *slot;
    uint64_t slots, used;
};

/* The keys whose high half is `first_row` and the next few, and whose low half is small. */
struct box {
    uint64_t first_row, rows, columns;
};

static inline uint64_t box_row(const struct box *box, uint64_t key) {
    return (key >> KEY_BITS / 2) - box->first_row;
}

static inline uint64_t box_column(uint64_t key) {
    return key & low_bits(KEY_BITS / 2);
}

static inline bool box_has(const struct box *box, uint64_t key) {
    return box_row(box, key) < box->rows && box_column(key) < box->columns;
}

struct ledger {
    struct box box;
    uint32_t *boxed; /* facts, row by row */
    uint64_t boxed_count;

    struct box around[2];     /* all the pieces of one word, and of two */
    uint64_t around_count[2]; /* of those that are hashed */

    struct shard shard[1 << SHARD_BITS];
};

/* Call ledger_free even after a failure. It takes a zeroed ledger too. */
sprague_status ledger_init(struct job *job, struct ledger *ledger);
void ledger_free(struct ledger *ledger);

/* Multiplying by the golden ratio spreads runs of keys more evenly than chance would. */
static inline uint64_t ledger_hash(uint64_t key) {
    return key * 0x9E3779B97F4A7C15;
}

static inline struct ledger_slot *shard_home(const struct shard *shard, uint64_t key) {
    return shard->slot + ((ledger_hash(key) << SHARD_BITS >> 32) * shard->slots >> 32);
}

/* The key's slot, or the free one where it belongs. */
static inline struct ledger_slot *shard_find(const struct shard *shard, uint64_t key) {
    struct ledger_slot *slot = shard_home(shard, key);
    while (slot->key != key && slot->key != 0)
        slot = slot + 1 == shard->slot + shard->slots ? shard->slot : slot + 1;
    return slot;
}

static inline size_t shard_number(uint64_t key) {
    return ledger_hash(key) >> (64 - SHARD_BITS);
}

static inline uint32_t *boxed_fact(const struct ledger *ledger, uint64_t key) {
    return ledger->boxed + box_row(&ledger->box, key) * ledger->box.columns + box_column(key);
}

/* 0 for a key that it does not have. */
static inline uint32_t ledger_get(const struct ledger *ledger, uint64_t key) {
    return box_has(&ledger->box, key) ? *boxed_fact(ledger, key)
                                      : shard_find(&ledger->shard[shard_number(key)], key)->fact;
}

static inline void ledger_prefetch(const struct ledger *ledger, uint64_t key) {
    __builtin_prefetch(shard_home(&ledger->shard[shard_number(key)], key));
}

/* After a failure, the ledger is fit only to be freed. */
sprague_status ledger_set(struct job *job, struct ledger *ledger, uint64_t key, uint32_t fact);

#endif
