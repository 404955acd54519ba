/* Lists the ways to split what is left of a heap so that the parts have a wanted value. */
#ifndef SPRAGUE_HEAP_SPLITS_H
#define SPRAGUE_HEAP_SPLITS_H

#include "heap/sequence.h"
#include "theory/game.h"

struct splitter {
    struct job *job;
    const struct sequence *sequence; /* which covers the heap */
    struct visitor *visitor;
    uint64_t take;
    uint64_t tried; /* splits, so far */
};

/* Both offer their moves in ascending order. With a period, a huge heap costs about one period,
 * and then a step for each move. */
sprague_status offer_pairs(struct splitter *splitter, uint64_t rest, uint64_t value);
sprague_status offer_triples(struct splitter *splitter, uint64_t rest, uint64_t value);

#endif
