/* Proves that a hexadecimal game's values repeat while rising by a saltus in each period. */
#ifndef SPRAGUE_HEAP_SALTUS_H
#define SPRAGUE_HEAP_SALTUS_H

#include "heap/rule.h"
#include "heap/values.h"

/* How far the proof of one guess has got. Zero it to start. */
struct saltus {
    sprague_period guess;
    uint64_t next_heap, in_a_row;
};

/* Sets `period` if the values so far prove one, and leaves it alone if not. */
sprague_status saltus_find(struct job *job, const struct rule *rule, struct saltus *search,
                           const struct values *values, sprague_period *period);

#endif
