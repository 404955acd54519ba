/* xxHash, inlined: most keys are a few bytes long. */
#ifndef SPRAGUE_BASE_HASH_H
#define SPRAGUE_BASE_HASH_H

#define XXH_INLINE_ALL
#include <xxhash.h>

static inline uint64_t hash_bytes(const void *bytes, size_t count) {
    return XXH3_64bits(bytes, count);
}

#endif
