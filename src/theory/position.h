/* A position is a sum of terms, each a list of one game's pieces. */
#ifndef SPRAGUE_THEORY_POSITION_H
#define SPRAGUE_THEORY_POSITION_H

#include "theory/game.h"

struct term {
    struct rules *rules;
    word_array words;
};

struct sprague_position {
    ARRAY(struct term) terms;
};

/* A move in a sum. */
struct sum_move {
    size_t term, piece_index;
    const uint64_t *piece;
    struct move move;
};

static inline struct pieces term_pieces(const struct term *term) {
    return pieces_in(&term->words);
}

/* Makes an empty position. */
sprague_status position_new(struct job *job, sprague_position **position);

/* Passes on the status of filling a new position, and frees the position if that is a failure. */
sprague_status position_keep_if(sprague_status status, sprague_position **position);

/* Fills an empty position with the one after a legal move. */
sprague_status position_play(struct job *job, const sprague_position *position,
                             struct sum_move move, sprague_position *after);

#endif
