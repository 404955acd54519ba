#include "lua/pool.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/numbers.h"

enum {
    GRAIN = 16,
    MALLOC_OVERHEAD = 16,
    CHARGED_AT_ONCE = 1 << 16,
};

static uint64_t grains_in(size_t size) {
    return divide_up(size, GRAIN);
}

static uint64_t cost_of(uint64_t grains) {
    return add_capped(multiply_capped(grains, GRAIN), MALLOC_OVERHEAD);
}

static void *take_spare(struct pool *pool, uint64_t grains) {
    void **block = pool->spare[grains];
    pool->spare[grains] = *block;
    return block;
}

void pool_trim(struct pool *pool) {
    for (uint64_t grains = 0; grains < POOL_SIZES; grains++) {
        for (; pool->spare[grains]; pool->used -= cost_of(grains))
            free(take_spare(pool, grains));
    }
    memory_refund(pool->job, pool->charged - pool->used);
    pool->charged = pool->used;
}

static bool charge(struct pool *pool, uint64_t bytes) {
    if (add_capped(pool->used, bytes) <= pool->charged)
        return true;
    const uint64_t more = add_capped(bytes, CHARGED_AT_ONCE);
    if (more > memory_left(pool->job))
        pool_trim(pool);
    if (more > memory_left(pool->job) || !memory_charge(pool->job, more))
        return false;
    pool->charged += more;
    return true;
}

static inline void *take(struct pool *pool, uint64_t grains) {
    if (grains < POOL_SIZES && pool->spare[grains])
        return take_spare(pool, grains);
    const bool allowed = charge(pool, cost_of(grains));
    void *block = allowed ? malloc(grains * GRAIN) : nullptr;
    pool->starved = block ? pool->starved : allowed;
    pool->used += block ? cost_of(grains) : 0;
    return block;
}

static inline void give(struct pool *pool, void **block, uint64_t grains) {
    if (grains < POOL_SIZES) {
        *block = pool->spare[grains];
        pool->spare[grains] = block;
    } else {
        free(block);
        pool->used -= cost_of(grains);
    }
}

void *pool_resize(void *pool, void *block, size_t old_size, size_t size) {
    void *moved = size ? take(pool, grains_in(size)) : nullptr;
    if (block && moved)
        memcpy(moved, block, min_u64(old_size, size));
    if (block && (moved || size == 0))
        give(pool, block, grains_in(old_size));
    return moved;
}
