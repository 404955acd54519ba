#include "base/array.h"

#include <string.h>

#include "base/numbers.h"

sprague_status array_grow(struct job *job, void *pointer_to_items, size_t *capacity,
                          uint64_t needed, size_t item_size) {
    const uint64_t count = max_u64(needed, max_u64(2 * (uint64_t)*capacity, 16));
    void *items = nullptr;
    memcpy(&items, pointer_to_items, sizeof items);
    items = reallocate(job, items, count, item_size);
    if (!items)
        return job_failure(job);
    memcpy(pointer_to_items, &items, sizeof items);
    *capacity = to_size(count);
    return SPRAGUE_OK;
}

sprague_status words_append(struct job *job, word_array *array, const uint64_t *words,
                            size_t count) {
    TRY(RESERVE(job, array, count));
    for (size_t i = 0; i < count; i++)
        array->at[array->count++] = words[i];
    return SPRAGUE_OK;
}
