/* Counts the positions inside a shape, the full and the empty one included, without solving it. */
#ifndef SPRAGUE_CHOMP_COUNT_H
#define SPRAGUE_CHOMP_COUNT_H

#include "theory/game.h"

sprague_status chomp_count(const uint64_t *piece, struct tally *tally);

#endif
