/* Small arithmetic that C leaves out. */
#ifndef SPRAGUE_BASE_NUMBERS_H
#define SPRAGUE_BASE_NUMBERS_H

#include <stdckdint.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

static inline uint32_t min_u32(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}

static inline uint64_t min_u64(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static inline uint64_t max_u64(uint64_t a, uint64_t b) {
    return a > b ? a : b;
}

static inline uint64_t divide_up(uint64_t a, uint64_t b) {
    return a / b + (a % b != 0);
}

static inline uint64_t round_up(uint64_t a, uint64_t multiple) {
    return divide_up(a, multiple) * multiple;
}

/* For sorting words in ascending order. */
static inline int compare_words(const void *a, const void *b) {
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

/* These two stop at UINT64_MAX, which is past every limit, instead of wrapping. */
static inline uint64_t add_capped(uint64_t a, uint64_t b) {
    uint64_t sum = 0;
    return ckd_add(&sum, a, b) ? UINT64_MAX : sum;
}

static inline uint64_t multiply_capped(uint64_t a, uint64_t b) {
    uint64_t product = 0;
    return ckd_mul(&product, a, b) ? UINT64_MAX : product;
}

/* Where size_t has 32 bits, this stops at SIZE_MAX, which is past every block and every index. */
static inline size_t to_size(uint64_t number) {
    return (size_t)min_u64(number, SIZE_MAX);
}

#endif
