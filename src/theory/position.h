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

size_t term_piece_count(const struct term *term);

/* NULL if the term has no piece of that index. */
const uint64_t *term_piece(const struct term *term, size_t index);

/* Fills an empty position with the one after a legal move. */
sprague_status position_play(struct job *job, const sprague_position *position,
                             struct sum_move move, sprague_position *after);

#endif
