/* A heap game's values against heap size, with the preperiod and period where they are proved. */
#include <stdlib.h>

#include "plot/pictures.h"
#include "plot/scatter.h"

#define VERMILION "#d55e00"
#define PALE_GREY "#e4e4e4"
#define PALE_YELLOW "#fdf3c9"

static constexpr uint64_t MOST_HEAPS = 1000000000;

/* A proof needs heaps beyond the first period, so a small picture looks this far for one. */
static constexpr uint64_t LEAST_LOOK = 4096;

static constexpr double WIDTH = 720;
static constexpr double HEIGHT = 360;
static constexpr double LEAST_PERIOD_WIDTH = 12;
static constexpr double LEAST_BAND = 1;

struct range {
    uint64_t least, most;
};

struct series {
    struct scatter *winning, *losing;
};

static bool widen_range(void *data, uint64_t first, const uint64_t *values, size_t count) {
    struct range *range = data;
    for (size_t i = 0; i < count; i++) {
        range->least = values[i] < range->least ? values[i] : range->least;
        range->most = values[i] > range->most ? values[i] : range->most;
    }
    return true;
}

static bool add_points(void *data, uint64_t first, const uint64_t *values, size_t count) {
    const struct series *series = data;
    for (size_t i = 0; i < count; i++)
        scatter_add(values[i] ? series->winning : series->losing, first + i, values[i]);
    return true;
}

static enum outcome visit_values(struct app *app, const char *game, const struct axis *heaps,
                                 sprague_values_fn *visit, void *data) {
    if (!give_time_left(app))
        return PAST_LIMIT;
    return outcome_of(
        app, sprague_heap_sequence(app->solver, game, heaps->first, heaps->last, visit, data));
}

/* The solver keeps the values, so reading them twice costs less than keeping a copy. */
static enum outcome fit_values(struct app *app, const char *game, struct figure *figure) {
    struct range range = {.least = UINT64_MAX};
    const enum outcome outcome = visit_values(app, game, &figure->x, widen_range, &range);
    const bool far_from_zero = range.least > range.most / 2;
    figure->y = (struct axis){"Grundy value", far_from_zero ? range.least : 0, range.most, HEIGHT};
    return outcome;
}

static enum outcome draw_values(struct app *app, const char *game, struct figure *figure) {
    struct series series = {scatter_new(figure), scatter_new(figure)};
    const enum outcome outcome = series.winning && series.losing
                                     ? visit_values(app, game, &figure->x, add_points, &series)
                                     : out_of_memory();
    if (outcome == DONE) {
        scatter_draw(series.winning, "winning heaps");
        scatter_draw_flat(series.losing, VERMILION, "losing heaps, of value 0");
    }
    free(series.winning);
    free(series.losing);
    return outcome;
}

/* Where a heap's cell starts, within the axis. */
static double edge_of(const struct axis *x, uint64_t heap) {
    if (heap > x->last)
        return x->length;
    return heap > x->first ? (double)(heap - x->first) * axis_cell(x) : 0;
}

/* Shades what shows of `count` heaps, unless that is too narrow to see. */
static void draw_band(struct figure *figure, uint64_t first, uint64_t count, const char *colour,
                      const char *meaning) {
    const double left = edge_of(&figure->x, first);
    const double width = edge_of(&figure->x, first + count) - left;
    if (width < LEAST_BAND)
        return;
    svg_box(figure->data, (struct box){left, 0, width, figure->y.length}, colour);
    legend_add(&figure->marks, (struct mark){SQUARE, colour}, meaning);
}

/* Rules a line where each period starts; where they would crowd, only where the first does. */
static void draw_starts(struct figure *figure, sprague_period period) {
    const struct axis *x = &figure->x;
    const bool crowded = (double)period.period * axis_cell(x) < LEAST_PERIOD_WIDTH;
    uint64_t heap = period.preperiod;
    if (heap < x->first)
        heap += (x->first - heap + period.period - 1) / period.period * period.period;
    if (heap > x->last || (crowded && heap != period.preperiod))
        return;
    const struct mark rule = {RULE, "#a8a8a8"};
    do
        svg_mark(figure->data, (struct point){edge_of(x, heap), figure->y.length / 2},
                 figure->y.length, rule);
    while (!crowded && (heap += period.period) <= x->last);
    legend_add(&figure->marks, rule, crowded ? "first period starts" : "a period starts");
}

static void draw_period(struct figure *figure, sprague_period period) {
    phrase_add(&figure->note, "Proved: preperiod %s, period %s",
               phrase_of_number(period.preperiod).text, phrase_of_number(period.period).text);
    if (period.saltus)
        phrase_add(&figure->note, ", saltus %s", phrase_of_number(period.saltus).text);
    draw_band(figure, 0, period.preperiod, PALE_GREY, "preperiod");
    draw_band(figure, period.preperiod, period.period, PALE_YELLOW, "first period");
    draw_starts(figure, period);
}

static enum outcome mark_period(struct app *app, const char *game, struct figure *figure) {
    uint64_t limit = figure->x.last > LEAST_LOOK ? figure->x.last : LEAST_LOOK;
    if (has_option(app, OPTION_LIMIT))
        limit = app->number[OPTION_LIMIT];
    if (!give_time_left(app))
        return PAST_LIMIT;
    sprague_period period;
    const sprague_status status = sprague_heap_period(app->solver, game, limit, &period);
    /* Bad input here is a user's own game, for which there is no theorem. */
    if (status == SPRAGUE_BAD_INPUT || (status == SPRAGUE_LIMIT && !time_is_up(app))) {
        phrase_add(&figure->note, "No period was proved");
        return DONE;
    }
    CHECK(app, status);
    draw_period(figure, period);
    return DONE;
}

enum outcome draw_heaps(struct app *app, const struct subject *subject, struct figure *figure) {
    figure->x = (struct axis){"heap size", app->number[OPTION_FROM], subject->number[0], WIDTH};
    if (figure->x.first <= figure->x.last && figure->x.last - figure->x.first > MOST_HEAPS) {
        say("a picture spans at most 10^9 heaps; --from K starts later");
        return PAST_LIMIT;
    }
    phrase_add(&figure->title, "%s: values by heap size", subject->name.text);
    enum outcome outcome = fit_values(app, subject->game, figure);
    if (outcome == DONE)
        outcome = mark_period(app, subject->game, figure);
    return outcome == DONE ? draw_values(app, subject->game, figure) : outcome;
}
