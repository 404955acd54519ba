/* Nim: take any number from one heap. A heap's value is its size. */
#ifndef SPRAGUE_HEAP_NIM_H
#define SPRAGUE_HEAP_NIM_H

#include "theory/game.h"

extern const struct game nim_game;

#endif
