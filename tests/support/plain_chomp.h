/* Chomp by brute force, from the rules alone. It shares no code with the solver. */
#ifndef SPRAGUE_TESTS_PLAIN_CHOMP_H
#define SPRAGUE_TESTS_PLAIN_CHOMP_H

/* The first row's length and the number of rows may add up to 63. */
enum { PLAIN_ROWS = 62 };

struct board {
    unsigned length[PLAIN_ROWS + 1]; /* zeros above the top */
};

struct board plain_random_board(unsigned most_rows, unsigned most_columns);

/* Rows and columns count from 0. */
struct board plain_bite(struct board board, unsigned row, unsigned column);

unsigned plain_value(struct board board, bool misere);

/* The board as "5/5/3/0", and its winning bites as "1 4;2 3;". Each lasts until its next call. */
const char *plain_text(struct board board);
const char *plain_moves(struct board board, bool misere);

/* Visits every position inside a board but the empty one. */
void plain_each_inside(struct board board, void (*visit)(struct board inside, void *data),
                       void *data);

#endif
