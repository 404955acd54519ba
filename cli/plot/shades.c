#include "plot/shades.h"

#include <math.h>

static const char *const LIGHT[MOST_SHADES] = {"#eef4fb", "#d3e4f5", "#b0d0ea", "#88b8de",
                                               "#5f9fd2"};
static const char *const DARK[MOST_SHADES] = {"#86b9e0", "#559bd0", "#2877b8", BLUE, "#062a5c"};

static void add_shade(struct shades *shades, uint64_t last, uint64_t largest) {
    shades->last[shades->count++] = last < largest ? last : largest;
}

/* Few shades still span the whole scale, and one alone is the darkest. */
static void paint(struct shades *shades, const char *const scale[static MOST_SHADES]) {
    for (size_t i = 0; i < shades->count; i++)
        shades->colours[i] =
            scale[i + 1 == shades->count ? MOST_SHADES - 1
                                         : i * (MOST_SHADES - 1) / (shades->count - 1)];
}

struct shades shades_for_values(uint64_t largest) {
    uint64_t step = 1;
    while (step * MOST_SHADES < largest)
        step = next_round_number(step);
    struct shades shades = {};
    for (uint64_t below = 0; below < largest; below += step)
        add_shade(&shades, below + step, largest);
    paint(&shades, LIGHT);
    return shades;
}

struct shades shades_for_counts(uint64_t largest) {
    uint64_t factor = 2;
    while (pow((double)factor, MOST_SHADES) <= (double)largest)
        factor = next_round_number(factor);
    struct shades shades = {};
    for (uint64_t first = 1; first <= largest; first *= factor)
        add_shade(&shades, first * factor - 1, largest);
    paint(&shades, DARK);
    return shades;
}

size_t shade_of(const struct shades *shades, uint64_t number) {
    size_t shade = 0;
    while (shade + 1 < shades->count && number > shades->last[shade])
        shade++;
    return shade;
}

uint64_t shade_first(const struct shades *shades, size_t shade) {
    return shade ? shades->last[shade - 1] + 1 : 1;
}

void shades_explain(const struct shades *shades, struct legend *legend) {
    for (size_t i = 0; i < shades->count; i++) {
        const uint64_t first = shade_first(shades, i);
        struct phrase *range = legend_add(legend, (struct mark){SQUARE, shades->colours[i]},
                                          phrase_of_number(first).text);
        if (shades->last[i] > first)
            phrase_add(range, "–%s", phrase_of_number(shades->last[i]).text);
    }
}
