/* The rows of a Chomp position. */
#ifndef SPRAGUE_CLI_PLOT_BOARD_H
#define SPRAGUE_CLI_PLOT_BOARD_H

#include "plot/pictures.h"

enum { LONGEST_SIDE = 10000 };

struct board {
    uint32_t rows;
    uint32_t length[LONGEST_SIDE + 1]; /* of each row, from 1 */
};

/* Reads the subject, and sets the figure's axes to its columns and rows. A side that is longer than
 * `longest` is past the picture's limit. */
enum outcome board_read(const struct app *app, struct board *board, const struct subject *subject,
                        uint32_t longest, struct figure *figure);

#endif
