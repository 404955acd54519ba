/* The page shows no counts, and so leaves out GMP. Only the games' tables refer to these two. */
#include "chomp/count.h"
#include "theory/count.h"

sprague_status tally_multiply_word(struct tally *tally, uint64_t factor) {
    return SPRAGUE_LIMIT;
}

sprague_status chomp_count(const uint64_t *piece, struct tally *tally) {
    return SPRAGUE_LIMIT;
}
