#include "plot/axis.h"

#include <math.h>

#include "plot/svg.h"
#include "plot/text.h"

/* Outwards from the data: a gap, the line, its ticks, their labels, and the axis's name. */
static constexpr double GAP = 7;
static constexpr double TICK = 5;
static constexpr double LABEL_GAP = 4;
static constexpr double LABEL_SIZE = 12;
static constexpr double NAME_GAP = 8;
static constexpr double NAME_SIZE = 14;

/* Where not every number can have a tick, they stand at least this far apart. */
static constexpr double TICK_SPACING = 36;

uint64_t next_round_number(uint64_t number) {
    uint64_t digit = number;
    while (digit >= 10)
        digit /= 10;
    return digit == 2 ? number / 2 * 5 : number * 2;
}

static double label_width(const struct axis *axis) {
    return text_width(phrase_of_number(axis->last).text, LABEL_SIZE);
}

static uint64_t tick_step(const struct axis *axis, double label_room) {
    uint64_t step = 1;
    while ((double)step * axis_cell(axis) < (step == 1 ? label_room : label_room + TICK_SPACING))
        step = next_round_number(step);
    return step;
}

static uint64_t first_tick(const struct axis *axis, uint64_t step) {
    return (axis->first + step - 1) / step * step;
}

struct margins axes_margins(const struct axis *x, const struct axis *y) {
    const double fixed = GAP + TICK + LABEL_GAP + NAME_GAP + NAME_SIZE;
    const double overhang = label_width(x) / 2;
    return (struct margins){.left = ceil(fmax(fixed + label_width(y), overhang)),
                            .right = ceil(overhang),
                            .bottom = fixed + LABEL_SIZE};
}

static void draw_across(FILE *out, const struct axis *x, double level) {
    const double labels = level + TICK + LABEL_GAP + LABEL_SIZE / 2;
    const uint64_t step = tick_step(x, label_width(x) + 8);
    svg_line(out, (struct point){0, level}, (struct point){x->length, level}, GREY);
    for (uint64_t number = first_tick(x, step); number <= x->last; number += step) {
        const double at = axis_place(x, number);
        svg_line(out, (struct point){at, level}, (struct point){at, level + TICK}, GREY);
        svg_text(out, (struct point){at, labels}, (struct type){LABEL_SIZE, MIDDLE, INK},
                 phrase_of_number(number).text);
    }
    svg_text(out, (struct point){x->length / 2, labels + NAME_GAP + (LABEL_SIZE + NAME_SIZE) / 2},
             (struct type){NAME_SIZE, MIDDLE, INK}, x->name);
}

static void draw_up(FILE *out, const struct axis *y) {
    const double labels = -GAP - TICK - LABEL_GAP;
    const uint64_t step = tick_step(y, LABEL_SIZE + 8);
    svg_line(out, (struct point){-GAP, 0}, (struct point){-GAP, y->length}, GREY);
    for (uint64_t number = first_tick(y, step); number <= y->last; number += step) {
        const double at = y->length - axis_place(y, number);
        svg_line(out, (struct point){-GAP, at}, (struct point){-GAP - TICK, at}, GREY);
        svg_text(out, (struct point){labels, at}, (struct type){LABEL_SIZE, END, INK},
                 phrase_of_number(number).text);
    }
    fputs("<g transform=\"rotate(-90)\">", out);
    svg_text(out,
             (struct point){-y->length / 2, labels - label_width(y) - NAME_GAP - NAME_SIZE / 2},
             (struct type){NAME_SIZE, MIDDLE, INK}, y->name);
    svg_end_group(out);
}

void axes_draw(FILE *out, const struct axis *x, const struct axis *y) {
    draw_across(out, x, y->length + GAP);
    draw_up(out, y);
}
