/* Values every option of a piece, and takes the mex. */
#include "theory/frames.h"

enum { KEYS_AHEAD = 12 };

/* Each option's value overwrites a key that has been read. */
static void value_options(struct grundy *search, struct frame *frame, struct question *needed) {
    const struct ledger ledger = search->ledger; /* a copy that the stores cannot alias */
    uint64_t *keys = search->options.keys.at;
    const size_t end = search->options.keys.count;
    uint64_t *value = keys + frame->first + frame->settled;
    size_t cursor = frame->cursor;
    for (size_t i = cursor; i < end && i < cursor + KEYS_AHEAD; i++)
        ledger_prefetch(&ledger, keys[i] & ~KEY_MORE);
    uint32_t sum = 0;
    for (size_t i = cursor; i < end; i++) {
        if (i + KEYS_AHEAD < end)
            ledger_prefetch(&ledger, keys[i + KEYS_AHEAD] & ~KEY_MORE);
        const uint64_t key = keys[i];
        const uint32_t fact = ledger_get(&ledger, key & ~KEY_MORE);
        if (!(fact & EXACT)) {
            *needed = (struct question){key & ~KEY_MORE, WHAT_VALUE};
            break;
        }
        sum ^= fact;
        if (!(key & KEY_MORE)) {
            *value++ = sum & ~EXACT;
            sum = 0;
            cursor = i + 1;
        }
    }
    frame->cursor = cursor;
    frame->settled = (uint32_t)(value - (keys + frame->first));
}

/* The scratch words hold the number of the last piece that had an option of each value. */
static sprague_status take_mex(struct grundy *search, const uint64_t *values, size_t count,
                               uint32_t *mex) {
    TRY(RESERVE(search->job, &search->scratch, count + 1));
    uint64_t *seen = search->scratch.at;
    const uint64_t stamp = ~search->valued; /* unlike anything that lazy.c leaves there */
    for (size_t i = 0; i < count; i++)
        seen[values[i] < count ? values[i] : count] = stamp;
    uint32_t least = 0;
    while (least < count && seen[least] == stamp)
        least++;
    *mex = least;
    return SPRAGUE_OK;
}

sprague_status eager_advance(struct grundy *search, struct frame *frame, struct question *needed) {
    value_options(search, frame, needed);
    if (needed->key)
        return SPRAGUE_OK;
    uint32_t value = search->misere;
    if (frame->settled > 0)
        TRY(take_mex(search, search->options.keys.at + frame->first, frame->settled, &value));
    frame->fact = EXACT | value;
    search->valued++;
    search->value_sum += value;
    return SPRAGUE_OK;
}
