/* Grundy values of Chomp positions, by one pass of the sweep for each value. */
#ifndef SPRAGUE_CHOMP_VALUES_H
#define SPRAGUE_CHOMP_VALUES_H

#include "chomp/cache.h"

static const uint64_t VALUE_UNKNOWN = UINT64_MAX;

struct query {
    uint64_t rank; /* in the cache's table, and not the empty bar's */
    uint64_t value;
};

/* Sets each query's value if that is at most `highest`, and may set it to VALUE_UNKNOWN if not. */
sprague_status values_find(struct job *job, struct cache *cache, struct query *queries,
                           size_t count, uint64_t highest);

#endif
