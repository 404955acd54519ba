/* Minimax over a whole sum, from the rules alone: no xor, no forms, and no code of the solver's. */
#ifndef SPRAGUE_TESTS_PLAIN_SUM_H
#define SPRAGUE_TESTS_PLAIN_SUM_H

#include <stdint.h>

#include "support/plain_chomp.h"

enum { PLAIN_NODES = 10, PLAIN_PIECES = 24, PLAIN_PARTS = 3 };

enum plain_kind { PLAIN_NIM, PLAIN_CHOMP, PLAIN_GRAPH, PLAIN_OCTAL };

struct plain_part {
    enum plain_kind kind;
    char name[64];
    bool edge[PLAIN_NODES][PLAIN_NODES]; /* a graph's, whose nodes are n0 to n9 */
    unsigned digit[4];                   /* a code's, from the one before the point */
};

/* A heap or a node is its `number`. A bar of up to four rows has a row in each byte. */
struct plain_piece {
    uint32_t part, number;
};

struct plain_sum {
    const struct plain_part *part;
    unsigned pieces;
    struct plain_piece piece[PLAIN_PIECES];
};

/* Forgets all values. Call it whenever the parts change. */
void plain_sum_reset();

unsigned plain_sum_value(const struct plain_sum *sum, bool misere);

/* The sum's notation, and its winning moves as "part 1: 2 2;". Each lasts until its next call. */
const char *plain_sum_text(const struct plain_sum *sum);
const char *plain_sum_moves(const struct plain_sum *sum, bool misere);

#endif
