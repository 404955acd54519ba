/* What a solver handle holds. */
#ifndef SPRAGUE_API_SOLVER_H
#define SPRAGUE_API_SOLVER_H

#include "theory/forms.h"
#include "theory/position.h"

struct sprague_solver {
    struct job job;
    bool misere;
    size_t max_moves;

    struct rules *rules; /* of each game used so far */
    struct text name;    /* scratch space for finding them */
    struct forms forms;

    struct text text; /* the last text given out */

    /* The last solution. */
    ARRAY(sprague_move) moves;
    struct text move_texts;
    word_array part_values;

    ARRAY(sprague_bite) proved; /* the moves of the last verdict */
};

#endif
