/* Chooses the losing positions that a proof lists: those that the winner's replies lead to. */
#ifndef SPRAGUE_CHOMP_STRATEGY_H
#define SPRAGUE_CHOMP_STRATEGY_H

#include "chomp/ranks.h"

/* Takes a bitmap, by rank, of the losing positions inside a shape, and clears those that are not
 * needed. Afterwards each first move leads to one that is left, or has a reply that does; and each
 * move from one that is left has such a reply. Takes a second bitmap of the same size. */
sprague_status strategy_choose(struct job *job, const struct ranks *ranks, uint64_t *losing);

#endif
