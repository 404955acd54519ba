/* Keeps a heap game's values on disk, in one file for each rule. docs/heaps.md has the format. */
#ifndef SPRAGUE_HEAP_STORE_H
#define SPRAGUE_HEAP_STORE_H

#include <stdio.h>

#include "heap/rule.h"
#include "heap/values.h"

/* A zeroed store is a closed one. */
struct store {
    FILE *file;
    uint64_t count; /* of the values on disk */
    struct text path;
};

/* Opens the rule's file in the job's folder, locks it, and adds to the values those that it has
 * beyond them. After a failure it is closed, and the values are right as far as they go. */
sprague_status store_open(struct job *job, struct store *store, const struct rule *rule,
                          struct values *values);

/* Appends the values that the file lacks. After a failure it is closed. */
sprague_status store_save(struct job *job, struct store *store, const struct values *values);

void store_close(struct store *store);

#endif
