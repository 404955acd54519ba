/* Weighs a sweep before it starts: which way to turn the shape, how to cut it up, and whether it
 * will fit. */
#ifndef SPRAGUE_CHOMP_BUDGET_H
#define SPRAGUE_CHOMP_BUDGET_H

#include "chomp/plan.h"
#include "chomp/shape.h"

/* Roughly how many positions a bar has, as a power of ten. */
double bar_digits(uint64_t rows, uint64_t columns);

/* Ranks the shape, or its transpose if that is cheaper to sweep, and says which in `turned`. */
sprague_status budget_rank(struct job *job, struct shape shape, struct ranks *ranks, bool *turned);

/* Chooses a grain for one pass, or for the many that `values` take. Refuses if none would fit. */
sprague_status budget_grain(struct job *job, struct shape shape, const struct ranks *ranks,
                            bool values, struct grain *grain);

#endif
