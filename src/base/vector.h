/* The widest vector of the instruction set that the including file is compiled for. All of the
 * project's intrinsics are here; kernels use these primitives and C's operators. */
#ifndef SPRAGUE_BASE_VECTOR_H
#define SPRAGUE_BASE_VECTOR_H

#include <stddef.h>
#include <stdint.h>

#ifdef __AVX512BW__
#include <immintrin.h>
#define VECTOR_BYTES 64
#elifdef __AVX2__
#include <immintrin.h>
#define VECTOR_BYTES 32
#elifdef __wasm_simd128__
#include <wasm_simd128.h>
#define VECTOR_BYTES 16
#else
#define VECTOR_BYTES 16
#endif

enum { VECTOR_WORDS = VECTOR_BYTES / 8, VECTOR_BITS = VECTOR_BYTES * 8 };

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
#elifdef __wasm_simd128__
    return wasm_i64x2_bitmask((v128_t)(value == 0)) ^ 3U;
#else
    return (uint64_t)(value[0] != 0) | (uint64_t)(value[1] != 0) << 1;
#endif
}

/* Zeroes word i where bit i of the mask is not set. */
static inline vector vector_keep_words(vector value, uint64_t mask) {
#if VECTOR_BYTES == 64
    return (vector)_mm512_maskz_mov_epi64((__mmask8)mask, (__m512i)value);
#elif VECTOR_BYTES == 32
    return value & (vector)((((vector){} + mask) & (vector){1, 2, 4, 8}) != 0);
#else
    return value & (vector){-(mask & 1), -(mask >> 1 & 1)};
#endif
}

/* Moves each word up a place, and takes the first from the end of `below`. */
static inline vector vector_shift_up(vector value, vector below) {
#if VECTOR_BYTES == 64
    return (vector)_mm512_alignr_epi64((__m512i)value, (__m512i)below, 7);
#elif VECTOR_BYTES == 32
    const __m256i halves = _mm256_permute2x128_si256((__m256i)below, (__m256i)value, 0x21);
    return (vector)_mm256_alignr_epi8((__m256i)value, halves, 8);
#else
    return (vector){below[1], value[0]};
#endif
}

/* Whether vector_byte_signs is one instruction. */
#if VECTOR_BYTES > 16 || defined(__wasm_simd128__)
#define VECTOR_HAS_SIGNS 1
#else
#define VECTOR_HAS_SIGNS 0
#endif

/* A mask with bit i set where byte i, which is 0 or 255, is not zero. */
static inline uint64_t vector_byte_signs(vector value) {
#if VECTOR_BYTES == 64
    return _mm512_movepi8_mask((__m512i)value);
#elif VECTOR_BYTES == 32
    return (uint32_t)_mm256_movemask_epi8((__m256i)value);
#elifdef __wasm_simd128__
    return wasm_i8x16_bitmask((v128_t)value);
#else
    const vector packed = (value & 0x8040201008040201) * 0x0101010101010101 >> 56;
    return packed[0] | packed[1] << 8;
#endif
}

/* ---- Vectors of items that are `width` bytes wide: 1, 2 or 4, and known when compiling ---- */

typedef uint8_t vector_of_8 __attribute__((vector_size(VECTOR_BYTES)));
typedef uint16_t vector_of_16 __attribute__((vector_size(VECTOR_BYTES)));
typedef uint32_t vector_of_32 __attribute__((vector_size(VECTOR_BYTES)));

[[gnu::always_inline]] static inline vector vector_fill(uint32_t item, unsigned width) {
    if (width == 1)
        return (vector)((vector_of_8){} + (uint8_t)item);
    return width == 2 ? (vector)((vector_of_16){} + (uint16_t)item)
                      : (vector)((vector_of_32){} + item);
}

/* Not zero if any item of one equals that of the other. */
[[gnu::always_inline]] static inline uint64_t vector_matches(vector a, vector b, unsigned width) {
#if VECTOR_BYTES == 64
    if (width == 1)
        return _mm512_cmpeq_epi8_mask((__m512i)a, (__m512i)b);
    return width == 2 ? _mm512_cmpeq_epi16_mask((__m512i)a, (__m512i)b)
                      : _mm512_cmpeq_epi32_mask((__m512i)a, (__m512i)b);
#else
    const vector equal = width == 1   ? (vector)((vector_of_8)a == (vector_of_8)b)
                         : width == 2 ? (vector)((vector_of_16)a == (vector_of_16)b)
                                      : (vector)((vector_of_32)a == (vector_of_32)b);
    return VECTOR_HAS_SIGNS ? vector_byte_signs(equal) : equal[0] | equal[1];
#endif
}

[[gnu::always_inline]] static inline vector vector_reverse(vector value, unsigned width) {
#ifdef __wasm_simd128__
    const vector_of_8 order = {15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0};
    return (vector)wasm_i8x16_swizzle((v128_t)value, (v128_t)(order ^ (uint8_t)(width - 1)));
#elif VECTOR_BYTES == 16
    value = (vector){value[1], value[0]};
    value = value << 32 | value >> 32;
    if (width <= 2)
        value = (vector)((vector_of_32)value << 16 | (vector_of_32)value >> 16);
    return width == 1 ? (vector)((vector_of_16)value << 8 | (vector_of_16)value >> 8) : value;
#else
    /* Within each 16 bytes, and then those among themselves. */
    const __m128i order =
        _mm_set_epi64x(0x0001020304050607, 0x08090A0B0C0D0E0F) ^ _mm_set1_epi8((char)(width - 1));
#if VECTOR_BYTES == 64
    const __m512i within = _mm512_shuffle_epi8((__m512i)value, _mm512_broadcast_i32x4(order));
    return (vector)_mm512_shuffle_i64x2(within, within, 0x1B);
#else
    return (vector)_mm256_permute4x64_epi64(
        _mm256_shuffle_epi8((__m256i)value, _mm256_broadcastsi128_si256(order)), 0x4E);
#endif
#endif
}

/* Only the x86 paths can shift each item by a count of its own. */
#if VECTOR_BYTES > 16
#define VECTOR_HAS_ONE_HOT 1

/* Loads a quarter, a half or all of a vector, and widens the items to 32 bits. */
[[gnu::always_inline]] static inline vector_of_32 vector_load_widened(const void *from,
                                                                      unsigned width) {
    if (width == 4)
        return (vector_of_32)vector_load(from);
#if VECTOR_BYTES == 64
    return (vector_of_32)(width == 1 ? _mm512_cvtepu8_epi32(_mm_loadu_si128(from))
                                     : _mm512_cvtepu16_epi32(_mm256_loadu_si256(from)));
#else
    return (vector_of_32)(width == 1 ? _mm256_cvtepu8_epi32(_mm_loadl_epi64(from))
                                     : _mm256_cvtepu16_epi32(_mm_loadu_si128(from)));
#endif
}

/* 1 << item, or 0 for an item of 32 or more. */
static inline vector_of_32 vector_one_hot(vector_of_32 items) {
#if VECTOR_BYTES == 64
    return (vector_of_32)_mm512_sllv_epi32(_mm512_set1_epi32(1), (__m512i)items);
#else
    return (vector_of_32)_mm256_sllv_epi32(_mm256_set1_epi32(1), (__m256i)items);
#endif
}

/* a | b in the items where `selector` is `selected`, and a in the rest. */
static inline vector_of_32 vector_or_where(vector_of_32 a, vector_of_32 b, vector_of_32 selector,
                                           uint32_t selected) {
#if VECTOR_BYTES == 64
    const __mmask16 where =
        _mm512_cmpeq_epi32_mask((__m512i)selector, _mm512_set1_epi32((int)selected));
    return (vector_of_32)_mm512_mask_or_epi32((__m512i)a, where, (__m512i)a, (__m512i)b);
#else
    return a | (b & (vector_of_32)(selector == selected));
#endif
}
#else
#define VECTOR_HAS_ONE_HOT 0
#endif

#endif
