/* The values inside a long shape of three rows, by one pass of three_rows.c for each value. */
#ifndef SPRAGUE_CHOMP_THREE_VALUES_H
#define SPRAGUE_CHOMP_THREE_VALUES_H

#include "chomp/queries.h"

/* Answers at least the queries whose values are at most `highest`. */
sprague_status three_values_solve(struct job *job, const struct value_request *request,
                                  uint64_t highest);

#endif
