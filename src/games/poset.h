/* Chomp on a finite partial order: a move takes an element and all above it. A least element is the
 * poison, which is no move. A piece is a bitmap of the other elements that are left, and a move's
 * `major` is an element. Elements are numbered in the order in which a user would sort them. */
#ifndef SPRAGUE_GAMES_POSET_H
#define SPRAGUE_GAMES_POSET_H

#include "theory/options.h"

enum { MOST_ELEMENTS = 4096, MOST_WORDS = MOST_ELEMENTS / 64 };

/* What a sweep has found of one position. */
struct swept {
    bool valid, misere;
    uint64_t set[MOST_WORDS];
    uint64_t value;
    uint16_t after[MOST_ELEMENTS]; /* the value that each bite leaves */
};

struct poset {
    struct rules rules;

    /* An element's name. Reading one fails unless it exists. */
    void (*print_element)(const struct poset *poset, size_t element, struct text *out);
    sprague_status (*scan_element)(const struct poset *poset, struct span *text, size_t *element);

    size_t elements, words;
    uint64_t *above; /* a bitmap for each element, of itself and all above it */

    /* poset_finish sets the rest. */
    size_t poison;   /* `elements` if there is none */
    uint64_t *whole; /* the bitmap of the first position */
    uint64_t *atoms; /* of its minimal elements */

    struct swept last;
};

static inline uint64_t *poset_above(const struct poset *poset, size_t element) {
    return poset->above + element * poset->words;
}

uint64_t poset_size(const struct poset *poset, const uint64_t *set);
void poset_bite(const struct poset *poset, const uint64_t *set, size_t element, uint64_t *left);
void poset_minimal(const struct poset *poset, const uint64_t *set, uint64_t *minimal);
bool poset_splits_often(const struct poset *poset);

/* Makes an order with empty bitmaps, for the caller to fill in and then finish. */
sprague_status poset_begin(struct poset *poset, uint64_t elements);
void poset_finish(struct poset *poset);

/* These are members of the game interface. */
void poset_close(struct rules *rules);
sprague_status poset_read(struct rules *rules, struct span text, word_array *pieces);
void poset_print(const struct rules *rules, struct pieces pieces, struct text *out);
sprague_status poset_moves(struct rules *rules, const uint64_t *piece, struct visitor *visitor);
sprague_status poset_play(struct rules *rules, const uint64_t *piece, struct move move,
                          word_array *after);
sprague_status poset_read_move(struct rules *rules, struct pieces pieces, struct span text,
                               size_t *piece_index, struct move *move);
sprague_status poset_check_move(struct rules *rules, const uint64_t *piece, struct move move);
uint64_t poset_length(const struct rules *rules, const uint64_t *piece);
sprague_status poset_options(struct rules *rules, const uint64_t *piece, struct options *options);
sprague_status poset_parts(struct rules *rules, const uint64_t *piece, struct options *options);
sprague_status poset_value(struct rules *rules, const uint64_t *piece, uint64_t *value);
sprague_status poset_moves_to(struct rules *rules, const uint64_t *piece, uint64_t value,
                              struct visitor *visitor);
sprague_status poset_value_alone(struct rules *rules, const uint64_t *piece, bool misere,
                                 uint64_t *value);
sprague_status poset_solve_alone(struct rules *rules, const uint64_t *piece, bool misere,
                                 struct visitor *visitor);

#define POSET_GAME_MEMBERS                                                                        \
    .print = poset_print, .moves = poset_moves, .play = poset_play, .read_move = poset_read_move, \
    .check_move = poset_check_move, .length = poset_length, .options = poset_options,             \
    .parts = poset_parts, .value = poset_value, .moves_to = poset_moves_to,                       \
    .value_alone = poset_value_alone, .solve_alone = poset_solve_alone

extern const struct game poset_file_game, block_game;

/* Whether the text starts with three or more sides, as in 3x3x3. */
bool starts_with_block(struct span text);

/* Takes those sides, and writes the name of their rules. */
sprague_status scan_block_name(struct job *job, struct span *text, struct text *name);

#endif
