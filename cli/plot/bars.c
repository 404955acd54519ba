/* The map of the full bars that fit in a Chomp position, with their winning bites or values. */
#include <inttypes.h>

#include "plot/board.h"
#include "plot/tiles.h"

#define PALE_BLUE "#dfeaf5"

enum { LONGEST_MAP = 200 };

static constexpr double LEAST_SIDE = 16;

struct map {
    struct figure *figure;
    uint64_t bars, several, none;
};

static enum outcome begin_map(const struct app *app, const struct subject *subject,
                              uint32_t longest, struct figure *figure) {
    struct board board;
    const enum outcome outcome = board_read(app, &board, subject, longest, figure);
    figure->x.name = "columns";
    figure->y.name = "rows";
    phrase_add(&figure->title, "Chomp bars up to %s", subject->rest);
    return outcome;
}

static struct phrase describe(const sprague_bar *bar) {
    struct phrase tip = {};
    phrase_add(&tip, "%" PRIu64 "x%" PRIu64 ":%s", bar->rows, bar->columns,
               bar->move_count ? "" : " none");
    for (size_t i = 0; i < bar->move_count; i++)
        phrase_add(&tip, " %" PRIu64 ",%" PRIu64, bar->moves[i].row, bar->moves[i].column);
    return tip;
}

/* The part of a bar's miniature that a bite takes. */
static struct box bitten_part(struct box whole, const sprague_bar *bar, sprague_bite bite) {
    const double kept = whole.width * (double)(bite.column - 1) / (double)bar->columns;
    const double below = whole.height * (double)(bite.row - 1) / (double)bar->rows;
    return (struct box){whole.x + kept, whole.y, whole.width - kept, whole.height - below};
}

static bool draw_miniature(void *data, const sprague_bar *bar) {
    struct map *map = data;
    FILE *out = map->figure->data;
    const bool several = bar->move_count > 1;
    const double side = 0.86 * figure_cell_side(map->figure);
    const struct box whole =
        box_around(figure_point(map->figure, bar->columns, bar->rows), side, side);
    svg_begin_tip(out, describe(bar).text);
    svg_box(out, whole, several ? ORANGE : bar->move_count ? PALE_BLUE : GREY);
    for (size_t i = 0; i < bar->move_count; i++)
        svg_box(out, bitten_part(whole, bar, bar->moves[i]), several ? INK : BLUE);
    svg_end_group(out);
    map->bars++;
    map->several += several;
    map->none += bar->move_count == 0;
    return true;
}

enum outcome draw_bars(struct app *app, const struct subject *subject, struct figure *figure) {
    const enum outcome outcome = begin_map(app, subject, LONGEST_MAP, figure);
    if (outcome != DONE)
        return outcome;
    figure_fit_cells(figure, LEAST_SIDE);
    struct map map = {.figure = figure};
    CHECK(app, sprague_chomp_table(app->solver, subject->position, false, draw_miniature, &map));
    phrase_add(&figure->note,
               "Each square is one bar, stretched to fit, with its poison at the bottom left");
    legend_add(&figure->marks, (struct mark){SQUARE, BLUE}, "what the only winning bite takes");
    if (map.several)
        phrase_add(
            legend_add(&figure->marks, (struct mark){SQUARE, ORANGE}, "several winning bites"),
            ", in black (%" PRIu64 " of %" PRIu64 " bars)", map.several, map.bars);
    if (map.none)
        legend_add(&figure->marks, (struct mark){SQUARE, GREY}, "no winning bite");
    return DONE;
}

static bool keep_value(void *tiles, const sprague_bar *bar) {
    tiles_set(tiles, bar->columns, bar->rows, bar->value);
    return true;
}

enum outcome draw_bar_values(struct app *app, const struct subject *subject,
                             struct figure *figure) {
    const enum outcome outcome = begin_map(app, subject, MOST_TILES, figure);
    if (outcome != DONE)
        return outcome;
    struct tiles tiles = {};
    CHECK(app, sprague_chomp_table(app->solver, subject->position, true, keep_value, &tiles));
    phrase_add(&figure->note, "The value of each full bar");
    tiles_draw(&tiles, figure, "the second player wins");
    return DONE;
}
