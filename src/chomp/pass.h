/* One sweep over all the positions inside a shape, on all of a table's threads. */
#ifndef SPRAGUE_CHOMP_PASS_H
#define SPRAGUE_CHOMP_PASS_H

#include "chomp/table.h"

struct pass {
    /* Whether the lone poison counts as a win, as it does in misère play. */
    bool poison_wins;

    /* NULL, or a bitmap from pass_new_valued. The positions in it count as wins, and the pass
     * adds those that it finds. So pass k, from 0, finds the positions whose value is k. */
    uint64_t *valued;

    /* The share of the whole job that is done when the pass starts, and the pass's own share. */
    double done_before, share;
};

uint64_t *pass_new_valued(struct job *job, const struct table *table);

/* Fills the table with the positions that have no move to one another and are not wins. */
sprague_status pass_run(struct job *job, struct table *table, struct pass pass);

#endif
