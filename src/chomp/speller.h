/* Prints a stream of positions as notation.h does, but rewrites only the rows that have changed. */
#ifndef SPRAGUE_CHOMP_SPELLER_H
#define SPRAGUE_CHOMP_SPELLER_H

#include "base/text.h"

enum { STAMPS = 32, STAMP_SIZE = 32 };

/* As many columns of one height as fit, like "12/12/12/", against the end of `chars`. */
struct stamp {
    char chars[STAMP_SIZE];
    unsigned width; /* of one */
};

struct speller {
    /* The position, which the caller keeps up: `height` rows, none of them empty. */
    uint32_t *lengths;
    uint32_t height;
    bool turned; /* whether to print its columns */

    /* Rows are written from the start of `chars`. Columns are written back from its end, since the
     * ones that change come first. `edge[i]` is how far the text has come before row i. */
    char *chars;
    char **edge;
    bool has_long_runs;
    struct stamp stamp[STAMPS]; /* by height, from 1 */

    /* For what is not a plain list of numbers. */
    word_array piece;
    struct text text;
};

/* For positions inside a bar. Call speller_free even after a failure; it takes a zeroed one too. */
sprague_status speller_init(struct job *job, struct speller *speller, uint32_t rows, uint64_t width,
                            bool turned);
void speller_free(struct speller *speller);

/* The rows below `changed_row` must be as in the last call. The text lasts until the next. */
sprague_status speller_spell(struct speller *speller, uint32_t changed_row, const char **text);

#endif
