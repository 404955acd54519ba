#include "theory/position.h"

sprague_status position_new(struct job *job, sprague_position **position) {
    *position = allocate(job, 1, sizeof **position);
    return *position ? SPRAGUE_OK : job_failure(job);
}

void sprague_position_free(sprague_position *position) {
    if (!position)
        return;
    for (size_t i = 0; i < position->terms.count; i++)
        release(position->terms.at[i].words.at);
    release(position->terms.at);
    release(position);
}

sprague_status position_keep_if(sprague_status status, sprague_position **position) {
    if (status != SPRAGUE_OK) {
        sprague_position_free(*position);
        *position = nullptr;
    }
    return status;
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
