#include "chomp/leaves.h"

#include "base/bits.h"

uint64_t leaves_count_sets(const struct level *level) {
    return level->chain ? 0 : level->leaf_cap + 1 + tails(level->row, level->leaf_cap);
}

struct mover {
    struct leaf_set *reach;
    uint64_t tail;
};

static sprague_status add_move(void *context, uint32_t row, uint32_t keep, uint64_t after) {
    const struct mover *mover = context;
    set_bit(mover->reach[after].words, mover->tail);
    return SPRAGUE_OK;
}

void leaves_build(struct level *level, const struct ranks *ranks, uint32_t row, uint32_t *lengths) {
    level->reach = level->inside + level->leaf_cap + 1;
    for (uint64_t tail = 0; tail < tails(level->row, level->leaf_cap); tail++) {
        unrank(ranks, row, tail, lengths);
        for (uint32_t cap = lengths[row]; cap <= level->leaf_cap; cap++)
            set_bit(level->inside[cap].words, tail);
        set_bit(level->reach[tail].words, tail);
        each_bite(ranks, row, lengths, add_move, &(struct mover){level->reach, tail});
    }
}
