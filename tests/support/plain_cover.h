/* Any game in which a move needs some cells and clears some, solved by a mex over every subset of
 * the cells. Cram and posets are such games. */
#ifndef SPRAGUE_TESTS_PLAIN_COVER_H
#define SPRAGUE_TESTS_PLAIN_COVER_H

#include "support/support.h"

enum { MOST_COVER_MOVES = 100 };

struct cover_game {
    unsigned moves;
    struct cover_move {
        uint32_t needs, clears;
        char text[24];
    } move[MOST_COVER_MOVES];
};

/* Checks the solver's value and moves in both kinds of play, alone and beside a Nim heap. Then
 * plays a random game, and checks each position after reading it back. */
void check_cover_game(sprague_solver *solver, const struct cover_game *game, uint32_t cells,
                      const char *text);

#endif
