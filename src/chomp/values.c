#include "chomp/values.h"

#include "chomp/crew.h"

/* A table of up to this many positions keeps every value, so that later queries go on where the
 * last stopped. A larger one keeps a bit for each position, and starts again. */
static const uint64_t MOST_KEPT = 1 << 26;

static bool can_keep_values(const struct job *job, const struct table *table) {
    const struct ranks *ranks = &table->plan.ranks;
    uint64_t squares = 0; /* no value is as large */
    for (uint32_t i = 0; i < ranks->rows; i++)
        squares += ranks->row[i].length;
    const uint64_t positions = table_positions(table);
    return squares < UINT16_MAX && positions <= min_u64(MOST_KEPT, memory_left(job) / 16);
}

static sprague_status start_passes(struct job *job, struct cache *cache) {
    release(cache->valued);
    cache->passes = cache->valued_count = 0;
    cache->valued = allocate(job, valued_words(&cache->table), sizeof(uint64_t));
    if (cache->valued && can_keep_values(job, &cache->table))
        cache->value_plus_one = allocate(job, table_positions(&cache->table), sizeof(uint16_t));
    return job_status(job);
}

static sprague_status keep_value(void *context, uint64_t rank) {
    struct cache *cache = context;
    cache->value_plus_one[rank] = (uint16_t)cache->passes;
    return SPRAGUE_OK;
}

/* How many passes a query needs is not known, so progress is the share of positions valued. */
static sprague_status next_pass(struct job *job, struct cache *cache, struct crew *crew) {
    if (!crew->table)
        TRY(crew_init(job, crew, &cache->table));
    const double positions = (double)table_positions(&cache->table);
    const double done = (double)cache->valued_count / positions;
    TRY(crew_sweep(crew, (struct pass){
                             .poison_wins = cache->misere && cache->passes == 0,
                             .valued = cache->valued,
                             .done_before = done,
                             .share = cache->passes ? done / (double)cache->passes : 0,
                         }));
    cache->passes++;
    cache->valued_count += table_count(&cache->table);
    return cache->value_plus_one ? table_each(job, &cache->table, keep_value, cache) : SPRAGUE_OK;
}

/* Answers the queries that it now can, and tells whether any is left. */
static bool answer(const struct cache *cache, struct query *queries, size_t count) {
    bool any_left = false;
    for (struct query *query = queries; query < queries + count; query++) {
        if (query->value != VALUE_UNKNOWN)
            continue;
        if (cache->value_plus_one && cache->value_plus_one[query->rank])
            query->value = cache->value_plus_one[query->rank] - 1U;
        else if (!cache->value_plus_one && cache->passes &&
                 table_contains(&cache->table, query->rank))
            query->value = cache->passes - 1;
        else
            any_left = true;
    }
    return any_left;
}

sprague_status values_find(struct job *job, struct cache *cache, struct query *queries,
                           size_t count, uint64_t highest) {
    for (size_t i = 0; i < count; i++)
        queries[i].value = VALUE_UNKNOWN;
    sprague_status status = cache->value_plus_one ? SPRAGUE_OK : start_passes(job, cache);
    struct crew crew = {0};
    while (status == SPRAGUE_OK && answer(cache, queries, count) && cache->passes <= highest)
        status = next_pass(job, cache, &crew);
    crew_free(&crew);
    if (status != SPRAGUE_OK)
        cache_clear(cache);
    return status;
}
