/* Counts the positions that can arise, as the product of each piece's count. */
#ifndef SPRAGUE_THEORY_COUNT_H
#define SPRAGUE_THEORY_COUNT_H

#include "theory/position.h"

/* For a game whose count fits in a word. Others use tally.h, which needs GMP. */
sprague_status tally_multiply_word(struct tally *tally, uint64_t factor);

/* Writes the count. */
sprague_status tally_position(struct job *job, const sprague_position *position, uint64_t modulus,
                              int base, struct text *out);

#endif
