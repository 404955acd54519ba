/* Many small allocations that are released together. One thread uses an arena at a time. */
#ifndef SPRAGUE_BASE_ARENA_H
#define SPRAGUE_BASE_ARENA_H

#include <stddef.h>

#include "base/job.h"

/* A zeroed arena is an empty one. */
struct arena {
    struct chunk *newest;
    char *next;
    size_t room;  /* bytes at `next` */
    size_t total; /* bytes in all chunks */
};

/* Zeroed memory, aligned for a 64-bit word; or null, with the failure recorded in the job. */
void *arena_take(struct job *job, struct arena *arena, size_t bytes);

/* Releases everything, and leaves the arena empty. */
void arena_free(struct arena *arena);

#endif
