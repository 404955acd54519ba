/* Cram: each move covers two adjacent free cells with a domino. */
#ifndef SPRAGUE_GAMES_CRAM_H
#define SPRAGUE_GAMES_CRAM_H

#include "theory/game.h"

extern const struct game cram_game;

#endif
