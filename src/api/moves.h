/* Moves as callers see them. */
#ifndef SPRAGUE_API_MOVES_H
#define SPRAGUE_API_MOVES_H

#include "api/solver.h"

/* Adds the move's text to `out`, and leaves it to the caller to point at that. */
sprague_move move_show(const sprague_position *position, struct sum_move move, struct text *out);

#endif
