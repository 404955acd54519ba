/* Keeps a search for values in the store, between one pass and the next. Each list of queries has a
 * file of its own, and docs/store.md has the format. */
#ifndef SPRAGUE_CHOMP_BOOKMARK_H
#define SPRAGUE_CHOMP_BOOKMARK_H

#include "chomp/cache.h"
#include "chomp/heading.h"
#include "chomp/queries.h"

/* Set the first fields, and then open it. */
struct bookmark {
    struct job *job;
    struct cache *cache; /* with room for `valued` */
    struct query *queries;
    size_t count;

    struct path path;
    uint64_t seed;
    double next_due; /* on the job's clock */
};

/* Takes up the answers and the passes of an earlier run, if there was one. */
sprague_status bookmark_open(struct bookmark *bookmark);

/* Call it after each pass. Only the last is sure to be written. */
sprague_status bookmark_keep(struct bookmark *bookmark, bool is_last);

#endif
