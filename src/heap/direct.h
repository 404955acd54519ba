/* The values of a code, by listing each heap's options. It serves for the first few heaps, for
 * codes that never split, and for hexadecimal codes, where rare heaps are no help. */
#ifndef SPRAGUE_HEAP_DIRECT_H
#define SPRAGUE_HEAP_DIRECT_H

#include "heap/rule.h"
#include "heap/values.h"

/* For each total, the set of xors of the pairs that make it up. Zero it to start. */
struct direct {
    word_array words;
    word_array start;  /* by total, and one more */
    uint64_t all_bits; /* of the values so far */
};

void direct_free(struct direct *sets);

/* Extends the values to `count`, and reports that as this fraction of the job. */
sprague_status direct_extend(struct job *job, const struct rule *rule, struct direct *sets,
                             struct values *values, uint64_t count, double fraction_done);

#endif
