/* A run of keys, which wraps like a line of text. */
#ifndef SPRAGUE_CLI_PLOT_LEGEND_H
#define SPRAGUE_CLI_PLOT_LEGEND_H

#include "plot/svg.h"
#include "plot/text.h"

enum { MOST_KEYS = 5 };

struct key {
    struct mark mark;
    struct phrase meaning;
};

/* A zeroed legend is empty. */
struct legend {
    struct phrase caption; /* in front of the keys; may be empty */
    size_t count;
    struct key keys[MOST_KEYS];
};

/* Gives the key's meaning, so that more can be added to it. */
struct phrase *legend_add(struct legend *legend, struct mark mark, const char *meaning);

/* The width of its widest piece. */
double legend_least_width(const struct legend *legend);

double legend_height(const struct legend *legend, double width);
void legend_draw(FILE *out, const struct legend *legend, struct point top_left, double width);

#endif
