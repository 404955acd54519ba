/* Weighs a sweep before it starts: which way to turn the shape, how to cut it up, and whether it
 * will fit. */
#ifndef SPRAGUE_CHOMP_BUDGET_H
#define SPRAGUE_CHOMP_BUDGET_H

#include "chomp/plan.h"
#include "chomp/shape.h"

/* Ranks take 8 bytes a square, and are built before the positions can be counted. */
enum { MOST_SWEPT_SQUARES = 1 << 24 };

/* Roughly how many positions a bar has, as a power of ten. */
double bar_digits(uint64_t rows, uint64_t columns);

/* Ranks the shape, or its transpose if that is cheaper to sweep, and says which in `turned`. */
sprague_status budget_rank(struct job *job, struct shape shape, struct ranks *ranks, bool *turned);

/* Values take many passes, on one rank and in memory. Losers take one, which a cluster shares. */
enum purpose { FOR_LOSERS, FOR_STORED_LOSERS, FOR_VALUES };

/* Roughly what the shape's losing positions take. */
double budget_list_bytes(struct shape shape, uint64_t positions);

/* Chooses a grain, or only the threads if it has a head already. Refuses if none would fit. */
sprague_status budget_grain(struct job *job, struct shape shape, const struct ranks *ranks,
                            enum purpose purpose, struct grain *grain);

#endif
