/* The kinds of picture. Each computes what it shows, and fills in a figure. */
#ifndef SPRAGUE_CLI_PLOT_PICTURES_H
#define SPRAGUE_CLI_PLOT_PICTURES_H

#include "plot/figure.h"
#include "plot/subject.h"

typedef enum outcome picture_fn(struct app *app, const struct subject *subject,
                                struct figure *figure);

picture_fn draw_bites, draw_bite_values;        /* of a Chomp position */
picture_fn draw_bars, draw_bar_values;          /* that fit in one */
picture_fn draw_losing_pairs, draw_pair_values; /* of a two-number game */
picture_fn draw_heaps;

#endif
