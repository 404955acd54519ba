/* Arrays that grow at the end. */
#ifndef SPRAGUE_BASE_ARRAY_H
#define SPRAGUE_BASE_ARRAY_H

#include "base/memory.h"
#include "base/numbers.h"

/* A zeroed array is an empty one. To free it, release `at`. */
#define ARRAY(type)             \
    struct {                    \
        type *at;               \
        size_t count, capacity; \
    }

typedef ARRAY(uint64_t) word_array;

/* Makes room for `extra` more items. Evaluates to a status. */
#define RESERVE(job, array, extra)                                                               \
    ((extra) <= (array)->capacity - (array)->count                                               \
         ? SPRAGUE_OK                                                                            \
         : array_grow(job, &(array)->at, &(array)->capacity, (uint64_t)(array)->count + (extra), \
                      sizeof *(array)->at))

/* Adds an item. Evaluates to a status. */
#define PUSH(job, array, ...)             \
    (RESERVE(job, array, 1) != SPRAGUE_OK \
         ? job_failure(job)               \
         : ((array)->at[(array)->count++] = (__VA_ARGS__), (sprague_status)SPRAGUE_OK))

sprague_status array_grow(struct job *job, void *pointer_to_items, size_t *capacity,
                          uint64_t needed, size_t item_size);

sprague_status words_append(struct job *job, word_array *array, const uint64_t *words,
                            size_t count);

#endif
