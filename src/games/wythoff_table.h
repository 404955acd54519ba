/* The Grundy values of Wythoff's game, for which no formula is known. */
#ifndef SPRAGUE_GAMES_WYTHOFF_TABLE_H
#define SPRAGUE_GAMES_WYTHOFF_TABLE_H

#include "base/job.h"

/* A zeroed table is an empty one. To free it, release `value`. */
struct wythoff_table {
    uint64_t rows, columns; /* a row is the smaller heap */
    uint32_t *value;        /* column by column */
};

/* Grows the table if it must, in time that follows small^2 * large / 64. */
sprague_status wythoff_table_value(struct job *job, struct wythoff_table *table, uint64_t small,
                                   uint64_t large, bool misere, uint64_t *value);

#endif
