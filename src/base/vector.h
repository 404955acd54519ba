/* The widest vector of the instruction set that the including file is compiled for. All of the
 * project's intrinsics are here; kernels use these primitives and C's operators. */
#ifndef SPRAGUE_BASE_VECTOR_H
#define SPRAGUE_BASE_VECTOR_H

#include <stdint.h>

#if defined(__AVX512BW__)
#include <immintrin.h>
#define VECTOR_BYTES 64
#elif defined(__AVX2__)
#include <immintrin.h>
#define VECTOR_BYTES 32
#else
#define VECTOR_BYTES 16
#endif

enum { VECTOR_WORDS = VECTOR_BYTES / 8, VECTOR_BITS = VECTOR_BYTES * 8 };

#define ALWAYS_INLINE inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 32")

typedef uint64_t vector __attribute__((vector_size(VECTOR_BYTES)));

/* A vector in memory may lie anywhere, and may alias the words or bytes that it covers. */
typedef vector stored_vector __attribute__((aligned(1), may_alias));

static inline vector vector_load(const void *from) {
    return *(const stored_vector *)from;
}

static inline void vector_store(void *to, vector value) {
    *(stored_vector *)to = value;
}

/* The bits that start `shift` bits, below 64, into the first word. */
static inline vector vector_load_shifted(const uint64_t *from, unsigned shift) {
    return vector_load(from) >> shift | vector_load(from + 1) << 1 << (63 - shift);
}

/* Bit `index` alone, or no bit if that is past the vector. */
static inline vector vector_single_bit(uint64_t index) {
    static const uint64_t word_numbers[] = {0, 1, 2, 3, 4, 5, 6, 7};
    return (vector)(vector_load(word_numbers) == index / 64) & UINT64_C(1) << index % 64;
}

/* A mask with bit i set where word i is not zero. */
static inline uint64_t vector_nonzero_words(vector value) {
#if VECTOR_BYTES == 64
    return _mm512_test_epi64_mask((__m512i)value, (__m512i)value);
#elif VECTOR_BYTES == 32
    return (unsigned)_mm256_movemask_pd((__m256d)(value == 0)) ^ 0xFU;
#else
    return (uint64_t)(value[0] != 0) | (uint64_t)(value[1] != 0) << 1;
#endif
}

#endif
