/* Compares the Chomp solver with brute force, and steers it to the path under test. */
#ifndef SPRAGUE_TESTS_CHOMP_CHECKS_H
#define SPRAGUE_TESTS_CHOMP_CHECKS_H

#include "chomp/chomp.h"
#include "support/plain_chomp.h"
#include "support/support.h"

struct trial {
    sprague_solver *solver;
    bool misere;
    uint64_t losing;
};

struct chomp *chomp_in(sprague_solver *solver);

/* Drops the solver's tables, and has it sweep with this grain from now on, unless it is null. */
void force_grain(sprague_solver *solver, const struct grain *grain);

struct board read_board(const char *text);

/* Checks the losing positions, the winning moves and the value. */
void check_board(sprague_solver *solver, struct board board, bool misere);

/* A visitor for tables. It takes a trial, and counts the bars in `losing`. */
bool check_bar(void *data, const sprague_bar *bar);

#endif
