#include "theory/memo.h"

#include <string.h>

#include "base/hash.h"

static const uint64_t ENTRY_MASK = (UINT64_C(1) << 40) - 1;

static size_t key_bytes(const uint64_t *key) {
    return to_size((key[0] + 1) * sizeof *key);
}

/* The slot that holds the key, or the empty one where it belongs. */
static uint64_t *probe(const struct memo *memo, const uint64_t *key, uint64_t hash) {
    for (uint64_t i = hash;; i++) {
        uint64_t *slot = &memo->slot[i & (memo->slots - 1)];
        if (*slot == 0)
            return slot;
        if ((*slot ^ hash) & ~ENTRY_MASK)
            continue;
        const uint64_t *other = memo_key(memo, (*slot & ENTRY_MASK) - 1);
        if (other[0] == key[0] && memcmp(other, key, key_bytes(key)) == 0)
            return slot;
    }
}

static sprague_status grow(struct job *job, struct memo *memo) {
    const uint64_t slots = memo->slots ? 2 * memo->slots : 256;
    uint64_t *slot = allocate(job, slots, sizeof *slot);
    if (!slot)
        return job_failure(job);
    release(memo->slot);
    memo->slot = slot;
    memo->slots = slots;
    for (uint64_t entry = 0; entry < memo->entries.count; entry += 2 + memo_key(memo, entry)[0]) {
        const uint64_t *key = memo_key(memo, entry);
        const uint64_t hash = hash_bytes(key, key_bytes(key));
        *probe(memo, key, hash) = (hash & ~ENTRY_MASK) | (entry + 1);
    }
    return SPRAGUE_OK;
}

sprague_status memo_find(struct job *job, struct memo *memo, const uint64_t *key, uint64_t fresh,
                         uint64_t *entry) {
    if (memo->used >= memo->slots / 4 * 3)
        TRY(grow(job, memo));
    const uint64_t hash = hash_bytes(key, key_bytes(key));
    uint64_t *slot = probe(memo, key, hash);
    if (*slot == 0) {
        TRY(RESERVE(job, &memo->entries, key[0] + 2));
        *slot = (hash & ~ENTRY_MASK) | (memo->entries.count + 1);
        memo->entries.at[memo->entries.count++] = fresh;
        TRY(words_append(job, &memo->entries, key, to_size(key[0] + 1)));
        memo->used++;
    }
    *entry = (*slot & ENTRY_MASK) - 1;
    return SPRAGUE_OK;
}

void memo_free(struct memo *memo) {
    release(memo->entries.at);
    release(memo->slot);
    *memo = (struct memo){0};
}
