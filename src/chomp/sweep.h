/* Fills a table with the losing positions: in memory or in a store, alone or with a cluster. */
#ifndef SPRAGUE_CHOMP_SWEEP_H
#define SPRAGUE_CHOMP_SWEEP_H

#include "chomp/table.h"

/* Takes a new table. If it is to be `stored`, goes on from what the job's store has of it. */
sprague_status sweep_losers(struct job *job, struct table *table, bool misere, bool stored);

/* Makes a new table as a heading describes it. Call table_free even after a failure. */
sprague_status sweep_table_for(struct job *job, struct table *table, const struct heading *heading,
                               unsigned threads);

/* On any rank but 0: takes part in that rank's sweeps, until it is dismissed. */
void sweep_serve(struct job *job);

#endif
