/* A Lua state's memory, charged to a job. Rules make and drop a small table for each move, so small
 * blocks are kept for reuse. */
#ifndef SPRAGUE_LUA_POOL_H
#define SPRAGUE_LUA_POOL_H

#include <stddef.h>

#include "base/job.h"

enum { POOL_SIZES = 9 };

/* Set `job`, and zero the rest. */
struct pool {
    struct job *job;
    uint64_t used, charged;  /* bytes, with the spare blocks */
    bool starved;            /* whether the last refusal was the system's, not the limit's */
    void *spare[POOL_SIZES]; /* a list for each size, linked through the blocks' first words */
};

/* A lua_Alloc. Refusing records no failure, since Lua will collect its garbage and ask again. */
void *pool_resize(void *pool, void *block, size_t old_size, size_t size);

/* Gives back to the job all that is not in use. */
void pool_trim(struct pool *pool);

#endif
