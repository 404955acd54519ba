/* Reads and prints Chomp positions. */
#ifndef SPRAGUE_CHOMP_NOTATION_H
#define SPRAGUE_CHOMP_NOTATION_H

#include "chomp/shape.h"

/* A longer run of equal rows is printed as ROWSxLENGTH, so that any position can be printed. */
static constexpr uint64_t LONGEST_SPELLED_RUN = 1000000;

/* Appends one piece. */
sprague_status shape_read(struct job *job, struct span text, word_array *pieces);

void shape_print(struct shape shape, struct text *out);

#endif
