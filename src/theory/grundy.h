/* The general search for Grundy values. Its stack is on the heap, since a game may run a million
 * moves deep.
 *
 * It starts by valuing every option of every piece. In a game that proves short and wide, with
 * small values, it turns lazy, and asks of a piece only "is its value k?". One option of value k
 * answers no, and the others are never searched (Lemoine and Viennot, "Nimbers are inevitable"). */
#ifndef SPRAGUE_THEORY_GRUNDY_H
#define SPRAGUE_THEORY_GRUNDY_H

#include "theory/game.h"

/* What it has learnt stays with the rules, unless it fails. In misère play it is the mex with a
 * finished game worth 1, which says nothing of sums: it gives ENOUGH if it meets one. */
sprague_status grundy_value(struct rules *rules, struct pieces pieces, bool misere,
                            uint64_t *value);

/* Whether the pieces together have this value, which may cost far less to tell. */
sprague_status grundy_is(struct rules *rules, struct pieces pieces, bool misere, uint64_t value,
                         bool *is);

/* Refuses a search that is sure to meet more positions than the memory holds. */
sprague_status grundy_expect(struct job *job, double positions);

void grundy_forget(struct rules *rules);

#endif
