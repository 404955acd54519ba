/* Turns ascending ranks into positions. Near ones differ only in their top rows, so this is several
 * times faster than to unrank each. */
#ifndef SPRAGUE_CHOMP_ODOMETER_H
#define SPRAGUE_CHOMP_ODOMETER_H

#include "chomp/ranks.h"

struct odometer {
    const struct ranks *ranks;
    uint32_t height; /* of the last position */

    struct range {
        uint64_t first, end;
    } *range; /* by row: the ranks that share the last position's rows below it */

    uint16_t *layer; /* by row and rank: layer_of for each row's first few tails */
    uint64_t few;
};

/* Call odometer_free even after a failure. It takes a zeroed odometer too. */
sprague_status odometer_init(struct job *job, struct odometer *odometer, const struct ranks *ranks);
void odometer_free(struct odometer *odometer);

/* Updates the last position's `lengths` up to the new height, and gives the first row that changed.
 */
uint32_t odometer_advance(struct odometer *odometer, uint64_t rank, uint32_t *lengths);

#endif
