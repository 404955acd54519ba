/* Chomp positions of any size, as runs of equal rows. */
#ifndef SPRAGUE_CHOMP_SHAPE_H
#define SPRAGUE_CHOMP_SHAPE_H

#include "theory/game.h"

struct run {
    uint64_t length, rows;
};

/* The runs go from the poison's row up. There is at least one, and each is shorter than the last.
 */
struct shape {
    const struct run *run;
    size_t runs;
};

static inline struct shape shape_of(const uint64_t *piece) {
    return (struct shape){(const struct run *)(piece + 1), piece_size(piece) / 2};
}

static inline uint64_t shape_width(struct shape shape) {
    return shape.run[0].length;
}

uint64_t shape_height(struct shape shape);

/* Stops at UINT64_MAX. */
uint64_t shape_squares(struct shape shape);

/* The length of a row, counted from 1; or 0 above the top. */
uint64_t shape_row(struct shape shape, uint64_t row);

/* The side of the largest square inside. */
uint64_t shape_diagonal(struct shape shape);

/* Writes the rows' lengths, or the columns' if `turned`, and pads them to `count` with zeros. */
void shape_lengths(struct shape shape, bool turned, uint32_t *lengths, uint32_t count);

/* Builds a piece at the end of an array, from the bottom row up. */
struct shape_builder {
    struct job *job;
    word_array *words;
    size_t start;
};

sprague_status shape_begin(struct shape_builder *builder, struct job *job, word_array *words);

/* Adds rows that are no longer than the last. Empty ones are dropped. */
sprague_status shape_add(struct shape_builder *builder, uint64_t length, uint64_t rows);

/* Appends the piece that is left after a bite. */
sprague_status shape_bite(struct job *job, struct shape shape, sprague_bite bite,
                          word_array *after);

/* Appends the piece whose rows are this shape's columns. */
sprague_status shape_turn(struct job *job, struct shape shape, word_array *turned);

#endif
