#include "heap/rarity.h"

#include <string.h>

struct rarity rarity_for(const struct rule *rule) {
    bool splits_after[2] = {false, false};
    for (unsigned take = 0; take <= rule->last_digit; take++)
        splits_after[take % 2] |= (rule->digit[take] & LEAVES_TWO) != 0;
    return (struct rarity){.take_parity = splits_after[1],
                           .parity_counts = !(splits_after[0] && splits_after[1])};
}

sprague_status rarity_widen(struct job *job, struct rarity *rarity, uint64_t key) {
    const size_t size = (size_t)1 << bit_width(key | 1);
    TRY(RESERVE(job, &rarity->histogram, size - rarity->histogram.count));
    rarity->histogram.count = size; /* new memory is zeroed */
    return SPRAGUE_OK;
}

/* Afterwards entry m is the heaps that are even under mask m, less those that are odd. */
static void walsh_hadamard(int64_t *counts, size_t size) {
    for (size_t half = 1; half < size; half *= 2) {
        for (size_t start = 0; start < size; start += 2 * half) {
            for (size_t i = start; i < start + half; i++) {
                const int64_t other = counts[i + half];
                counts[i + half] = counts[i] - other;
                counts[i] += other;
            }
        }
    }
}

sprague_status rarity_best(struct job *job, const struct rarity *rarity, uint64_t *mask,
                           uint64_t *rare) {
    const size_t size = rarity->histogram.count;
    int64_t *excess = allocate(job, size, sizeof *excess);
    if (!excess)
        return job_failure(job);
    memcpy(excess, rarity->histogram.at, size * sizeof *excess);
    walsh_hadamard(excess, size);
    *mask = 0;
    for (size_t other = 0; other < size; other += rarity->parity_counts ? 1 : 2)
        if (excess[other] < excess[*mask])
            *mask = other;
    *rare = (uint64_t)(excess[0] + excess[*mask]) / 2;
    release(excess);
    return SPRAGUE_OK;
}
