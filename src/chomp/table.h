/* The losing positions inside a shape, bundle by bundle, and the look-ups on them. Whoever reads a
 * bundle need not know whether it is in memory, in a store or on another rank. */
#ifndef SPRAGUE_CHOMP_TABLE_H
#define SPRAGUE_CHOMP_TABLE_H

#include "chomp/plan.h"
#include "chomp/post.h"

struct strip {
    uint64_t first_rank, first_bundle;
    uint32_t last_cap;
    unsigned keeper; /* the rank that sweeps it */
};

struct table {
    struct grain grain;
    struct plan plan;
    uint64_t strips;
    struct strip *strip; /* and one more, which holds the totals */
    struct shelf shelf;
    struct post *post; /* null unless a cluster shares the table */
    struct desk *desk; /* null if all bundles are in memory */

    /* Most strips are tiny, and cheaper to sweep than to fetch. Those whose last cap is less than
     * this need only one another. They are common: each process sweeps them into its memory. */
    uint32_t common_caps;
};

/* Takes over the ranks. Call table_free even after a failure. */
sprague_status table_init(struct job *job, struct table *table, struct ranks ranks,
                          struct grain grain);
void table_free(struct table *table);

/* These make a new table use the job's store, with a part for each writer, and its cluster. */
sprague_status table_use_store(struct table *table, const struct heading *heading,
                               unsigned writers);
sprague_status table_use_cluster(struct table *table);

static inline uint64_t table_positions(const struct table *table) {
    return table->strip[table->strips].first_rank;
}

static inline uint64_t strip_positions(const struct strip *strip) {
    return strip[1].first_rank - strip->first_rank;
}

static inline bool table_is_common(const struct table *table, const struct strip *strip) {
    return strip->last_cap < table->common_caps;
}

/* Whether the store has all the bundles from `first` up to `end`. */
bool table_has_stored(const struct table *table, uint64_t first, uint64_t end);

/* Gives a strip's bundle, or null if it is unfinished or on its way: then ask again, with the same
 * loan. The bundle lasts until the loan is used for another. */
sprague_status table_borrow(const struct table *table, const struct strip *strip, uint64_t number,
                            struct loan *loan, const struct bundle **bundle);

void table_end_loan(const struct table *table, struct loan *loan);

/* The rest need a finished sweep. */

/* Reading a store or asking another rank can fail. Then this is false and the failure stands in the
 * job, so check job_status before trusting a false. Any thread may call it. */
bool table_contains(const struct table *table, uint64_t rank);

uint64_t table_count(const struct table *table);

typedef sprague_status table_visit_fn(void *context, uint64_t rank);

/* Visits the losing positions in order of rank. */
sprague_status table_each(struct job *job, const struct table *table, table_visit_fn *visit,
                          void *context);

#endif
