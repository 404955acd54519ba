/* Keeps a swept shape, so that every position inside it costs only look-ups. */
#ifndef SPRAGUE_CHOMP_CACHE_H
#define SPRAGUE_CHOMP_CACHE_H

#include "chomp/budget.h"
#include "chomp/table.h"

/* A zeroed cache is an empty one. It serves either outcomes or values, always the same. */
struct cache {
    struct table table;
    bool misere;
    enum purpose purpose;
    unsigned store_setting; /* the job's, when the table was made */

    /* The position last looked for, as the table has it. */
    uint32_t *lengths;
    bool turned;

    /* For values: see values.c. */
    uint64_t *valued;
    uint64_t passes, valued_count;
    uint16_t *value_plus_one;

    /* The bar around the recent shapes, and the positions that may be spent on sweeping it. */
    struct run around;
    double credit;

    const struct grain *forced_grain; /* lets tests cut small shapes into many pieces */
};

/* Whether the table has the shape. If so, `lengths` points at it. */
bool cache_holds(struct cache *cache, struct shape shape, bool misere);

/* Finds a shape in the table, or else makes a new one around it, which is not yet swept. */
sprague_status cache_find(struct job *job, struct cache *cache, struct shape shape, bool misere,
                          bool values);

/* Points `lengths` at a shape that is known to fit the way that the last one did. */
void cache_place(struct cache *cache, struct shape shape);

/* The same as cache_find, but leaves the table holding the losing positions. With a store, that is
 * a finished one from there, or else one that it sweeps into there. */
sprague_status cache_find_losers(struct job *job, struct cache *cache, struct shape shape,
                                 bool misere);

/* The same, with a table of the shape and no more. */
sprague_status cache_find_own_losers(struct job *job, struct cache *cache, struct shape shape,
                                     bool misere);

/* Drops the table. */
void cache_clear(struct cache *cache);

/* The bite, as the user sees it, that leaves `keep` squares in a row of the table. */
static inline sprague_bite cache_bite(const struct cache *cache, uint32_t row, uint32_t keep) {
    const uint64_t up = (uint64_t)row + 1;
    const uint64_t across = (uint64_t)keep + 1;
    return cache->turned ? (sprague_bite){across, up} : (sprague_bite){up, across};
}

#endif
