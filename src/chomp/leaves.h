/* Builds the sets that a leaf is sieved with. */
#ifndef SPRAGUE_CHOMP_LEAVES_H
#define SPRAGUE_CHOMP_LEAVES_H

#include "chomp/plan.h"

/* How many sets a level needs. */
uint64_t leaves_count_sets(const struct level *level);

/* Fills in that many zeroed sets, starting at `level->inside`. `lengths` is scratch space, with
 * an entry for each row. */
void leaves_build(struct level *level, const struct ranks *ranks, uint32_t row, uint32_t *lengths);

#endif
