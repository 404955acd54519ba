#include "theory/position.h"

size_t term_piece_count(const struct term *term) {
    size_t count = 0;
    FOR_EACH_PIECE (piece, term_pieces(term))
        count++;
    return count;
}

const uint64_t *term_piece(const struct term *term, size_t index) {
    FOR_EACH_PIECE (piece, term_pieces(term))
        if (index-- == 0)
            return piece;
    return NULL;
}

static sprague_status term_play(struct job *job, const struct term *term, struct sum_move move,
                                word_array *after) {
    const struct pieces pieces = term_pieces(term);
    const uint64_t *rest = piece_next(move.piece);
    TRY(words_append(job, after, pieces.first, (size_t)(move.piece - pieces.first)));
    TRY(term->rules->game->play(term->rules, move.piece, move.move, after));
    return words_append(job, after, rest, (size_t)(pieces.end - rest));
}

sprague_status position_play(struct job *job, const sprague_position *position,
                             struct sum_move move, sprague_position *after) {
    for (size_t i = 0; i < position->terms.count; i++) {
        const struct term *term = &position->terms.at[i];
        TRY(PUSH(job, &after->terms, (struct term){.rules = term->rules}));
        word_array *words = &after->terms.at[i].words;
        TRY(i == move.term ? term_play(job, term, move, words)
                           : words_append(job, words, term->words.at, term->words.count));
    }
    return SPRAGUE_OK;
}
