/* A count in the making, for games that work it out in numbers of any size. */
#ifndef SPRAGUE_THEORY_TALLY_H
#define SPRAGUE_THEORY_TALLY_H

#include <gmp.h>

#include "theory/count.h"

struct tally {
    struct job *job;
    uint64_t modulus; /* 0 for none */

    /* partial[i] is a product of 2^i factors where bit i of `factors` is set, so that numbers of
     * like size are multiplied and a million factors take little longer than their result. */
    mpz_t partial[64];
    uint64_t factors;
    double digits;
};

/* GMP can be neither cancelled nor refused memory, so a game asks before it works with `numbers`
 * numbers of this many decimal digits. */
sprague_status tally_expect(struct tally *tally, double digits, double numbers);

/* Spoils the factor. */
sprague_status tally_multiply(struct tally *tally, mpz_t factor);

#endif
