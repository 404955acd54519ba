/* The values of a subtraction game with a finite set. */
#ifndef SPRAGUE_HEAP_FINITE_SET_H
#define SPRAGUE_HEAP_FINITE_SET_H

#include "heap/rule.h"
#include "heap/values.h"

enum { OPTION_LEVELS = 6 };

/* The values that the next heap can move to. Each range of the set is a window that slides over
 * the values. A bit of `full` stands for a value that is there, or one level up for a word of
 * ones, so the mex is found from the top down. Zero it to start. */
struct finite_set {
    uint64_t heap;    /* the next one */
    uint64_t room;    /* for values; 0 until the windows are filled */
    uint64_t *copies; /* by value */
    uint64_t *full[OPTION_LEVELS];
    unsigned levels;
};

void finite_set_free(struct finite_set *options);

/* Extends the values to `count`, and reports that as this fraction of the job. A heap costs two
 * steps for each of the set's ranges, however wide they are. */
sprague_status finite_set_extend(struct job *job, const struct rule *rule,
                                 struct finite_set *options, struct values *values, uint64_t count,
                                 double fraction_done);

#endif
