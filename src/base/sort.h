/* Sorting that keeps to a job's limits, for lists that a user can make as long as they like. */
#ifndef SPRAGUE_BASE_SORT_H
#define SPRAGUE_BASE_SORT_H

#include <stddef.h>

#include "base/job.h"

typedef int word_order_fn(const void *a, const void *b, void *context);

/* Like qsort_r. After a failure, the words are no use. */
sprague_status sort_words(struct job *job, uint64_t *words, size_t count, word_order_fn *order,
                          void *context);

#endif
