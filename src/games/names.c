#include "games/names.h"

#include <string.h>

#include "base/hash.h"
#include "base/numbers.h"

/* A name of up to eight bytes is its own key, so that finding it touches nothing but its slot.
 *
 *   short   | ... | byte 1 | byte 0 |      byte 0 is never zero
 *   long    |  its hash  | 1 | zero |
 */
struct [[gnu::packed]] name_slot {
    uint64_t key; /* 0 if the slot is empty */
    uint32_t number;
};

static uint64_t key_of(struct span name) {
    if (span_length(name) > 8)
        return hash_bytes(name.at, span_length(name)) << 9 | 0x100;
    uint64_t key = 0;
    while (name.end > name.at)
        key = key << 8 | (unsigned char)*--name.end;
    return key;
}

/* The hash's top bits choose the slot, so that growing the table moves through it in order. */
static uint64_t home_of(const struct names *names, uint64_t key) {
    return hash_bytes(&key, sizeof key) >> (64 - names->slot_bits);
}

static bool is_short(uint64_t key) {
    return (key & 0xFF) != 0;
}

/* Stands for whichever name has the key. */
static const struct span ANY_NAME = {};

static bool holds(const struct names *names, const struct name_slot *slot, uint64_t key,
                  struct span name) {
    if (slot->key != key || is_short(key) || !name.at)
        return slot->key == key;
    const char *held = name_of(names, slot->number);
    return strncmp(held, name.at, span_length(name)) == 0 && held[span_length(name)] == '\0';
}

/* The slot that holds the name, or the empty one where it belongs. */
static struct name_slot *probe_from(const struct names *names, uint64_t home, uint64_t key,
                                    struct span name) {
    for (uint64_t i = home;; i++) {
        struct name_slot *slot = &names->slot[i & ((UINT64_C(1) << names->slot_bits) - 1)];
        if (slot->key == 0 || holds(names, slot, key, name))
            return slot;
    }
}

static sprague_status grow(struct job *job, struct names *names) {
    const struct names old = *names;
    const unsigned bits = old.slot ? old.slot_bits + 1 : 9;
    if (bits > 32)
        return FAIL(job, SPRAGUE_LIMIT, "a file may have at most 3 * 2^30 names");
    struct name_slot *slot = allocate(job, UINT64_C(1) << bits, sizeof *slot);
    if (!slot)
        return job_failure(job);
    names->slot = slot;
    names->slot_bits = bits;
    for (uint64_t i = 0; old.slot && i < UINT64_C(1) << old.slot_bits; i++)
        if (old.slot[i].key)
            *probe_from(names, home_of(names, old.slot[i].key), 0, ANY_NAME) = old.slot[i];
    release(old.slot);
    return SPRAGUE_OK;
}

static sprague_status add_new(struct job *job, struct names *names, struct span name) {
    TRY(RESERVE(job, &names->chars, span_length(name) + 1));
    TRY(PUSH(job, &names->start, names->chars.count));
    memcpy(names->chars.at + names->chars.count, name.at, span_length(name));
    names->chars.count += span_length(name);
    names->chars.at[names->chars.count++] = '\0';
    return SPRAGUE_OK;
}

/* A long name must be compared with the one that its slot stands for, two more misses away. */
static void prefetch_long_names(const struct names *names, const uint64_t *homes,
                                const uint64_t *keys, size_t count) {
    const uint64_t *starts[NAMES_AT_ONCE];
    size_t found = 0;
    for (size_t i = 0; i < count; i++) {
        const struct name_slot *slot =
            is_short(keys[i]) ? nullptr : probe_from(names, homes[i], keys[i], ANY_NAME);
        if (slot && slot->key)
            __builtin_prefetch(starts[found++] = &names->start.at[slot->number]);
    }
    for (size_t i = 0; i < found; i++) {
        /* strncmp reads a whole vector, which may reach into the next cache line. */
        __builtin_prefetch(names->chars.at + *starts[i]);
        __builtin_prefetch(names->chars.at + min_u64(*starts[i] + 32, names->chars.count));
    }
}

sprague_status names_add(struct job *job, struct names *names, const struct span *name,
                         size_t count, uint32_t *numbers) {
    if (names->start.count + NAMES_AT_ONCE > (UINT64_C(3) << names->slot_bits) / 4)
        TRY(grow(job, names));
    uint64_t keys[NAMES_AT_ONCE];
    uint64_t homes[NAMES_AT_ONCE];
    for (size_t i = 0; i < count; i++) {
        keys[i] = key_of(name[i]);
        homes[i] = home_of(names, keys[i]);
        __builtin_prefetch(&names->slot[homes[i]]);
    }
    prefetch_long_names(names, homes, keys, count);
    for (size_t i = 0; i < count; i++) {
        struct name_slot *slot = probe_from(names, homes[i], keys[i], name[i]);
        if (slot->key == 0) {
            TRY(add_new(job, names, name[i]));
            *slot = (struct name_slot){keys[i], (uint32_t)names->start.count - 1};
        }
        numbers[i] = slot->number;
    }
    return SPRAGUE_OK;
}

bool names_find(const struct names *names, struct span name, uint32_t *number) {
    if (!names->slot)
        return false;
    const uint64_t key = key_of(name);
    const struct name_slot *slot = probe_from(names, home_of(names, key), key, name);
    *number = slot->number;
    return slot->key != 0;
}

void names_free(struct names *names) {
    release(names->chars.at);
    release(names->start.at);
    release(names->slot);
}
