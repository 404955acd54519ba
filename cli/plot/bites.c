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
static const double LEAST_SQUARE = 10;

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
    const enum outcome outcome = board_read(&board, subject, LONGEST_SIDE, figure);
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

static enum outcome value_bite(struct app *app, const sprague_position *position, sprague_bite bite,
                               struct tiles *tiles) {
    if (!give_time_left(app))
        return PAST_LIMIT;
    struct phrase typed = {0};
    phrase_add(&typed, "%" PRIu64 " %" PRIu64, bite.row, bite.column);
    sprague_move move;
    sprague_position *after = NULL;
    CHECK(app, sprague_parse_move(app->solver, position, typed.text, &move));
    CHECK(app, sprague_apply(app->solver, position, &move, &after));
    uint64_t value = 0;
    const sprague_status status = sprague_value(app->solver, after, &value);
    sprague_position_free(after);
    tiles_set(tiles, bite.column, bite.row, value);
    return outcome_of(app, status);
}

enum outcome draw_bite_values(struct app *app, const struct subject *subject,
                              struct figure *figure) {
    struct board board;
    enum outcome outcome = board_read(&board, subject, MOST_TILES, figure);
    if (outcome != DONE)
        return outcome;
    /* The whole comes first, since its table then serves every bite. */
    uint64_t value = 0;
    CHECK(app, sprague_value(app->solver, subject->position, &value));
    struct tiles tiles = {0};
    for (uint64_t row = 1; row <= board.rows; row++)
        for (uint64_t column = row == 1 ? 2 : 1; column <= board.length[row]; column++)
            if ((outcome = value_bite(app, subject->position, (sprague_bite){row, column},
                                      &tiles)) != DONE)
                return outcome;
    phrase_add(&figure->title, "Chomp %s", subject->rest);
    phrase_add(&figure->note, "The value that each bite leaves; the whole has value %" PRIu64,
               value);
    tiles_draw(&tiles, figure, "a winning bite");
    mark_poison(figure, tiles_side(figure));
    return DONE;
}
