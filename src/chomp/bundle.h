/* The lists of a run of blocks, in one piece: what is kept, stored, sent and waited for.
 *
 *   +-------+-------+--------+--------+-----+-----------+-----------+-----+
 *   | words | lists | list 0 | list 1 | ... | label 0   | label 1   | ... |
 *   +-------+-------+--------+--------+-----+-----------+-----------+-----+
 *                   ^                         key, word
 *                   +-------------------------------+
 *
 * A block's key is where it starts among the bundle's positions. One with no losers is left out. */
#ifndef SPRAGUE_CHOMP_BUNDLE_H
#define SPRAGUE_CHOMP_BUNDLE_H

#include "base/array.h"
#include "chomp/losers.h"

struct bundle {
    uint32_t words; /* of 64 bits, in all */
    uint32_t lists;
};

struct label {
    uint32_t key, word;
};

/* Goes through a bundle's lists in order. */
struct cursor {
    const uint64_t *words;
    const struct label *next, *end;
};

static inline size_t bundle_bytes(const struct bundle *bundle) {
    return bundle->words * sizeof(uint64_t);
}

static inline struct cursor bundle_cursor(const struct bundle *bundle) {
    const uint64_t *words = (const void *)bundle;
    const struct label *end = (const void *)(words + bundle->words);
    return (struct cursor){words, end - bundle->lists, end};
}

static inline const struct losers *cursor_next(struct cursor *cursor) {
    return (const void *)(cursor->words + cursor->next++->word);
}

/* Moves past the list with this key and gives it, or else gives null. */
static inline const struct losers *cursor_take(struct cursor *cursor, uint32_t key) {
    while (cursor->next < cursor->end && cursor->next->key < key)
        cursor->next++;
    return cursor->next < cursor->end && cursor->next->key == key ? cursor_next(cursor) : nullptr;
}

/* The list with this key, or null. */
const struct losers *bundle_find(const struct bundle *bundle, uint32_t key);

uint32_t bundle_count(const struct bundle *bundle);

/* Builds one bundle after another. A zeroed binder is an empty one. */
struct binder {
    word_array words;
    ARRAY(struct label) labels;
};

/* Adds the next block, given its losing places in ascending order. */
sprague_status binder_add(struct job *job, struct binder *binder, uint32_t key,
                          const uint32_t *places, uint32_t count);

/* Gives the bundle, which lasts until the binder's next use. */
sprague_status binder_finish(struct job *job, struct binder *binder, const struct bundle **bundle);

void binder_free(struct binder *binder);

#endif
