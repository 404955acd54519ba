/* What a picture is of. The library shows the inside of a position only by printing it. */
#ifndef SPRAGUE_CLI_PLOT_SUBJECT_H
#define SPRAGUE_CLI_PLOT_SUBJECT_H

#include "app.h"
#include "plot/text.h"

struct subject {
    const sprague_position *position;
    char *game;         /* the first word of its printed form; free it */
    const char *rest;   /* the other words */
    struct phrase name; /* of the game, for a title */
    size_t numbers;     /* 1 or 2 if the rest is that many numbers; otherwise 0 */
    uint64_t number[2];
};

enum outcome subject_read(struct app *app, const sprague_position *position,
                          struct subject *subject);

#endif
