/* Heap games by the plain mex over every move. It shares no code with the solver. */
#ifndef SPRAGUE_TESTS_PLAIN_HEAP_H
#define SPRAGUE_TESTS_PLAIN_HEAP_H

#include <stdint.h>

/* Any name that the solver takes, if a finite set is written as ranges like 2..5,9..9. */
struct plain_heaps {
    unsigned count;
    uint8_t *leaves; /* by take */
    bool unequal;
    uint64_t *value;
};

struct plain_heaps plain_heaps_new(const char *game, unsigned count);
void plain_heaps_free(struct plain_heaps *heaps);

/* The parts are in ascending order, and the missing ones, which come first, are 0. */
typedef void plain_move_fn(void *data, unsigned take, const unsigned part[3], uint64_t value);
void plain_heap_moves(const struct plain_heaps *heaps, unsigned heap, plain_move_fn *visit,
                      void *data);

#endif
