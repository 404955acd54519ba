/* Rare heaps. In many games there is a mask under which nearly every value has an odd number of
 * ones. Two such values have an even xor, so only a pair with one of the few other heaps can give
 * an odd one. (Berlekamp, Conway and Guy, Winning Ways, chapter 4.) */
#ifndef SPRAGUE_HEAP_RARITY_H
#define SPRAGUE_HEAP_RARITY_H

#include "base/array.h"
#include "base/bits.h"
#include "heap/rule.h"

/* A heap's key is its value and one more bit, which some games need in the mask:
 *
 *   | value | the heap's parity, plus that of the takes before a split |
 */
struct rarity {
    uint64_t mask; /* over keys */
    unsigned take_parity;
    bool parity_counts;   /* false if splits follow both odd and even takes */
    word_array histogram; /* by key; its size is a power of two */
};

static inline uint64_t rarity_key(const struct rarity *rarity, uint64_t heap, uint64_t value) {
    return value << 1 | ((heap ^ rarity->take_parity) & 1);
}

static inline bool is_rare(const struct rarity *rarity, uint64_t heap, uint64_t value) {
    return !__builtin_parityll(rarity_key(rarity, heap, value) & rarity->mask);
}

/* Whether two heaps that add up to `total` can have this xor only if one of them is rare. */
static inline bool needs_rare(const struct rarity *rarity, uint64_t total, uint64_t value) {
    return __builtin_parityll((value << 1 | (total & 1)) & rarity->mask);
}

/* Release `histogram.at` afterwards. */
struct rarity rarity_for(const struct rule *rule);

sprague_status rarity_widen(struct job *job, struct rarity *rarity, uint64_t key);

static inline sprague_status rarity_count(struct job *job, struct rarity *rarity, uint64_t heap,
                                          uint64_t value) {
    const uint64_t key = rarity_key(rarity, heap, value);
    if (key >= rarity->histogram.count)
        TRY(rarity_widen(job, rarity, key));
    rarity->histogram.at[key]++;
    return SPRAGUE_OK;
}

/* Finds the least mask that leaves the fewest of the counted heaps rare, and how many. */
sprague_status rarity_best(struct job *job, const struct rarity *rarity, uint64_t *mask,
                           uint64_t *rare);

#endif
