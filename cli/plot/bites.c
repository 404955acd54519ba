/* A Chomp position, with its winning bites or with the value that each bite leaves. */
#include <inttypes.h>
#include <math.h>

#include "plot/board.h"
#include "plot/tiles.h"

#define CHOCOLATE "#5d3420"
#define CHOCOLATE_TOP "#7a482c"
#define EATEN "#bc987e"

static const struct mark POISON = {CROSS, INK}, WINNING = {STAR, ORANGE};

/* Smaller squares are not drawn one by one, and marks shrink no further. */
static constexpr double LEAST_SQUARE = 10;

static struct point lower_left(const struct figure *figure, uint64_t column, uint64_t row) {
    return (struct point){(double)(column - 1) * axis_cell(&figure->x),
                          figure->y.length - (double)(row - 1) * axis_cell(&figure->y)};
}

/* Draws the staircase around all that a bite takes. */
static void draw_outline(const struct figure *figure, const struct board *board, sprague_bite bite,
                         const char *attributes) {
    const struct point start = lower_left(figure, bite.column, bite.row);
    fprintf(figure->data, "<path %s d=\"M%.1f %.1f", attributes, start.x, start.y);
    for (uint64_t row = bite.row; row <= board->rows && board->length[row] >= bite.column; row++) {
        const struct point corner = lower_left(figure, board->length[row] + 1, row + 1);
        if (row == board->rows || board->length[row + 1] < board->length[row])
            fprintf(figure->data, "H%.1fV%.1f", corner.x, corner.y);
    }
    fprintf(figure->data, "H%.1fz\"/>\n", start.x);
}

static void draw_chocolate(const struct figure *figure, const struct board *board) {
    const double width = axis_cell(&figure->x);
    const double height = axis_cell(&figure->y);
    const double groove = 0.2 * figure_cell_side(figure);
    draw_outline(figure, board, (sprague_bite){1, 1}, "fill=\"" CHOCOLATE "\"");
    if (figure_cell_side(figure) < LEAST_SQUARE)
        return;
    for (uint64_t row = 1; row <= board->rows; row++)
        for (uint64_t column = 1; column <= board->length[row]; column++)
            svg_box(figure->data,
                    box_around(figure_point(figure, column, row), width - groove, height - groove),
                    CHOCOLATE_TOP);
}

static void mark_poison(struct figure *figure, double size) {
    svg_mark(figure->data, figure_point(figure, 1, 1), size, POISON);
    legend_add(&figure->marks, POISON, "poison");
}

static void mark_bites(struct figure *figure, const struct board *board,
                       const sprague_solution *solution, double size) {
    const sprague_move *end = solution->moves + solution->move_count;
    for (const sprague_move *move = solution->moves; move < end; move++)
        draw_outline(figure, board, (sprague_bite){move->row, move->column},
                     "fill=\"#ffe9d0\" fill-opacity=\"0.5\"");
    for (const sprague_move *move = solution->moves; move < end; move++) {
        draw_outline(figure, board, (sprague_bite){move->row, move->column},
                     "fill=\"none\" stroke=\"" INK "\" stroke-width=\"1.5\"");
        svg_mark(figure->data, figure_point(figure, move->column, move->row), size, WINNING);
    }
    legend_add(&figure->marks, WINNING, "winning bite");
    legend_add(&figure->marks, (struct mark){SQUARE, EATEN}, "what it takes");
}

static void note_winner(struct figure *figure, const sprague_solution *solution) {
    phrase_add(&figure->note, "The %s player wins", solution->first_wins ? "first" : "second");
    for (size_t i = 0; i < solution->move_count; i++)
        phrase_add(&figure->note, "%s row %" PRIu64 ", column %" PRIu64, i ? " or" : " at",
                   solution->moves[i].row, solution->moves[i].column);
}

enum outcome draw_bites(struct app *app, const struct subject *subject, struct figure *figure) {
    struct board board;
    const enum outcome outcome = board_read(app, &board, subject, LONGEST_SIDE, figure);
    if (outcome != DONE)
        return outcome;
    sprague_solution solution;
    CHECK(app, sprague_solve(app->solver, subject->position, &solution));
    phrase_add(&figure->title, "Chomp %s", subject->rest);
    note_winner(figure, &solution);
    figure_fit_cells(figure, 0);
    const double size = fmax(0.8 * figure_cell_side(figure), LEAST_SQUARE);
    draw_chocolate(figure, &board);
    mark_poison(figure, size);
    if (solution.move_count > 0)
        mark_bites(figure, &board, &solution, size);
    return DONE;
}

struct bite_values {
    struct tiles tiles;
    uint64_t value[MOST_TILES * MOST_TILES];
    size_t count;
};

static bool keep_value(void *data, sprague_bite bite, uint64_t value) {
    struct bite_values *values = data;
    tiles_set(&values->tiles, bite.column, bite.row, value);
    values->value[values->count++] = value;
    return true;
}

enum outcome draw_bite_values(struct app *app, const struct subject *subject,
                              struct figure *figure) {
    struct board board;
    const enum outcome outcome = board_read(app, &board, subject, MOST_TILES, figure);
    if (outcome != DONE)
        return outcome;
    struct bite_values values = {};
    CHECK(app, sprague_chomp_bite_values(app->solver, subject->position, keep_value, &values));
    const uint64_t value =
        values.count ? sprague_mex(values.value, values.count) : has_option(app, OPTION_MISERE);
    phrase_add(&figure->title, "Chomp %s", subject->rest);
    phrase_add(&figure->note, "The value that each bite leaves; the whole has value %" PRIu64,
               value);
    tiles_draw(&values.tiles, figure, "a winning bite");
    mark_poison(figure, tiles_side(figure));
    return DONE;
}
