/* Any number of points in a picture of bounded size. A few are drawn as dots. More are counted in
 * patches about two pixels wide, so that none is ever left out. */
#ifndef SPRAGUE_CLI_PLOT_SCATTER_H
#define SPRAGUE_CLI_PLOT_SCATTER_H

#include "plot/figure.h"

struct scatter;

/* The figure's axes are set. Gives null if there is no memory; release it with free. */
struct scatter *scatter_new(struct figure *figure);

void scatter_add(struct scatter *scatter, uint64_t x, uint64_t y);
uint64_t scatter_count(const struct scatter *scatter);

/* Draws in blue, with patches shaded by their counts. `plural` names the points in the legend. */
void scatter_draw(const struct scatter *scatter, const char *plural);

/* Draws in one colour. Without points it adds no key. */
void scatter_draw_flat(const struct scatter *scatter, const char *colour, const char *meaning);

#endif
