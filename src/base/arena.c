#include "base/arena.h"

#include "base/memory.h"
#include "base/numbers.h"

struct chunk {
    struct chunk *older;
    uint64_t words[];
};

/* Chunks grow with the arena, so that the unused end stays a small share of it. The large ones
 * are whole huge pages. */
static size_t chunk_size(const struct arena *arena) {
    const size_t share = to_size(min_u64(arena->total / 8, 2 * (size_t)HUGE_PAGE));
    return share < HUGE_PAGE ? to_size(max_u64(share, 4096))
                             : share / HUGE_PAGE * HUGE_PAGE - CACHE_LINE;
}

void *arena_take(struct job *job, struct arena *arena, size_t bytes) {
    bytes = to_size(round_up(bytes, sizeof(uint64_t)));
    if (bytes > arena->room || !arena->newest) {
        const size_t size = to_size(max_u64(chunk_size(arena), sizeof(struct chunk) + bytes));
        struct chunk *chunk = allocate(job, 1, size);
        if (!chunk)
            return nullptr;
        chunk->older = arena->newest;
        *arena = (struct arena){.newest = chunk,
                                .next = (char *)chunk->words,
                                .room = size - sizeof *chunk,
                                .total = arena->total + size};
    }
    void *taken = arena->next;
    arena->next += bytes;
    arena->room -= bytes;
    return taken;
}

void arena_free(struct arena *arena) {
    for (struct chunk *chunk = arena->newest; chunk;) {
        struct chunk *older = chunk->older;
        release(chunk);
        chunk = older;
    }
    *arena = (struct arena){};
}
