/* Values every option of a piece, and takes the mex. */
#include <stdlib.h>

#include "base/numbers.h"
#include "theory/frames.h"

enum { KEYS_AHEAD = 12 };

/* Stamps the scratch word of each option's value, and puts each key that is not yet known on top of
 * the list, as an errand. The stamps mean nothing unless there are none of those. */
static inline __attribute__((always_inline)) size_t look_up(const struct grundy *search,
                                                            const struct frame *frame, bool boxed) {
    const struct ledger ledger = search->ledger; /* copies that the stores cannot alias */
    const uint64_t stamp = search->stamp;
    const uint64_t *keys = search->options.keys.at + frame->first;
    const size_t count = search->options.keys.count - frame->first;
    uint64_t *errands = search->options.keys.at + search->options.keys.count;
    uint64_t *seen = search->scratch.at;
    size_t errand_count = 0;
    for (size_t i = 0; !boxed && i < min_u64(count, KEYS_AHEAD); i++)
        ledger_prefetch(&ledger, keys[i] & ~KEY_MORE);
    uint32_t sum = 0;
    for (size_t i = 0; i < count; i++) {
        if (!boxed && i + KEYS_AHEAD < count)
            ledger_prefetch(&ledger, keys[i + KEYS_AHEAD] & ~KEY_MORE);
        const uint64_t key = keys[i] & ~KEY_MORE;
        const uint32_t fact = ledger_get(&ledger, key);
        if (__builtin_expect(!(fact & EXACT), false))
            errands[errand_count++] = key;
        sum ^= fact;
        if (key == keys[i]) {
            seen[min_u64(sum & ~EXACT, count)] = stamp;
            sum = 0;
        }
    }
    return errand_count;
}

static uint32_t least_unstamped(const struct grundy *search, size_t count) {
    uint32_t least = 0;
    while (least < count && search->scratch.at[least] == search->stamp)
        least++;
    return least;
}

static int descending(const void *a, const void *b) {
    return compare_words(b, a);
}

/* The smallest errand comes first. It then finds most of its own options known, and few long lists
 * wait on the stack. */
static sprague_status value_or_list_errands(struct grundy *search, struct frame *frame) {
    word_array *keys = &search->options.keys;
    const size_t count = keys->count - frame->first;
    TRY(RESERVE(search->job, keys, count));
    TRY(RESERVE(search->job, &search->scratch, count + 1));
    search->stamp--; /* from above anything that lazy.c leaves in the scratch words */
    frame->errands = box_has(&search->ledger.box, frame->key) ? look_up(search, frame, true)
                                                              : look_up(search, frame, false);
    if (frame->errands > 1)
        qsort(keys->at + keys->count, frame->errands, sizeof *keys->at, descending);
    keys->count += frame->errands;
    if (frame->errands > 0)
        return SPRAGUE_OK;
    const uint32_t value = count ? least_unstamped(search, count) : search->misere;
    frame->fact = EXACT | value;
    search->valued++;
    search->value_sum += value;
    search->key_sum += count;
    return SPRAGUE_OK;
}

static uint64_t next_errand(struct grundy *search, struct frame *frame) {
    word_array *keys = &search->options.keys;
    while (frame->errands > 0) {
        frame->errands--;
        if (!(ledger_get(&search->ledger, keys->at[--keys->count]) & EXACT))
            return keys->at[keys->count];
    }
    return 0;
}

sprague_status eager_advance(struct grundy *search, struct frame *frame, struct question *needed) {
    *needed = (struct question){next_errand(search, frame), WHAT_VALUE};
    if (needed->key)
        return SPRAGUE_OK;
    TRY(value_or_list_errands(search, frame));
    needed->key = next_errand(search, frame);
    return SPRAGUE_OK;
}
