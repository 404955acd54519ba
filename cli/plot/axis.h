/* An axis of whole numbers. Each has an equal cell of the length, and stands at its centre. */
#ifndef SPRAGUE_CLI_PLOT_AXIS_H
#define SPRAGUE_CLI_PLOT_AXIS_H

#include <stdint.h>
#include <stdio.h>

struct axis {
    const char *name;
    uint64_t first, last;
    double length;
};

static inline uint64_t axis_count(const struct axis *axis) {
    return axis->last - axis->first + 1;
}

static inline double axis_cell(const struct axis *axis) {
    return axis->length / (double)axis_count(axis);
}

/* How far along a number stands. Subtracting first keeps it exact past 2^53. */
static inline double axis_place(const struct axis *axis, uint64_t number) {
    return ((double)(number - axis->first) + 0.5) * axis_cell(axis);
}

/* How far the drawn axes reach outside the data. */
struct margins {
    double left, right, bottom;
};

struct margins axes_margins(const struct axis *x, const struct axis *y);

/* Draws them with ticks and names, for data whose top left corner is the origin. */
void axes_draw(FILE *out, const struct axis *x, const struct axis *y);

/* The number after this one in 1, 2, 5, 10, 20, 50... */
uint64_t next_round_number(uint64_t number);

#endif
