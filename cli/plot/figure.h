/* What every picture has: a title, a note under it, two axes, the data and a legend.
 *
 * The data is drawn first, into memory. The page is then laid out around it, so a picture that
 * fails half way writes nothing. */
#ifndef SPRAGUE_CLI_PLOT_FIGURE_H
#define SPRAGUE_CLI_PLOT_FIGURE_H

#include "plot/axis.h"
#include "plot/legend.h"

struct figure {
    struct phrase title, note;
    struct axis x, y;
    FILE *data; /* its origin is the top left corner of the axes' range */
    char *drawn;
    size_t drawn_size;
    struct legend marks, scale; /* one under the other */
};

/* These two return false if there is no memory. */
bool figure_open(struct figure *figure);
bool figure_write(struct figure *figure, FILE *out);
void figure_close(struct figure *figure);

/* Sets the axes' lengths for square cells of at least this side, which may be 0. Cells are
 * stretched only where an axis would otherwise be too short to read. */
void figure_fit_cells(struct figure *figure, double least_side);

static inline struct point figure_point(const struct figure *figure, uint64_t x, uint64_t y) {
    return (struct point){axis_place(&figure->x, x), figure->y.length - axis_place(&figure->y, y)};
}

/* The shorter side of a cell. */
double figure_cell_side(const struct figure *figure);

#endif
