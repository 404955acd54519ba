/* Reduced misère forms: game trees, simplified so that two pieces have the same form exactly when
 * they play alike in every misère sum (Conway, On Numbers and Games, chapter 12). Grundy values do
 * not decide misère sums, so forms take their place. */
#ifndef SPRAGUE_THEORY_FORMS_H
#define SPRAGUE_THEORY_FORMS_H

#include "theory/search.h"

/* A form is an entry of `trees`: the key is its options in ascending order, and the value is its
 * misère value. Form 0 is the finished game. A zeroed struct has no forms yet. */
struct forms {
    struct job *job;
    struct memo trees;
    struct search sums;          /* of two forms */
    ARRAY(struct search) pieces; /* one for each game */
    word_array scratch;
    uint64_t allowance;
};

/* Call it before each request, and forms_clear if the request fails. */
sprague_status forms_begin(struct job *job, struct forms *forms);
void forms_clear(struct forms *forms);

/* Adds another form, or a list of a game's pieces, to a form. */
sprague_status forms_add(struct forms *forms, uint64_t *sum, uint64_t form);
sprague_status forms_add_pieces(struct forms *forms, uint64_t *sum, struct rules *rules,
                                struct pieces pieces);

/* The mex with a finished game worth 1. It is 0 exactly when the player to move loses. */
static inline uint64_t form_value(const struct forms *forms, uint64_t form) {
    return *memo_value(&forms->trees, form);
}

#endif
