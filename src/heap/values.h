/* The values of a heap game from heap 0 on, each in as few bytes as the largest needs. */
#ifndef SPRAGUE_HEAP_VALUES_H
#define SPRAGUE_HEAP_VALUES_H

#include "base/job.h"

/* A zeroed list is an empty one. */
struct values {
    void *items;
    uint64_t count, capacity;
    unsigned width; /* 1, 2 or 4 bytes */
};

static inline uint32_t item_at(const void *items, uint64_t index, unsigned width) {
    if (width == 1)
        return ((const uint8_t *)items)[index];
    return width == 2 ? ((const uint16_t *)items)[index] : ((const uint32_t *)items)[index];
}

static inline void set_item(void *items, uint64_t index, unsigned width, uint32_t item) {
    if (width == 1)
        ((uint8_t *)items)[index] = (uint8_t)item;
    else if (width == 2)
        ((uint16_t *)items)[index] = (uint16_t)item;
    else
        ((uint32_t *)items)[index] = item;
}

static inline const char *item_address(const void *items, uint64_t index, unsigned width) {
    return (const char *)items + index * width;
}

static inline uint32_t value_at(const struct values *values, uint64_t heap) {
    return item_at(values->items, heap, values->width);
}

uint32_t values_largest(const struct values *values);

/* Makes room for this many values in all, as large as `largest`. */
sprague_status values_reserve(struct job *job, struct values *values, uint64_t count,
                              uint64_t largest);

static inline sprague_status values_append(struct job *job, struct values *values, uint64_t value) {
    if (values->count == values->capacity || value >> 8 * values->width)
        TRY(values_reserve(job, values, values->count + 1, value));
    set_item(values->items, values->count++, values->width, (uint32_t)value);
    return SPRAGUE_OK;
}

#endif
