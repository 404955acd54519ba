/* The strips that one process sweeps, in order. Every rank works out the same division for itself,
 * so all know where each strip will be. */
#ifndef SPRAGUE_CHOMP_ROSTER_H
#define SPRAGUE_CHOMP_ROSTER_H

#include "chomp/table.h"

struct roster {
    struct duty {
        uint64_t squares; /* in the strip's head */
        struct strip *strip;
    } *duty;
    uint64_t duties, positions;
};

/* Also sets the table's keepers and common strips. Release `duty` afterwards, even on failure. */
sprague_status roster_make(struct job *job, struct roster *roster, struct table *table);

#endif
