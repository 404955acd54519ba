/* The values of subtraction games, in which a move takes a member of a set. */
#ifndef SPRAGUE_HEAP_SUBTRACTION_H
#define SPRAGUE_HEAP_SUBTRACTION_H

#include "heap/rule.h"
#include "heap/values.h"

/* Each extends the values to `count`, and reports that as this fraction of the job. */

/* A heap costs two steps for each of the set's ranges, however wide they are. */
sprague_status finite_set_extend(struct job *job, const struct rule *rule, struct values *values,
                                 uint64_t count, double fraction_done);

/* A heap costs a probe for each member that it can take. */
sprague_status endless_set_extend(struct job *job, struct rule *rule, struct values *values,
                                  uint64_t count, double fraction_done);

#endif
