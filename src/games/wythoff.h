/* Wythoff's game. A piece is its two heaps. A move's `major` is the heap that it takes from, or 3
 * for both, and its `minor` is how many. */
#ifndef SPRAGUE_GAMES_WYTHOFF_H
#define SPRAGUE_GAMES_WYTHOFF_H

#include "theory/game.h"

extern const struct game wythoff_game;

#endif
