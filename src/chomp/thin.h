/* Answers about long shapes of three rows or three columns, for which a sweep would be slow. */
#ifndef SPRAGUE_CHOMP_THIN_H
#define SPRAGUE_CHOMP_THIN_H

#include "chomp/chomp.h"
#include "chomp/three_rows.h"

bool thin_suits(const struct chomp *chomp, struct shape shape);

/* A request for the shape, turned if it has three columns rather than rows. */
struct three_rows thin_request(struct shape shape, bool misere, bool *turned);

/* Adds them to `chomp->bites`, in any order. */
sprague_status thin_winning_bites(struct chomp *chomp, struct shape shape, bool misere);

/* The winning bites of each three-row bar, in normal play. */
struct thin_bars {
    uint64_t (*column)[2]; /* by width: in the middle row and in the top row; 0 for none */
};

/* Release `column` afterwards, even after a failure. */
sprague_status thin_bars_find(struct job *job, struct shape shape, struct thin_bars *bars);

/* Leaves in `chomp->bites` those of a bar inside that shape, if it has no side under 3. */
sprague_status thin_bars_bites(struct chomp *chomp, const struct thin_bars *bars, struct run bar);

#endif
