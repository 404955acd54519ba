/* Who wins a sum of games, and how. */
#ifndef SPRAGUE_THEORY_SUMS_H
#define SPRAGUE_THEORY_SUMS_H

#include "theory/forms.h"
#include "theory/position.h"

/* A visitor that is told, before each piece's moves, whose they are. */
struct sum_visitor {
    struct visitor visitor;
    struct sum_move where;
};

struct request {
    struct job *job;
    const sprague_position *position;
    bool misere;
    struct forms *forms;

    /* What comes back besides the moves. */
    bool has_value;
    uint64_t value;
    uint64_t *term_values; /* null, or room for each term's value, which normal play may fill */
    bool has_term_values;
};

sprague_status sum_value(struct request *request);

/* Offers every winning move, in order. May return ENOUGH, if the visitor does. */
sprague_status sum_solve(struct request *request, struct sum_visitor *visitor);

/* Offers one move that keeps the game long, if there is any move. */
sprague_status sum_stall(const sprague_position *position, struct sum_visitor *visitor);

#endif
