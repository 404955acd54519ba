/* What a search says when the rules do not make a game that ends. */
#ifndef SPRAGUE_THEORY_REFUSALS_H
#define SPRAGUE_THEORY_REFUSALS_H

#include "base/text.h"

/* The pieces on a search's stack, each one move after the last. */
struct path {
    struct job *job;
    size_t depth;
    sprague_status (*print)(void *search, size_t depth, struct text *out);
    void *search;
};

/* For a path whose last piece can move to the one at `first`. */
sprague_status refuse_cycle(struct path path, size_t first);

sprague_status refuse_depth(struct path path);

/* An endless game would fill the memory, which takes long and says little. */
static inline sprague_status check_depth(struct path path) {
    enum { DEEPEST_UNASKED = 20000000 };
    return path.depth < DEEPEST_UNASKED || path.job->time_limit > 0 ? SPRAGUE_OK
                                                                    : refuse_depth(path);
}

#endif
