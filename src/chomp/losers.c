#include "chomp/losers.h"

const struct losers *losers_pack(struct job *job, struct arena *arena, const uint32_t *places,
                                 uint32_t count) {
    static const struct losers none = {0};
    if (count == 0)
        return &none;
    const uint32_t words = (uint32_t)words_for(count + places[count - 1] / 256);
    struct losers *losers =
        arena_take(job, arena, sizeof *losers + words * sizeof(uint64_t) + count);
    if (!losers)
        return NULL;
    losers->count = count;
    losers->high_words = words;
    uint8_t *low = (uint8_t *)(losers->high + words);
    for (uint32_t i = 0; i < count; i++) {
        low[i] = (uint8_t)places[i];
        set_bit(losers->high, i + places[i] / 256);
    }
    return losers;
}

static void write_place(void *cursor, uint64_t place) {
    uint32_t **next = cursor;
    *(*next)++ = (uint32_t)place;
}

void losers_unpack(const struct losers *losers, uint32_t *places) {
    losers_each(losers, write_place, &places);
}

/* The bit of `high` just after this many zeros, or its end if it has fewer. */
static uint64_t skip_zeros(const struct losers *losers, uint32_t zeros) {
    if (zeros == 0)
        return 0;
    for (uint64_t word = 0; word < losers->high_words; word++) {
        uint64_t left = ~losers->high[word];
        if (zeros <= count_bits(left)) {
            while (--zeros)
                left &= left - 1;
            return 64 * word + lowest_bit(left) + 1;
        }
        zeros -= count_bits(left);
    }
    return 64 * (uint64_t)losers->high_words;
}

bool losers_contain(const struct losers *losers, uint32_t place) {
    const uint64_t end = 64 * (uint64_t)losers->high_words;
    const uint32_t zeros = place / 256;
    for (uint64_t bit = skip_zeros(losers, zeros); bit < end && get_bit(losers->high, bit); bit++)
        if (losers_low(losers)[bit - zeros] == (uint8_t)place)
            return true;
    return false;
}
