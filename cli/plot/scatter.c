#include "plot/scatter.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "plot/shades.h"

enum { FEW_DOTS = 100, MOST_DOTS = 2500 };

static constexpr double LEAST_PATCH = 2;
static constexpr double THICKEST_ROW = 6;
static constexpr double LEAST_DOT = 3.6;
static constexpr double LEAST_OF_FEW = 6;
static constexpr double LARGEST_DOT = 12;

/* Rows overlap a little, or rounding would leave white lines between some. */
static constexpr double SEAMLESS = 1.02;

/* Every patch holds equally many numbers, or false stripes would show. */
struct division {
    uint64_t numbers, patches;
    double pixels;
};

struct scatter {
    struct figure *figure;
    struct division across, up;
    uint64_t count;
    struct point dots[MOST_DOTS];
    uint64_t patch[]; /* counts, by rows from the bottom */
};

static struct division divide(const struct axis *axis) {
    const uint64_t numbers = (uint64_t)ceil(LEAST_PATCH / axis_cell(axis));
    return (struct division){.numbers = numbers,
                             .patches = (axis_count(axis) - 1) / numbers + 1,
                             .pixels = (double)numbers * axis_cell(axis)};
}

struct scatter *scatter_new(struct figure *figure) {
    const struct division across = divide(&figure->x);
    const struct division up = divide(&figure->y);
    struct scatter *scatter =
        calloc(1, sizeof *scatter + across.patches * up.patches * sizeof *scatter->patch);
    if (scatter) {
        scatter->figure = figure;
        scatter->across = across;
        scatter->up = up;
    }
    return scatter;
}

void scatter_add(struct scatter *scatter, uint64_t x, uint64_t y) {
    const struct figure *figure = scatter->figure;
    if (scatter->count < MOST_DOTS)
        scatter->dots[scatter->count] = figure_point(figure, x, y);
    scatter->count++;
    const uint64_t row = (y - figure->y.first) / scatter->up.numbers;
    const uint64_t column = (x - figure->x.first) / scatter->across.numbers;
    scatter->patch[row * scatter->across.patches + column]++;
}

uint64_t scatter_count(const struct scatter *scatter) {
    return scatter->count;
}

/* Dots shrink more slowly than cells do, since most cells are empty. */
static void draw_dots(const struct scatter *scatter, struct mark dot) {
    const struct figure *figure = scatter->figure;
    const double least = scatter->count <= FEW_DOTS ? LEAST_OF_FEW : LEAST_DOT;
    const double size = fmin(fmax(2.6 * sqrt(figure_cell_side(figure)), least), LARGEST_DOT);
    for (uint64_t i = 0; i < scatter->count; i++)
        svg_mark(figure->data, scatter->dots[i], size, dot);
}

/* Each run of patches is one stroke, which starts from the end of the last: "m3 0h5". */
static void write_row(const struct scatter *scatter, uint64_t row, uint64_t least, uint64_t most) {
    const uint64_t *patch = scatter->patch + row * scatter->across.patches;
    uint64_t pen = 0;
    for (uint64_t start = 0, end = 0; start < scatter->across.patches; start = ++end) {
        while (end < scatter->across.patches && patch[end] >= least && patch[end] <= most)
            end++;
        if (end == start)
            continue;
        fprintf(scatter->figure->data, "%s%" PRIu64 " %" PRIu64 "h%" PRIu64, pen ? "m" : "\nM",
                start - pen, pen ? 0 : row, end - start);
        pen = end;
    }
}

/* Draws the patches with counts in this range, as one path whose unit is a patch. */
static void draw_patches(const struct scatter *scatter, uint64_t least, uint64_t most,
                         const char *colour) {
    const struct figure *figure = scatter->figure;
    const double height = scatter->up.pixels;
    fprintf(figure->data,
            "<path transform=\"translate(0 %.1f) scale(%.4f %.4f)\" stroke=\"%s\" "
            "stroke-width=\"%.3f\" fill=\"none\" shape-rendering=\"crispEdges\" d=\"",
            figure->y.length - height / 2, scatter->across.pixels, -height, colour,
            fmin(SEAMLESS, THICKEST_ROW / height));
    for (uint64_t row = 0; row < scatter->up.patches; row++)
        write_row(scatter, row, least, most);
    fputs("\"/>\n", figure->data);
}

static uint64_t largest_count(const struct scatter *scatter) {
    uint64_t largest = 0;
    for (uint64_t i = 0; i < scatter->across.patches * scatter->up.patches; i++)
        largest = scatter->patch[i] > largest ? scatter->patch[i] : largest;
    return largest;
}

void scatter_draw(const struct scatter *scatter, const char *plural) {
    struct figure *figure = scatter->figure;
    if (scatter->count <= MOST_DOTS || scatter->across.numbers * scatter->up.numbers == 1) {
        scatter_draw_flat(scatter, BLUE, plural);
        return;
    }
    const struct shades shades = shades_for_counts(largest_count(scatter));
    for (size_t i = 0; i < shades.count; i++)
        draw_patches(scatter, shade_first(&shades, i), shades.last[i], shades.colours[i]);
    phrase_add(&figure->scale.caption, "%s per %s × %s patch:", plural,
               phrase_of_number(scatter->across.numbers).text,
               phrase_of_number(scatter->up.numbers).text);
    shades_explain(&shades, &figure->scale);
}

void scatter_draw_flat(const struct scatter *scatter, const char *colour, const char *meaning) {
    const struct mark mark = {scatter->count <= MOST_DOTS ? DOT : SQUARE, colour};
    if (mark.symbol == DOT)
        draw_dots(scatter, mark);
    else
        draw_patches(scatter, 1, UINT64_MAX, colour);
    if (scatter->count > 0)
        legend_add(&scatter->figure->marks, mark, meaning);
}
