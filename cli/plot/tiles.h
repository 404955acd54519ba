/* A grid of squares, each labelled and shaded by its value. */
#ifndef SPRAGUE_CLI_PLOT_TILES_H
#define SPRAGUE_CLI_PLOT_TILES_H

#include "plot/figure.h"

/* The largest number on either axis. */
enum { MOST_TILES = 100 };

/* A zeroed grid is empty. */
struct tiles {
    uint64_t largest;
    uint64_t value_plus_one[MOST_TILES + 1][MOST_TILES + 1];
};

void tiles_set(struct tiles *tiles, uint64_t x, uint64_t y, uint64_t value);

/* Fits the axes, whose ranges are set. `zero` says what a value of 0 means. */
void tiles_draw(const struct tiles *tiles, struct figure *figure, const char *zero);

/* The side of a tile once they are drawn. */
double tiles_side(const struct figure *figure);

#endif
