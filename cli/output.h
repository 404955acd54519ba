/* Where results go: standard output, or a file that is written whole or not at all. */
#ifndef SPRAGUE_CLI_OUTPUT_H
#define SPRAGUE_CLI_OUTPUT_H

#include <limits.h>

#include "app.h"

struct output {
    FILE *file;
    char path[PATH_MAX];
    char draft[PATH_MAX + 16];  /* what is written until it is whole; empty for a stream */
    const struct output *outer; /* the draft that was already open, or null */
};

/* A null path is standard output. Outputs are closed in the reverse order of their opening. */
enum outcome output_open(struct output *output, const char *path);

/* Keeps the file only if the outcome is DONE. Gives the outcome, or FAILED if writing did. */
enum outcome output_close(struct output *output, enum outcome outcome);

#endif
