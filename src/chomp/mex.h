/* Every value inside a long shape of few rows, in one pass. It goes as the sweep does, but a
 * threat holds a set of values for each tail instead of a bit. */
#ifndef SPRAGUE_CHOMP_MEX_H
#define SPRAGUE_CHOMP_MEX_H

#include "chomp/queries.h"

/* Whether the shape is thin enough, and the memory will do. */
bool mex_suits(const struct job *job, const struct ranks *ranks);

/* Answers the queries. Unless `value_plus_one` is null, it writes every value there too, by rank.
 */
sprague_status mex_solve(struct job *job, const struct value_request *request,
                         uint16_t *value_plus_one);

#endif
