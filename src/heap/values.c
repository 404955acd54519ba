#include "heap/values.h"

#include "base/memory.h"
#include "base/numbers.h"

sprague_status values_reserve(struct job *job, struct values *values, uint64_t count,
                              uint64_t largest) {
    if (largest > UINT32_MAX)
        return FAIL(job, SPRAGUE_LIMIT, "a computed value may be at most 2^32 - 1");
    const unsigned needed = largest > UINT16_MAX ? 4 : 1U + (largest > UINT8_MAX);
    const unsigned width = needed > values->width ? needed : values->width;
    if (count <= values->capacity && width == values->width)
        return SPRAGUE_OK;
    /* Growing a large list moves no bytes, so it can grow by little. */
    const uint64_t capacity =
        count <= values->capacity ? values->capacity : count + count / 16 + 4096;
    void *items = reallocate(job, values->items, capacity, width);
    if (!items)
        return job_failure(job);
    /* Backwards, so that each item is read before a wider one covers it. */
    for (uint64_t i = width > values->width ? values->count : 0; i-- > 0;)
        set_item(items, i, width, item_at(items, i, values->width));
    *values = (struct values){
        .items = items, .count = values->count, .capacity = capacity, .width = width};
    return SPRAGUE_OK;
}

uint32_t values_largest(const struct values *values) {
    uint64_t largest = 0;
    for (uint64_t heap = 0; heap < values->count; heap++)
        largest = max_u64(largest, value_at(values, heap));
    return (uint32_t)largest;
}
