/* The values of a subtraction game with a finite set. */
#ifndef SPRAGUE_HEAP_FINITE_SET_H
#define SPRAGUE_HEAP_FINITE_SET_H

#include "heap/rule.h"
#include "heap/values.h"

/* Extends the values to `count`, and reports that as this fraction of the job. A heap costs two
 * steps for each of the set's ranges, however wide they are. */
sprague_status finite_set_extend(struct job *job, const struct rule *rule, struct values *values,
                                 uint64_t count, double fraction_done);

#endif
