#include "chomp/theorems.h"

#include "base/numbers.h"

bool shape_is_hook(struct shape shape) {
    return shape_row(shape, 2) <= 1;
}

static uint64_t hook_value(struct shape shape) {
    return (shape_width(shape) - 1) ^ (shape_height(shape) - 1);
}

size_t hook_bites_to(struct shape shape, uint64_t value, sprague_bite bites[static 2]) {
    const uint64_t across = shape_width(shape) - 1;
    const uint64_t up = shape_height(shape) - 1;
    size_t count = 0;
    if ((value ^ up) < across)
        bites[count++] = (sprague_bite){.row = 1, .column = (value ^ up) + 2};
    if ((value ^ across) < up)
        bites[count++] = (sprague_bite){.row = (value ^ across) + 2, .column = 1};
    return count;
}

/* Two rows lose exactly when the lower is one longer. */
static size_t two_row_bites(uint64_t lower, uint64_t upper, sprague_bite *bite) {
    *bite = lower == upper ? (sprague_bite){.row = 2, .column = upper}
                           : (sprague_bite){.row = 1, .column = upper + 2};
    return lower != upper + 1;
}

/* From Xinyu Sun, "The Sprague-Grundy function for Chomp". */
static uint64_t two_row_value(uint64_t lower, uint64_t upper) {
    const uint64_t step = lower - upper;
    const uint64_t half = divide_up(upper, 2);
    return step % 2 == 0 ? lower - 1 + half : min_u64(lower - 1 - half, step / 2 * 3);
}

bool theorem_value(struct shape shape, uint64_t *value) {
    if (shape_is_hook(shape))
        *value = hook_value(shape);
    else if (shape_height(shape) == 2)
        *value = two_row_value(shape_width(shape), shape_row(shape, 2));
    else if (shape_width(shape) == 2)
        *value = two_row_value(shape_height(shape), shape.run[0].rows);
    else
        return false;
    return *value <= INT64_MAX;
}

bool theorem_winning_bites(struct shape shape, sprague_bite bites[static 2], size_t *count) {
    const uint64_t height = shape_height(shape);
    if (shape_is_hook(shape)) {
        *count = hook_bites_to(shape, 0, bites);
    } else if (height == 2) {
        *count = two_row_bites(shape_width(shape), shape_row(shape, 2), bites);
    } else if (shape_width(shape) == 2) {
        *count = two_row_bites(height, shape.run[0].rows, bites);
        bites[0] = (sprague_bite){.row = bites[0].column, .column = bites[0].row};
    } else if (shape.runs == 1 && shape_width(shape) == height) {
        /* This leaves a hook with equal arms. After any other bite, the reply does. */
        bites[0] = (sprague_bite){.row = 2, .column = 2};
        *count = 1;
    } else {
        return false;
    }
    return true;
}
