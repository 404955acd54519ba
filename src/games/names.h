/* Numbers the names in a user's file, from 0, in the order that they first appear. */
#ifndef SPRAGUE_GAMES_NAMES_H
#define SPRAGUE_GAMES_NAMES_H

#include "base/array.h"
#include "base/scan.h"

/* A zeroed table is an empty one. */
struct names {
    ARRAY(char) chars; /* each name, and a zero byte */
    word_array start;  /* by number */
    struct name_slot *slot;
    unsigned slot_bits;
};

static inline const char *name_of(const struct names *names, uint64_t number) {
    return names->chars.at + names->start.at[number];
}

/* Numbers several names at once, adding the new ones. Together, their cache misses overlap. */
enum { NAMES_AT_ONCE = 128 };
sprague_status names_add(struct job *job, struct names *names, const struct span *name,
                         size_t count, uint32_t *numbers);

bool names_find(const struct names *names, struct span name, uint32_t *number);

void names_free(struct names *names);

#endif
