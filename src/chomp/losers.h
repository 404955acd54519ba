/* The losing places of one block, in Elias and Fano's code: about ten bits each.
 *
 * Entry i keeps its place's low byte in low[i], and the rest as a one at bit i + place / 256 of
 * `high`. So the ones are the entries, and each zero moves on 256 places:
 *
 *   places    7   200      300          800
 *   high      1    1    0   1    0   0   1
 *   low       7   200       44           32
 */
#ifndef SPRAGUE_CHOMP_LOSERS_H
#define SPRAGUE_CHOMP_LOSERS_H

#include <stddef.h>

#include "base/bits.h"

struct losers {
    uint32_t count, high_words;
    uint64_t high[]; /* and then the low bytes */
};

/* Codes one or more places, which are in ascending order, into this many words. */
size_t losers_words(const uint32_t *places, uint32_t count);
void losers_pack(uint64_t *words, const uint32_t *places, uint32_t count);

/* Writes all `losers->count` places. */
void losers_unpack(const struct losers *losers, uint32_t *places);

bool losers_contain(const struct losers *losers, uint32_t place);

static inline const uint8_t *losers_low(const struct losers *losers) {
    return (const uint8_t *)(losers->high + losers->high_words);
}

/* Calls `visit` for each place. Inlined, with the visitor, since a sweep does this the most. */
[[gnu::always_inline]] static inline void
losers_each(const struct losers *losers, void (*visit)(void *, uint64_t place), void *context) {
    const uint8_t *low = losers_low(losers);
    const uint32_t words = losers->high_words;
    uint64_t zeros_offset = 0; /* added to a one's bit in its word, gives the zeros before it */
    for (uint32_t word = 0; word < words; word++, zeros_offset += 64)
        for (uint64_t ones = losers->high[word]; ones; ones &= ones - 1, zeros_offset--)
            visit(context, (zeros_offset + lowest_bit(ones)) * 256 + *low++);
}

#endif
