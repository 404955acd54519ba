/* Values every option of a piece, and takes the mex. */
#include "base/numbers.h"
#include "base/sort.h"
#include "theory/frames.h"

enum { KEYS_AHEAD = 12 };

/* Where to look first for a key. A piece's own place tells where most of its options are. */
enum place { IN_HASH, IN_BOX, IN_FIRST_ROW };

[[gnu::always_inline]] static inline uint32_t look_up(const struct ledger *ledger, uint64_t key,
                                                      enum place place) {
    const uint64_t column = key - (ledger->box.first_row << KEY_BITS / 2);
    if (place == IN_FIRST_ROW && __builtin_expect(column < ledger->box.columns, true))
        return ledger->boxed[column];
    return ledger_get(ledger, key);
}

/* Stamps the scratch word of each option's value. Stops at a key that is not known, and gives its
 * index. */
[[gnu::always_inline]] static inline size_t
stamp_values(const struct grundy *search, const uint64_t *keys, size_t count, enum place place) {
    const struct ledger ledger = search->ledger; /* copies that the stores cannot alias */
    const uint64_t stamp = search->stamp;
    uint64_t *seen = search->scratch.at;
    for (size_t i = 0; place == IN_HASH && i < min_u64(count, KEYS_AHEAD); i++)
        ledger_prefetch(&ledger, keys[i] & ~KEY_MORE);
    uint32_t sum = 0;
    for (size_t i = 0; i < count; i++) {
        if (place == IN_HASH && i + KEYS_AHEAD < count)
            ledger_prefetch(&ledger, keys[i + KEYS_AHEAD] & ~KEY_MORE);
        const uint32_t fact = look_up(&ledger, keys[i] & ~KEY_MORE, place);
        if (__builtin_expect(!(fact & EXACT), false))
            return i;
        sum ^= fact;
        if (!(keys[i] & KEY_MORE)) {
            seen[min_u64(sum & ~EXACT, count)] = stamp;
            sum = 0;
        }
    }
    return count;
}

static uint32_t least_unstamped(const struct grundy *search, size_t count) {
    uint32_t least = 0;
    while (least < count && search->scratch.at[least] == search->stamp)
        least++;
    return least;
}

static int descending(const void *a, const void *b, void *context) {
    return compare_words(b, a);
}

/* Puts the last few keys that are not known on top of the list, to be taken smallest first. Each
 * then finds most of its own options known, and few long lists wait on the stack. */
static sprague_status list_errands(struct grundy *search, struct frame *frame, size_t last_few) {
    word_array *keys = &search->options.keys;
    TRY(RESERVE(search->job, keys, last_few));
    const struct ledger ledger = search->ledger;
    uint64_t *errands = keys->at + keys->count;
    size_t count = 0;
    for (const uint64_t *key = errands - last_few; key < errands; key++)
        if (!(look_up(&ledger, *key & ~KEY_MORE, IN_FIRST_ROW) & EXACT))
            errands[count++] = *key & ~KEY_MORE;
    keys->count += frame->errands = count;
    return sort_words(search->job, errands, count, descending, nullptr);
}

static sprague_status value_or_list_errands(struct grundy *search, struct frame *frame) {
    const uint64_t *keys = search->options.keys.at + frame->first;
    const size_t count = search->options.keys.count - frame->first;
    TRY(RESERVE(search->job, &search->scratch, count + 1));
    search->stamp--; /* from above anything that lazy.c leaves in the scratch words */
    const struct box *box = &search->ledger.box;
    const size_t known = !box_has(box, frame->key) ? stamp_values(search, keys, count, IN_HASH)
                         : box->rows > 1 ? stamp_values(search, keys, count, IN_BOX)
                                         : stamp_values(search, keys, count, IN_FIRST_ROW);
    if (known < count)
        return list_errands(search, frame, count - known);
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
