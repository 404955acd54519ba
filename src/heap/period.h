/* Finds a period in a heap game's values, and reports it only once it is proved. */
#ifndef SPRAGUE_HEAP_PERIOD_H
#define SPRAGUE_HEAP_PERIOD_H

#include "heap/rule.h"
#include "heap/values.h"

/* Whether any theorem could prove a period for this rule from its values. */
bool period_is_provable(const struct rule *rule);

/* Sets `period` if the values so far prove one without a saltus, and tells whether they do. */
bool period_find(const struct rule *rule, const struct values *values, sprague_period *period);

/* The least heap from which the values so far repeat with this period and saltus. */
uint64_t period_start(const struct values *values, uint64_t period, uint64_t saltus);

#endif
