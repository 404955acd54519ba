#include "chomp/losers.h"

#include "base/numbers.h"

#include <string.h>

static uint32_t high_words(const uint32_t *places, uint32_t count) {
    return (uint32_t)words_for(count + places[count - 1] / 256);
}

size_t losers_words(const uint32_t *places, uint32_t count) {
    return to_size(1 + high_words(places, count) + words_for(8 * (uint64_t)count));
}

void losers_pack(uint64_t *words, const uint32_t *places, uint32_t count) {
    const struct losers header = {count, high_words(places, count)};
    memset(words, 0, losers_words(places, count) * sizeof *words);
    memcpy(words, &header, sizeof header);
    uint64_t *high = words + 1;
    uint8_t *low = (uint8_t *)(high + header.high_words);
    for (uint32_t i = 0; i < count; i++) {
        low[i] = (uint8_t)places[i];
        set_bit(high, i + places[i] / 256);
    }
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
