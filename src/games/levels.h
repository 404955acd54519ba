/* Values a poset's position by going through all those inside it, in order of size.
 *
 * Each position has a row: for each of its elements, the value that biting it leaves. To bite an
 * element is to bite any top above it too, so a row is patched together from those of the positions
 * with one top less. That takes a look-up for each top, rather than each move, and only two sizes
 * are in memory at once. */
#ifndef SPRAGUE_GAMES_LEVELS_H
#define SPRAGUE_GAMES_LEVELS_H

#include "games/poset.h"

/* Gives a position's value, and sets `after[e]` for each of its elements. */
sprague_status levels_value(const struct poset *poset, const uint64_t *set, bool misere,
                            uint16_t *after, uint64_t *value);

#endif
