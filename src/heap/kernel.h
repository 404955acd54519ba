/* The vector code for heap values. It works on pairs of heaps, and the xors of their values. */
#ifndef SPRAGUE_HEAP_KERNEL_H
#define SPRAGUE_HEAP_KERNEL_H

#include "heap/values.h"

enum {
    VALUES_AT_ONCE = 64,
#ifdef __wasm__
    SCATTERED_AT_ONCE = 16, /* a probe's address costs more there, so more totals share it */
#else
    SCATTERED_AT_ONCE = 8,
#endif
    NEAR_STEP = 64, /* the items in the widest vector */
};

/* One heap of a pair. The other is whatever makes up the total. */
struct probe {
    uint64_t heap;
    uint32_t value;
};

/* For each of a run of totals, the set of xors that a list of probes gives. */
struct evidence {
    const struct probe *probe;
    size_t probes;
    uint64_t range;   /* the sets hold the values below this multiple of VALUES_AT_ONCE */
    uint64_t *sets;   /* range / 64 words for each total */
    uint8_t *scratch; /* null to work in registers; see `one_hot_range`. Or else zeros,
                         SCATTERED_AT_ONCE * range of them, and no xor may reach the range. */
};

struct heap_kernel {
    /* Up to this range, registers are the faster way to gather evidence. */
    uint64_t one_hot_range;

    /* What a probe costs for one total and VALUES_AT_ONCE values there, and what a byte of a scan
     * costs, in hundredths of a cycle. */
    unsigned one_hot_cost, scan_cost;

    /* Fills in the sets of `count` totals, a multiple of NEAR_STEP. */
    void (*gather)(const struct values *values, const struct evidence *evidence,
                   uint64_t first_total, size_t count);

    /* Looks for a pair with this xor whose first heap is in [from, to). Returns how many heaps it
     * tried if there is one, and 0 if not. */
    uint64_t (*scan)(const struct values *values, uint64_t total, uint64_t from, uint64_t to,
                     uint32_t wanted);

    /* Writes the xors of the pairs whose first heap is from 1 to `near`, a multiple of NEAR_STEP.
     */
    void (*list_near)(const struct values *values, uint64_t total, uint64_t near, void *xors);

    /* The least value that is neither in a set of `range` bits nor among a list of xors. */
    uint64_t (*first_absent)(const uint64_t *set, uint64_t range, uint64_t from, const void *xors,
                             size_t count, unsigned width);
};

extern DECLARE_KERNEL(const struct heap_kernel, heap_kernel);

#endif
