#include "theory/memo.h"

#include <string.h>

#include "base/hash.h"

enum { ENTRIES_BETWEEN_POLLS = 1 << 18 };

static constexpr uint64_t ENTRY_MASK = (UINT64_C(1) << 40) - 1;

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

static sprague_status fill_slots(struct job *job, const struct memo *memo) {
    for (uint64_t i = 1, entry = 0; i <= memo->used; i++, entry += 2 + memo_key(memo, entry)[0]) {
        const uint64_t *key = memo_key(memo, entry);
        const uint64_t hash = hash_bytes(key, key_bytes(key));
        *probe(memo, key, hash) = (hash & ~ENTRY_MASK) | (entry + 1);
        if (i % ENTRIES_BETWEEN_POLLS == 0)
            TRY(job_poll(job, -1));
    }
    return SPRAGUE_OK;
}

static sprague_status grow(struct job *job, struct memo *memo) {
    struct memo grown = *memo;
    grown.slots = memo->slots ? 2 * memo->slots : 256;
    grown.slot = allocate(job, grown.slots, sizeof *grown.slot);
    const sprague_status status = grown.slot ? fill_slots(job, &grown) : job_failure(job);
    release(status == SPRAGUE_OK ? memo->slot : grown.slot);
    if (status == SPRAGUE_OK)
        *memo = grown;
    return status;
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
    *memo = (struct memo){};
}
