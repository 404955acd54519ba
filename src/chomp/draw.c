#include "chomp/draw.h"

#include <inttypes.h>

/* Past these sizes a drawing would not fit a screen. Wide bars are drawn closer together. */
enum { MOST_ROWS = 60, MOST_COLUMNS = 76, MOST_SPACED_COLUMNS = 25 };

static void draw_square(sprague_bite square, struct marks marks, struct text *out) {
    bool winning = false;
    for (size_t i = 0; i < marks.count; i++)
        winning |= marks.winning[i].row == square.row && marks.winning[i].column == square.column;
    if (winning)
        text_coloured(out, "*", marks.colour ? GREEN : PLAIN);
    else if (square.row == 1 && square.column == 1)
        text_coloured(out, "P", marks.colour ? RED : PLAIN);
    else
        text_coloured(out, "#", marks.colour ? BROWN : PLAIN);
}

static void draw_column_numbers(uint64_t width, bool spaced, struct text *out) {
    const uint64_t step = spaced ? 1 : 5;
    text_add(out, spaced ? "  " : "   ");
    for (uint64_t column = step; column <= width; column += step)
        text_format(out, "%*" PRIu64, spaced ? 3 : 5, column);
    text_add(out, "\n");
}

void shape_draw(struct shape shape, struct marks marks, struct text *out) {
    if (shape_height(shape) > MOST_ROWS || shape_width(shape) > MOST_COLUMNS)
        return;
    const bool spaced = shape_width(shape) <= MOST_SPACED_COLUMNS;
    for (uint64_t row = shape_height(shape); row > 0; row--) {
        text_format(out, "%2" PRIu64 "%s", row, spaced ? "" : " ");
        for (uint64_t column = 1; column <= shape_row(shape, row); column++) {
            text_add(out, spaced ? "  " : "");
            draw_square((sprague_bite){row, column}, marks, out);
        }
        text_add(out, "\n");
    }
    draw_column_numbers(shape_width(shape), spaced, out);
    text_add(out, marks.count ? "P is the poison, and * a winning bite.\n" : "P is the poison.\n");
}
