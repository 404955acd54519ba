/* Proves that a hexadecimal game's values repeat while rising by a saltus in each period. */
#ifndef SPRAGUE_HEAP_SALTUS_H
#define SPRAGUE_HEAP_SALTUS_H

#include "heap/rule.h"
#include "heap/values.h"

/* Sets `period` if the values so far prove one, and leaves it alone if not. */
sprague_status saltus_find(struct job *job, const struct rule *rule, const struct values *values,
                           sprague_period *period);

#endif
