/* Bitmaps: arrays of 64-bit words, with bit i in word i / 64 at weight 2^(i % 64). */
#ifndef SPRAGUE_BASE_BITS_H
#define SPRAGUE_BASE_BITS_H

#include <stdint.h>

/* Vector code works in whole vectors, so it reads and writes up to this far past a bitmap's last
 * word. The bits after the last one are junk. */
enum { BITMAP_SLACK_WORDS = 16 };

static inline uint64_t words_for(uint64_t bits) {
    return (bits + 63) / 64;
}

/* The words to allocate for a bitmap: whole cache lines, with the slack. */
static inline uint64_t bitmap_words(uint64_t bits) {
    return (bits + 511) / 512 * 8 + BITMAP_SLACK_WORDS;
}

static inline void set_bit(uint64_t *bitmap, uint64_t index) {
    bitmap[index / 64] |= UINT64_C(1) << index % 64;
}

static inline bool get_bit(const uint64_t *bitmap, uint64_t index) {
    return bitmap[index / 64] >> index % 64 & 1;
}

/* A word of `count` ones, for a count below 64. */
static inline uint64_t low_bits(unsigned count) {
    return (UINT64_C(1) << count) - 1;
}

/* The 64 bits that start at any index. */
static inline uint64_t word_at(const uint64_t *bitmap, uint64_t index) {
    const uint64_t *word = bitmap + index / 64;
    return word[0] >> index % 64 | word[1] << 1 << (63 - index % 64);
}

/* The index of the lowest one in a word that is not zero. */
static inline unsigned lowest_bit(uint64_t word) {
    return (unsigned)__builtin_ctzll(word);
}

/* How many binary digits a number has; none for zero. */
static inline unsigned bit_width(uint64_t word) {
    return word ? 64 - (unsigned)__builtin_clzll(word) : 0;
}

static inline unsigned count_bits(uint64_t word) {
    return (unsigned)__builtin_popcountll(word);
}

/* The index of the first zero from `from` on. The words past `size` bits count as zeros. */
static inline uint64_t next_zero(const uint64_t *bitmap, uint64_t size, uint64_t from) {
    for (; from < size; from = (from | 63) + 1) {
        const uint64_t zeros = ~bitmap[from / 64] >> from % 64;
        if (zeros)
            return from + lowest_bit(zeros);
    }
    return from;
}

#endif
