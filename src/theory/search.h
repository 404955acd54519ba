/* The search for misère forms: it works out each piece from its options, depth first and on a
 * stack of its own, and remembers it. Its algebra says whether the pieces are a game's or sums of
 * two forms. */
#ifndef SPRAGUE_THEORY_SEARCH_H
#define SPRAGUE_THEORY_SEARCH_H

#include "theory/options.h"

struct search;

struct algebra {
    /* Lists a piece's options; see search_list_moves. The piece must be read before any search. */
    sprague_status (*expand)(struct search *search, const uint64_t *piece);

    /* Adds a piece's result to that of others beside it. The result of no pieces is 0. */
    sprague_status (*add)(struct search *search, uint64_t *sum, uint64_t result);

    /* A piece's result from those of its options, which it may reorder. */
    sprague_status (*conclude)(struct search *search, uint64_t *options, size_t count,
                               uint64_t *result);
};

/* A piece whose options are being worked out. */
struct pending {
    uint64_t entry;
    size_t first_word;   /* of its options, which reach to the end of `options` when it is on top */
    size_t cursor;       /* the next piece of the current option */
    size_t option_end;   /* where the current option ends */
    size_t first_result; /* of its finished options */
    uint64_t sum;        /* of the current option's pieces so far */
};

/* Set the first fields, and zero the rest. */
struct search {
    struct job *job;
    const struct algebra *algebra;
    struct options listed; /* its rules, where the pieces are a game's */
    void *context;         /* the algebra's own */
    uint64_t *allowance;   /* null, or how many more options may be listed without a time limit */

    struct memo memo;
    ARRAY(struct pending) stack;
    word_array options; /* each is a count of words, and then its pieces */
    word_array results;
    uint64_t steps;
};

/* After a failure the search is empty again, and its memory is free. */
sprague_status search_piece(struct search *search, const uint64_t *piece, uint64_t *result);

/* Charges one option to the allowance, and polls now and then. */
sprague_status search_allow_option(struct search *search);

/* An `expand` that lists the moves of `search->listed.rules`. */
sprague_status search_list_moves(struct search *search, const uint64_t *piece);

/* For another `expand`: lists one option. */
sprague_status search_list_option(struct search *search, struct pieces pieces);

void search_clear(struct search *search);

#endif
