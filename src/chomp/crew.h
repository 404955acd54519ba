/* The threads that sweep a table, and their bitmaps. One crew can make many passes. */
#ifndef SPRAGUE_CHOMP_CREW_H
#define SPRAGUE_CHOMP_CREW_H

#include <pthread.h>

#include "chomp/roster.h"

struct pass {
    /* Whether the lone poison counts as a win, as it does in misère play. */
    bool poison_wins;

    /* Null, or a bitmap of valued_words(table) words. The positions in it count as wins, and the
     * pass adds those that it finds. So pass k finds the positions of value k. */
    uint64_t *valued;

    /* The share of the whole job that is done when the pass starts, and the pass's own share. */
    double done_before, share;
};

/* Where a tile's bits start in `valued`. Slack keeps the threads off each other's words. */
static inline uint64_t valued_word(const struct table *table, const struct strip *strip,
                                   uint32_t cap) {
    const struct row *row = plan_cap_row(&table->plan);
    const uint64_t most_tiles_before = (uint64_t)(strip - table->strip) * (row->length + 1) + cap;
    return (strip->first_rank + row->start[cap]) / 64 +
           most_tiles_before * (BITMAP_SLACK_WORDS + 1);
}

static inline uint64_t valued_words(const struct table *table) {
    return valued_word(table, table->strip + table->strips, 0);
}

/* The places that a bite in the head, keeping no more squares than the cap, takes to a loser.
 * Each tile of a strip hands this on to the next, a block at a time. */
struct strip_threat {
    uint64_t *bits;
    _Atomic uint64_t *passed; /* by cap: the places that the tile has left behind */
    unsigned users;
};

/* A run of one strip's tiles. */
struct task {
    const struct strip *strip;
    uint32_t first_cap, last_cap;
    struct strip_threat *threat;
};

struct crew {
    struct job *job;
    struct table *table;
    struct roster roster;
    struct worker *worker;
    struct pass pass;
    _Atomic uint64_t positions_done;

    pthread_mutex_t lock; /* of the rest */
    uint64_t next_duty;
    uint32_t next_cap;
    struct strip_threat *threat, *newest_threat;
    unsigned threats;
};

/* Call crew_free even after a failure. It takes a zeroed crew too. */
sprague_status crew_init(struct job *job, struct crew *crew, struct table *table);
void crew_free(struct crew *crew);

/* Fills this process's part of the table with the losing positions, given those that count as wins.
 */
sprague_status crew_sweep(struct crew *crew, struct pass pass);

#endif
