/* The shapes that need no sweep. All of this holds in normal play only. */
#ifndef SPRAGUE_CHOMP_THEOREMS_H
#define SPRAGUE_CHOMP_THEOREMS_H

#include "chomp/shape.h"

/* A hook is one row and one column, and its two arms are two Nim heaps. */
bool shape_is_hook(struct shape shape);

/* Writes the bites that leave a hook with this value, in order, and returns their number. */
size_t hook_bites_to(struct shape shape, uint64_t value, sprague_bite bites[static 2]);

/* If a theorem gives the value, and that is below 2^63, writes it and returns true. */
bool theorem_value(struct shape shape, uint64_t *value);

/* If a theorem covers the shape, writes its winning bites and their number, and returns true. */
bool theorem_winning_bites(struct shape shape, sprague_bite bites[static 2], size_t *count);

#endif
