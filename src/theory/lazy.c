/* Looks through a piece's options for one of a given value. If there is one, the piece has another
 * value. If there is none, it has that value unless some lower one is missing too. */
#include <string.h>

#include "base/bits.h"
#include "base/numbers.h"
#include "base/sort.h"
#include "theory/frames.h"

static size_t option_length(const uint64_t *keys) {
    size_t length = 1;
    while (keys[length - 1] & KEY_MORE)
        length++;
    return length;
}

/* Only the last unknown part is asked about one value. The others need theirs. */
bool option_has(const struct grundy *search, const uint64_t *keys, uint64_t value,
                struct question *needed) {
    struct question last = {};
    uint32_t last_fact = 0;
    for (size_t i = 0, length = option_length(keys); i < length; i++) {
        const uint32_t fact = ledger_get(&search->ledger, keys[i] & ~KEY_MORE);
        if (fact & EXACT) {
            value ^= fact & ~EXACT;
        } else if (last.key) {
            *needed = last;
            return false;
        } else {
            last = (struct question){keys[i] & ~KEY_MORE, WHAT_VALUE};
            last_fact = fact;
        }
    }
    if (!last.key)
        return value == 0;
    last.value = value < MASK_VALUES ? (uint32_t)value : WHAT_VALUE;
    if (!answers(last_fact, last.value))
        *needed = last;
    return false;
}

/* Moves an option's longest unknown part to its end, and gives that part's length. If no part is
 * unknown, it notes the option's value instead, and gives UINT64_MAX. */
static sprague_status weigh_option(struct grundy *search, struct frame *frame, uint64_t *keys,
                                   size_t length, uint64_t *weight) {
    const struct rules *rules = search->options.rules;
    uint32_t sum = 0;
    size_t longest = length;
    *weight = UINT64_MAX;
    for (size_t i = 0; i < length; i++) {
        const uint32_t fact = ledger_get(&search->ledger, keys[i] & ~KEY_MORE);
        sum ^= fact & ~EXACT;
        if (fact & EXACT)
            continue;
        search->piece.count = 0;
        TRY(options_unpack(&search->options, keys[i], &search->piece));
        const uint64_t moves = min_u64(rules->game->length(rules, search->piece.at), INT32_MAX);
        if (longest == length || moves > *weight) {
            longest = i;
            *weight = moves;
        }
    }
    if (longest == length) {
        frame->fact |= sum < MASK_VALUES ? UINT32_C(1) << sum : 0;
        return SPRAGUE_OK;
    }
    const uint64_t key = keys[longest];
    keys[longest] = keys[length - 1] | KEY_MORE;
    keys[length - 1] = key & ~KEY_MORE;
    return SPRAGUE_OK;
}

static int ascending(const void *a, const void *b, void *context) {
    return compare_words(a, b);
}

/* Rewrites the options in the order of the scratch words: a weight, and then an offset. */
static sprague_status put_in_order(struct grundy *search, const struct frame *frame) {
    word_array *keys = &search->options.keys;
    const size_t listed = keys->count;
    TRY(sort_words(search->job, search->scratch.at, search->scratch.count, ascending, nullptr));
    TRY(RESERVE(search->job, keys, listed - frame->first));
    uint64_t *first = keys->at + frame->first;
    size_t end = listed;
    for (size_t i = 0; i < search->scratch.count; i++) {
        const uint64_t *option = first + (uint32_t)search->scratch.at[i];
        do
            keys->at[end++] = *option;
        while (*option++ & KEY_MORE);
    }
    memmove(first, keys->at + listed, (end - listed) * sizeof *first);
    keys->count = frame->first + (end - listed);
    return SPRAGUE_OK;
}

static bool is_answered(const struct frame *frame) {
    return !frame->exact && answers(frame->fact, frame->target);
}

/* The options that are known cost nothing, so they come first; and then the short ones. */
sprague_status lazy_begin(struct grundy *search, struct frame *frame) {
    word_array *keys = &search->options.keys;
    for (size_t i = frame->first; i < keys->count; i++)
        ledger_prefetch(&search->ledger, keys->at[i] & ~KEY_MORE);
    frame->cursor = frame->first;
    search->scratch.count = 0;
    TRY(RESERVE(search->job, &search->scratch, keys->count - frame->first + 1));
    for (size_t i = frame->first, length = 0; i < keys->count && !is_answered(frame); i += length) {
        uint64_t weight = 0;
        length = option_length(keys->at + i);
        TRY(weigh_option(search, frame, keys->at + i, length, &weight));
        if (weight != UINT64_MAX)
            search->scratch.at[search->scratch.count++] = weight << 32 | (i - frame->first);
    }
    const sprague_status status = is_answered(frame) ? SPRAGUE_OK : put_in_order(search, frame);
    search->scratch.count = 0;
    return status;
}

/* Whether some option has the target value. It may stop to ask. */
static bool find_option(const struct grundy *search, struct frame *frame, struct question *needed) {
    const word_array *keys = &search->options.keys;
    for (; frame->cursor < keys->count; frame->cursor += option_length(keys->at + frame->cursor)) {
        if (option_has(search, keys->at + frame->cursor, frame->target, needed))
            return true;
        if (needed->key)
            return false;
    }
    return false;
}

sprague_status lazy_advance(struct grundy *search, struct frame *frame, struct question *needed) {
    while (!is_answered(frame)) {
        if (frame->exact)
            frame->target = lowest_bit(~frame->fact);
        if (frame->target == frame->settled) {
            frame->fact = EXACT | frame->target;
            break;
        }
        if (frame->target >= MASK_VALUES) {
            *frame = (struct frame){.key = frame->key, .first = frame->first}; /* starts eagerly */
            break;
        }
        const bool found = find_option(search, frame, needed);
        if (needed->key)
            break;
        frame->cursor = frame->first;
        if (found) {
            frame->fact |= UINT32_C(1) << frame->target;
        } else {
            frame->settled = frame->target;
            frame->exact = true;
        }
    }
    return SPRAGUE_OK;
}
