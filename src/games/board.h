/* Cram's boards as the searches see them: each is connected, trimmed, and turned one fixed way. */
#ifndef SPRAGUE_GAMES_BOARD_H
#define SPRAGUE_GAMES_BOARD_H

#include "base/bits.h"
#include "theory/options.h"

enum { BOARD_WIDTH = 64, BOARD_LINES = 256 };

/* A word for each line, with a one for each free cell:
 *
 *   . . o      line 0   011
 *   o . .      line 1   110
 */
struct board {
    const uint64_t *line;
    size_t lines;
};

static inline uint64_t board_cells(struct board board) {
    uint64_t cells = 0;
    for (size_t i = 0; i < board.lines; i++)
        cells += count_bits(board.line[i]);
    return cells;
}

/* Adds a board's regions to an option, and leaves that open. */
sprague_status board_add_parts(struct options *options, struct board board);

/* Adds an option for each domino that fits. */
sprague_status board_add_options(struct options *options, struct board board);

#endif
