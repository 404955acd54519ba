/* What the Grundy search knows of each key: a hash table of 12 bytes a slot. It grows a shard at a
 * time and by half, so that it never takes over 30 bytes a key, even while it grows. */
#ifndef SPRAGUE_THEORY_LEDGER_H
#define SPRAGUE_THEORY_LEDGER_H

#include "base/job.h"

enum { SHARD_BITS = 2 };

struct __attribute__((packed, aligned(4))) ledger_slot {
    uint64_t key; /* 0 if it is free */
    uint32_t fact;
};

struct shard {
    struct ledger_slot *slot;
    uint64_t slots, used;
};

struct ledger {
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

/* 0 for a key that it does not have. */
static inline uint32_t ledger_get(const struct ledger *ledger, uint64_t key) {
    return shard_find(&ledger->shard[shard_number(key)], key)->fact;
}

static inline void ledger_prefetch(const struct ledger *ledger, uint64_t key) {
    __builtin_prefetch(shard_home(&ledger->shard[shard_number(key)], key));
}

sprague_status ledger_set(struct job *job, struct ledger *ledger, uint64_t key, uint32_t fact);

#endif
