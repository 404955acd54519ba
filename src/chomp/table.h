/* The losing positions inside a shape, block by block, and the look-ups on them. */
#ifndef SPRAGUE_CHOMP_TABLE_H
#define SPRAGUE_CHOMP_TABLE_H

#include "chomp/losers.h"
#include "chomp/plan.h"

/* NULL until the block is swept. Setting it hands the block to the threads that wait for it. */
struct slot {
    _Atomic(const struct losers *) losers;
};

struct tile {
    uint64_t first_rank;
    uint64_t first_block;
    uint32_t cap;
};

struct table {
    struct plan plan;
    uint64_t tiles;
    struct tile *tile; /* and one more, which holds the totals */
    struct slot *block;
    unsigned threads;
    struct arena *arena; /* one for each thread, to hold the lists */
};

/* Takes over the ranks. Call table_free even after a failure. */
sprague_status table_init(struct job *job, struct table *table, struct ranks ranks,
                          struct grain grain);
void table_free(struct table *table);

/* Drops the lists, ready for another sweep. */
void table_clear(struct table *table);

static inline uint64_t table_positions(const struct table *table) {
    return table->tile[table->tiles].first_rank;
}

/* The rest need a finished sweep. */

bool table_contains(const struct table *table, uint64_t rank);

uint64_t table_count(const struct table *table);

typedef sprague_status table_visit_fn(void *context, uint64_t rank);

/* Visits the losing positions in order of rank. */
sprague_status table_each(struct job *job, const struct table *table, table_visit_fn *visit,
                          void *context);

#endif
