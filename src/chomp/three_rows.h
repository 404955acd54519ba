/* The losing positions inside a shape of three rows. For given upper rows at most one bottom length
 * loses, so this works through the pairs of upper rows: n^2 of them, where a sweep has n^3. */
#ifndef SPRAGUE_CHOMP_THREE_ROWS_H
#define SPRAGUE_CHOMP_THREE_ROWS_H

#include "chomp/valued.h"

typedef sprague_status three_rows_visit_fn(void *context, const uint64_t length[static 3]);

struct three_rows {
    uint64_t length[3]; /* the poison's row first */
    bool misere;

    /* Null, or positions that count as wins, to which it adds the losers. So pass k finds the
     * positions of value k. */
    struct valued *valued;

    /* Without `visit_all`, it may skip the losers that no bite leaves, in the shape or in a bar
     * inside it: those with no equal rows, and with both lower rows shorter than the shape's. */
    three_rows_visit_fn *visit;
    void *context;
    bool visit_all;

    uint64_t losing; /* how many it found */
};

sprague_status three_rows_solve(struct job *job, struct three_rows *request);

/* The same in parts: begin, take the slabs in order, and end, even after a failure. */
struct slab_solver;
sprague_status three_rows_begin(struct job *job, struct three_rows *request,
                                struct slab_solver **solver);
sprague_status three_rows_slab(struct slab_solver *solver, uint64_t first_bottom);
void three_rows_end(struct slab_solver *solver);

#endif
