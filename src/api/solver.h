/* What a solver handle holds. */
#ifndef SPRAGUE_API_SOLVER_H
#define SPRAGUE_API_SOLVER_H

#include "theory/position.h"

struct sprague_solver {
    struct job job;
    bool misere;
    size_t max_moves;
    struct rules *rules; /* of each game used so far */

    struct text text;          /* the last text given out */
    ARRAY(sprague_move) moves; /* the last solution's */
    struct text move_texts;
};

#endif
