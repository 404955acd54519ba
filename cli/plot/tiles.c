#include "plot/tiles.h"

#include <math.h>

#include "plot/shades.h"

static constexpr double LEAST_TYPE = 10;
static constexpr double LARGEST_TYPE = 14;
static constexpr double LEAST_SIDE = 22;
static constexpr double PADDING = 6;
static constexpr double JOINT = 1.5;

void tiles_set(struct tiles *tiles, uint64_t x, uint64_t y, uint64_t value) {
    tiles->value_plus_one[y][x] = value + 1;
    tiles->largest = value > tiles->largest ? value : tiles->largest;
}

double tiles_side(const struct figure *figure) {
    return figure_cell_side(figure) - JOINT;
}

void tiles_draw(const struct tiles *tiles, struct figure *figure, const char *zero) {
    const double widest = text_width(phrase_of_number(tiles->largest).text, 1);
    figure_fit_cells(figure, fmax(LEAST_SIDE, widest * LEAST_TYPE + PADDING));
    const double side = tiles_side(figure);
    const struct type type = {fmin(LARGEST_TYPE, (side + JOINT - PADDING) / widest), MIDDLE, INK};
    const struct shades shades = shades_for_values(tiles->largest);
    for (uint64_t y = figure->y.first; y <= figure->y.last; y++) {
        for (uint64_t x = figure->x.first; x <= figure->x.last; x++) {
            if (!tiles->value_plus_one[y][x])
                continue;
            const uint64_t value = tiles->value_plus_one[y][x] - 1;
            const struct point centre = figure_point(figure, x, y);
            svg_box(figure->data, box_around(centre, side, side),
                    value ? shades.colours[shade_of(&shades, value)] : ORANGE);
            svg_text(figure->data, centre, type, phrase_of_number(value).text);
        }
    }
    phrase_add(legend_add(&figure->marks, (struct mark){SQUARE, ORANGE}, "0: "), "%s", zero);
    shades_explain(&shades, &figure->scale);
}
