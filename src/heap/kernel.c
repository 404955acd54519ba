#include "heap/kernel.h"

#include <string.h>

#include "base/bits.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "base/vector.h"

/* Calls a function whose last argument is the width, so that it is compiled for each. */
#define BY_WIDTH(width, function, ...)         \
    ((width) == 1   ? function(__VA_ARGS__, 1) \
     : (width) == 2 ? function(__VA_ARGS__, 2) \
                    : function(__VA_ARGS__, 4))

#if VECTOR_HAS_ONE_HOT
enum {
    LANES = VECTOR_BYTES / 4,
    HALVES = VALUES_AT_ONCE / 32,
    MOST_GROUPS = VECTOR_BITS / VALUES_AT_ONCE
};

/* Each lane is one total, and each register holds 32 values of its set. Two make a group:
 *
 *                     total  total+1  total+2 ...
 *   xor with probe  |   70  |    3   |   33   |
 *   values  0..31   |       |  1<<3  |        |
 *   values 32..63   |       |        |  1<<1  |
 *   values 64..95   |  1<<6 |        |        |
 */
[[gnu::always_inline]] static inline void add_xors(vector_of_32 (*seen)[HALVES], vector_of_32 xors,
                                                   unsigned groups) {
    UNROLLED
    for (uint32_t half = 0; half < HALVES; half++) {
        const vector_of_32 hot =
            vector_one_hot((groups == 1 ? xors : xors % VALUES_AT_ONCE) ^ 32 * half);
        UNROLLED
        for (uint32_t group = 0; group < groups; group++)
            seen[group][half] =
                groups == 1 ? seen[0][half] | hot
                            : vector_or_where(seen[group][half], hot, xors / VALUES_AT_ONCE, group);
    }
}

[[gnu::always_inline]] static inline void gather_lanes(const void *items,
                                                       const struct evidence *evidence,
                                                       uint64_t total, uint64_t *sets,
                                                       unsigned groups, unsigned width) {
    vector_of_32 seen[MOST_GROUPS][HALVES] = {};
    for (const struct probe *probe = evidence->probe; probe < evidence->probe + evidence->probes;
         probe++) {
        const char *others = item_address(items, total - probe->heap, width);
        /* Each probe is a stream of its own, and there are too many for the processor to follow. */
        __builtin_prefetch(others + 2 * (size_t)CACHE_LINE);
        add_xors(seen, vector_load_widened(others, width) ^ probe->value, groups);
    }
    uint32_t spilled[MOST_GROUPS * HALVES][LANES];
    UNROLLED
    for (size_t i = 0; i < (size_t)groups * HALVES; i++)
        vector_store(spilled[i], (vector)seen[i / HALVES][i % HALVES]);
    for (size_t lane = 0; lane < LANES; lane++)
        for (size_t i = 0; i < (size_t)groups * HALVES; i += 2)
            *sets++ = spilled[i][lane] | (uint64_t)spilled[i + 1][lane] << 32;
}

static void gather_in_registers(const struct values *values, const struct evidence *evidence,
                                uint64_t total, uint64_t *sets) {
    UNROLLED
    for (unsigned groups = 1; groups <= MOST_GROUPS; groups++)
        if (evidence->range == (uint64_t)groups * VALUES_AT_ONCE)
            BY_WIDTH(values->width, gather_lanes, values->items, evidence, total, sets, groups);
}
#endif

static void bytes_to_bits(uint8_t *bytes, uint64_t count, uint64_t *bits) {
    for (uint64_t word = 0; word < count / 64; word++) {
        bits[word] = 0;
        UNROLLED
        for (size_t i = 0; i < 64; i += VECTOR_BYTES) {
            bits[word] |= vector_byte_signs(vector_load(bytes + 64 * word + i)) << i;
            vector_store(bytes + 64 * word + i, (vector){});
        }
    }
}

/* One store for each pair, however large the values are. A load for each would compete with the
 * stores, so the other heaps' values are read a word at a time. */
[[gnu::always_inline]] static inline void gather_bytes(const void *items,
                                                       const struct evidence *evidence,
                                                       uint64_t total, uint64_t *sets,
                                                       unsigned width) {
    const struct evidence own = *evidence; /* a copy that the stores cannot alias */
    const uint64_t item_mask = low_bits(8 * width);
    const size_t bytes = (size_t)SCATTERED_AT_ONCE * width;
    for (size_t i = 0; i < own.probes; i++) {
        const struct probe probe = own.probe[i];
        const uint64_t in_every_item = UINT64_MAX / item_mask * probe.value;
        uint64_t others[SCATTERED_AT_ONCE / 2];
        memcpy(others, item_address(items, total - probe.heap, width), bytes);
        uint8_t *row = own.scratch;
        UNROLLED
        for (size_t byte = 0; byte < bytes; byte += width, row += own.range)
            row[(others[byte / 8] ^ in_every_item) >> byte % 8 * 8 & item_mask] = UINT8_MAX;
    }
    bytes_to_bits(own.scratch, SCATTERED_AT_ONCE * own.range, sets);
}

static void gather(const struct values *values, const struct evidence *evidence,
                   uint64_t first_total, size_t count) {
    const size_t words = to_size(evidence->range / 64);
    for (size_t i = 0; evidence->scratch && i < count; i += SCATTERED_AT_ONCE)
        BY_WIDTH(values->width, gather_bytes, values->items, evidence, first_total + i,
                 evidence->sets + i * words);
#if VECTOR_HAS_ONE_HOT
    for (size_t i = 0; !evidence->scratch && i < count; i += LANES)
        gather_in_registers(values, evidence, first_total + i, evidence->sets + i * words);
#endif
}

/* A vector of pairs, whose first heaps start at `heap`. */
[[gnu::always_inline]] static inline vector pair_xors(const void *items, uint64_t total,
                                                      uint64_t heap, unsigned width) {
    const uint64_t last_other = total - heap;
    const vector others = vector_load(item_address(items, last_other + 1, width) - VECTOR_BYTES);
    return vector_reverse(vector_load(item_address(items, heap, width)), width) ^ others;
}

[[gnu::always_inline]] static inline uint64_t scan_items(const void *items, uint64_t total,
                                                         uint64_t from, uint64_t to,
                                                         uint32_t wanted, unsigned width) {
    const uint64_t step = VECTOR_BYTES / width;
    const vector pattern = vector_fill(wanted, width);
    uint64_t heap = from;
    for (; heap + 4 * step <= to; heap += 4 * step) {
        uint64_t matches = 0;
        UNROLLED
        for (uint64_t i = 0; i < 4; i++)
            matches |=
                vector_matches(pair_xors(items, total, heap + i * step, width), pattern, width);
        if (matches)
            return heap + 4 * step - from;
    }
    for (; heap + step <= to; heap += step)
        if (vector_matches(pair_xors(items, total, heap, width), pattern, width))
            return heap + step - from;
    for (; heap < to; heap++)
        if ((item_at(items, heap, width) ^ item_at(items, total - heap, width)) == wanted)
            return heap + 1 - from;
    return 0;
}

static uint64_t scan(const struct values *values, uint64_t total, uint64_t from, uint64_t to,
                     uint32_t wanted) {
    return BY_WIDTH(values->width, scan_items, values->items, total, from, to, wanted);
}

[[gnu::always_inline]] static inline void
list_near_items(const void *items, uint64_t total, uint64_t near, char *xors, unsigned width) {
    for (uint64_t i = 0; i < near; i += VECTOR_BYTES / width)
        vector_store(xors + i * width, pair_xors(items, total, 1 + i, width));
}

static void list_near(const struct values *values, uint64_t total, uint64_t near, void *xors) {
    BY_WIDTH(values->width, list_near_items, values->items, total, near, xors);
}

[[gnu::always_inline]] static inline bool is_listed(const char *xors, size_t count, uint64_t value,
                                                    unsigned width) {
    const vector pattern = vector_fill((uint32_t)value, width);
    uint64_t matches = 0;
    for (size_t i = 0; i < count * width; i += VECTOR_BYTES)
        matches |= vector_matches(vector_load(xors + i), pattern, width);
    return matches && value >> 8 * width == 0;
}

[[gnu::always_inline]] static inline uint64_t first_absent_item(const uint64_t *set, uint64_t range,
                                                                uint64_t from, const void *xors,
                                                                size_t count, unsigned width) {
    uint64_t skipped = low_bits(from % 64);
    for (uint64_t word = from / 64;; word++, skipped = 0)
        for (uint64_t open = ~((64 * word < range ? set[word] : 0) | skipped); open;
             open &= open - 1)
            if (!is_listed(xors, count, 64 * word + lowest_bit(open), width))
                return 64 * word + lowest_bit(open);
}

static uint64_t first_absent(const uint64_t *set, uint64_t range, uint64_t from, const void *xors,
                             size_t count, unsigned width) {
    return BY_WIDTH(width, first_absent_item, set, range, from, xors, count);
}

const struct heap_kernel KERNEL(heap_kernel) = {
    .one_hot_range = VECTOR_HAS_ONE_HOT ? VECTOR_BITS : 0,
    .one_hot_cost = 640 / VECTOR_BYTES,
    .scan_cost = 192 / VECTOR_BYTES,
    .gather = gather,
    .scan = scan,
    .list_near = list_near,
    .first_absent = first_absent,
};
