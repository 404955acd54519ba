/* A hash table from lists of words to a word. */
#ifndef SPRAGUE_THEORY_MEMO_H
#define SPRAGUE_THEORY_MEMO_H

#include "base/array.h"

/* A zeroed memo is an empty one. An entry is named by its place in `entries`, which never changes
 * and grows with its age:
 *
 *   entries   ... | value | count | the key's words ... | ...
 *                 ^ entry
 *   a slot    | 24 bits of the hash | 40 bits: entry + 1 |
 */
struct memo {
    word_array entries;
    uint64_t *slot;
    uint64_t slots, used;
};

/* Finds the entry for a key, which is a count and then that many words. If there is none, adds
 * one with the value `fresh`. The key must not lie in the memo. */
sprague_status memo_find(struct job *job, struct memo *memo, const uint64_t *key, uint64_t fresh,
                         uint64_t *entry);

/* These two pointers last until the next entry is added. */
static inline uint64_t *memo_value(const struct memo *memo, uint64_t entry) {
    return memo->entries.at + entry;
}

static inline const uint64_t *memo_key(const struct memo *memo, uint64_t entry) {
    return memo->entries.at + entry + 1;
}

/* Leaves it empty. */
void memo_free(struct memo *memo);

#endif
