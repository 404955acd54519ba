#include "plot/figure.h"

#include <math.h>
#include <stdlib.h>

static constexpr double BORDER = 16;
static constexpr double TITLE_SIZE = 18;
static constexpr double NOTE_SIZE = 13;
static constexpr double LEGEND_GAP = 10;

/* From the top of the page. */
static constexpr double TITLE_LEVEL = 25;
static constexpr double NOTE_LEVEL = 49;
static constexpr double DATA_LEVEL = 74;

/* A long heading widens a narrow page, but only this far. */
static constexpr double WIDEST_HEADING = 720;

/* Cells fill this much unless they would pass their largest side. */
static constexpr double USUAL_WIDTH = 720;
static constexpr double USUAL_HEIGHT = 600;
static constexpr double LARGEST_SIDE = 40;
static constexpr double SHORTEST_AXIS = 120;

bool figure_open(struct figure *figure) {
    text_use_utf8();
    *figure = (struct figure){};
    figure->data = open_memstream(&figure->drawn, &figure->drawn_size);
    return figure->data != nullptr;
}

void figure_close(struct figure *figure) {
    fclose(figure->data);
    free(figure->drawn);
}

static void fit_axis(struct axis *axis, double side) {
    const double count = (double)axis_count(axis);
    axis->length = fmax(count * side, fmin(count * LARGEST_SIDE, SHORTEST_AXIS));
}

void figure_fit_cells(struct figure *figure, double least_side) {
    const double filling = fmin(USUAL_WIDTH / (double)axis_count(&figure->x),
                                USUAL_HEIGHT / (double)axis_count(&figure->y));
    const double side = fmax(fmin(filling, LARGEST_SIDE), least_side);
    fit_axis(&figure->x, side);
    fit_axis(&figure->y, side);
}

double figure_cell_side(const struct figure *figure) {
    return fmin(axis_cell(&figure->x), axis_cell(&figure->y));
}

/* The width that the data and each piece of text need. */
static double content_width(const struct figure *figure) {
    const double heading =
        fmax(text_width(figure->title.text, TITLE_SIZE), text_width(figure->note.text, NOTE_SIZE));
    const double keys =
        fmax(legend_least_width(&figure->marks), legend_least_width(&figure->scale));
    return fmax(fmax(figure->x.length, keys), fmin(heading, WIDEST_HEADING));
}

static void write_heading(const struct figure *figure, FILE *out, double left, double width) {
    svg_text(out, (struct point){left, TITLE_LEVEL}, (struct type){TITLE_SIZE, START, INK},
             phrase_shortened(figure->title, TITLE_SIZE, width).text);
    svg_text(out, (struct point){left, NOTE_LEVEL}, (struct type){NOTE_SIZE, START, GREY},
             phrase_shortened(figure->note, NOTE_SIZE, width).text);
}

bool figure_write(struct figure *figure, FILE *out) {
    if (fflush(figure->data) != 0 || ferror(figure->data))
        return false;
    const struct margins margins = axes_margins(&figure->x, &figure->y);
    const double left = BORDER + margins.left;
    const double width = content_width(figure);
    const double marks_level = DATA_LEVEL + figure->y.length + margins.bottom + LEGEND_GAP;
    const double scale_level = marks_level + legend_height(&figure->marks, width);
    const double bottom = scale_level + legend_height(&figure->scale, width);

    svg_begin(out, ceil(left + width + margins.right + BORDER), ceil(bottom + BORDER),
              figure->title.text);
    write_heading(figure, out, left, width);
    fprintf(out, "<g transform=\"translate(%.0f %.0f)\">\n", left, DATA_LEVEL);
    fwrite(figure->drawn, 1, figure->drawn_size, out);
    axes_draw(out, &figure->x, &figure->y);
    svg_end_group(out);
    legend_draw(out, &figure->marks, (struct point){left, marks_level}, width);
    legend_draw(out, &figure->scale, (struct point){left, scale_level}, width);
    svg_end(out);
    return true;
}
