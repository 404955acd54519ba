/* Checks a Chomp proof from the rules alone. It uses the C library, and nothing of the solver's.
 * docs/proofs.md has the format, and examples/check.c makes this a program of its own. */
#ifndef SPRAGUE_CHECKER_CHECKER_H
#define SPRAGUE_CHECKER_CHECKER_H

#include <stdint.h>
#include <stdio.h>

enum { PROOF_MOST_ROWS = 1 << 14, PROOF_MOST_SQUARES = 1 << 24 };

/* What the caller lends. Either function can stop the check, by giving null or false. */
struct proof_host {
    void *(*allocate)(void *data, uint64_t count, size_t size); /* zeroed */
    void (*release)(void *block);                               /* takes null too */
    bool (*go_on)(void *data, double fraction_done);
    void *data;
};

/* What a proof says of its board. */
struct proof_claim {
    bool misere;
    bool turned; /* whether the rows here are the columns of the position as it was asked */
    uint32_t rows;
    uint32_t length[PROOF_MOST_ROWS];
    uint32_t winning_column[PROOF_MOST_ROWS]; /* from 1; or 0 if no bite in the row wins */

    char flaw[200]; /* why it does not hold; empty if it does, or if the host stopped the check */
};

/* Fills in a zeroed claim, and returns whether the file proves it. */
bool proof_holds(FILE *file, struct proof_host host, struct proof_claim *claim);

#endif
