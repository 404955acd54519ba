/* A table's bundles on disk. Each process that writes has a part of its own, which is two files
 * that only grow: the bundles in the order that they were finished, and a short entry for each.
 * Opening reads only the entries. docs/store.md has the format. */
#ifndef SPRAGUE_CHOMP_JOURNAL_H
#define SPRAGUE_CHOMP_JOURNAL_H

#include "chomp/bundle.h"
#include "chomp/heading.h"

struct journal;
struct table;

/* Reads which of the table's bundles are in the job's store. It expects the first `writers`
 * parts, and reads on up to the first that is missing. Call journal_close even after a failure. */
sprague_status journal_open(struct job *job, struct journal **opened, const struct heading *heading,
                            const struct table *table, unsigned writers);

/* Takes null too. */
void journal_close(struct journal *journal);

/* The bundles, and the losers in them, that were there on opening. */
struct stock {
    uint64_t bundles, losers;
};
struct stock journal_found(const struct journal *journal);

/* Locks one of the expected parts for appending, and cuts off its torn tail. */
sprague_status journal_begin(struct journal *journal, unsigned part);

/* Writes what is left, and unlocks the part. */
sprague_status journal_end(struct journal *journal);

/* Any thread may call the rest. */

bool journal_has(const struct journal *journal, uint64_t number);

/* A bundle that will not be `read_back` may wait in a buffer, and journal_has does not see it. */
sprague_status journal_append(struct journal *journal, uint64_t number, const struct bundle *bundle,
                              bool read_back);

/* Reads a bundle that it has into `copy`, and checks it. */
sprague_status journal_read(const struct journal *journal, uint64_t number, word_array *copy,
                            const struct bundle **bundle);

#endif
