/* Grundy values of Chomp positions, by one pass of the sweep for each value, unless they are thin.
 */
#ifndef SPRAGUE_CHOMP_VALUES_H
#define SPRAGUE_CHOMP_VALUES_H

#include "chomp/cache.h"
#include "chomp/queries.h"

/* Sets each query's value if that is at most `highest`, and may set it to VALUE_UNKNOWN if not. */
sprague_status values_find(struct job *job, struct cache *cache, struct query *queries,
                           size_t count, uint64_t highest);

#endif
