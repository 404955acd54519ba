/* The strips that a bite in a strip's head leads to, read in step with it. A tile needs the same
 * blocks of those where the bite keeps no less than its cap. */
#ifndef SPRAGUE_CHOMP_SOURCES_H
#define SPRAGUE_CHOMP_SOURCES_H

#include "chomp/table.h"

struct source {
    const struct strip *strip;
    uint32_t keep; /* how many squares the bite leaves in its row */
    struct cursor cursor;
};

struct sources {
    const struct table *table;
    uint32_t *head;
    uint64_t most;
    struct source *source; /* by `keep` */
    struct loan *loan; /* two for each source, so that in a cluster the next can be on its way */

    /* The tile in hand needs those from `first` on. Those before `uncut` keep just its cap, and so
     * cut the tails of the strip's later tiles. */
    struct source *first, *uncut, *end;
};

/* Call sources_free even after a failure. It takes zeroed sources too. */
sprague_status sources_init(struct job *job, struct sources *sources, const struct table *table);
void sources_free(struct sources *sources);

/* Lists those of a strip's tiles from this cap on. */
void sources_list(struct sources *sources, const struct strip *strip, uint32_t cap);

/* Goes on to the tile with this cap. */
void sources_narrow(struct sources *sources, uint32_t cap);

/* Moves the cursors from `*next` up to `end` to the start of their strips' bundle with this index.
 * It stops at one that is not to be had yet, so call it until `*next` is `end`. */
sprague_status sources_open(struct sources *sources, struct source **next, const struct source *end,
                            uint64_t index);

/* In a cluster, asks for the bundles with this index before they are needed. */
sprague_status sources_order(struct sources *sources, const struct source *end, uint64_t index);

#endif
