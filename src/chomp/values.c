#include "chomp/values.h"

#include <stdlib.h>

#include "chomp/bookmark.h"
#include "chomp/crew.h"
#include "chomp/mex.h"
#include "chomp/three_values.h"

/* A table of up to this many positions keeps every value, so that later queries go on where the
 * last stopped. A larger one keeps a bit for each position, and starts again. */
static constexpr uint64_t MOST_KEPT = 1 << 26;

/* These cost less than a direct mex. */
static constexpr uint64_t FEW_PASSES = 16;

enum method { SWEEP, DIRECT_MEX, THREE_ROWS };

static bool can_keep_values(const struct job *job, const struct table *table) {
    const struct ranks *ranks = &table->plan.ranks;
    uint64_t squares = 0; /* no value is as large */
    for (uint32_t i = 0; i < ranks->rows; i++)
        squares += ranks->row[i].length;
    const uint64_t positions = table_positions(table);
    return squares < UINT16_MAX && positions <= min_u64(MOST_KEPT, memory_left(job) / 16);
}

static sprague_status start_again(struct job *job, struct cache *cache) {
    release(cache->valued);
    cache->valued = nullptr;
    cache->passes = cache->valued_count = 0;
    if (can_keep_values(job, &cache->table))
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

static bool any_unknown(const struct query *queries, size_t count) {
    while (count > 0 && queries[count - 1].value != VALUE_UNKNOWN)
        count--;
    return count > 0;
}

/* A table whose values are all kept in memory takes seconds, and is not stored. */
static sprague_status run_passes(struct bookmark *work, struct crew *crew, uint64_t highest) {
    struct cache *cache = work->cache;
    const bool stored = work->job->store && !cache->value_plus_one;
    if (!cache->valued)
        cache->valued = allocate(work->job, valued_words(&cache->table), sizeof(uint64_t));
    TRY(job_status(work->job));
    if (stored)
        TRY(bookmark_open(work));
    for (bool more = any_unknown(work->queries, work->count) && cache->passes <= highest; more;) {
        TRY(next_pass(work->job, cache, crew));
        more = answer(cache, work->queries, work->count) && cache->passes <= highest;
        if (stored)
            TRY(bookmark_keep(work, !more));
    }
    return SPRAGUE_OK;
}

static sprague_status sweep_passes(struct job *job, struct cache *cache, struct query *queries,
                                   size_t count, uint64_t highest) {
    struct bookmark work = {.job = job, .cache = cache, .queries = queries, .count = count};
    struct crew crew = {};
    const sprague_status status = run_passes(&work, &crew, highest);
    crew_free(&crew);
    return status;
}

/* A direct mex finds every value, which is worth it where they can be kept or many are needed.
 * Three rows have passes of their own, which are faster than either. */
static enum method choose_method(const struct job *job, const struct cache *cache,
                                 uint64_t highest) {
    const struct ranks *ranks = &cache->table.plan.ranks;
    if (cache->forced_grain)
        return SWEEP;
    if (ranks->rows == 3 && !cache->value_plus_one)
        return THREE_ROWS;
    return highest >= FEW_PASSES && mex_suits(job, ranks) ? DIRECT_MEX : SWEEP;
}

static int by_rank(const void *a, const void *b) {
    const struct query *const *first = a;
    const struct query *const *second = b;
    return ((*first)->rank > (*second)->rank) - ((*first)->rank < (*second)->rank);
}

static sprague_status find_unknown(struct job *job, struct cache *cache, struct query *queries,
                                   size_t count, uint64_t highest) {
    const enum method method = choose_method(job, cache, highest);
    if (method == SWEEP)
        return sweep_passes(job, cache, queries, count, highest);
    struct query **sorted = allocate(job, count + 1, sizeof(struct query *));
    if (!sorted)
        return job_failure(job);
    for (size_t i = 0; i < count; i++)
        sorted[i] = &queries[i];
    qsort(sorted, count, sizeof(struct query *), by_rank);
    const struct value_request request = {&cache->table.plan.ranks, cache->misere, sorted};
    const sprague_status status = method == THREE_ROWS
                                      ? three_values_solve(job, &request, highest)
                                      : mex_solve(job, &request, cache->value_plus_one);
    release(sorted);
    return status;
}

sprague_status values_find(struct job *job, struct cache *cache, struct query *queries,
                           size_t count, uint64_t highest) {
    for (size_t i = 0; i < count; i++)
        queries[i].value = VALUE_UNKNOWN;
    sprague_status status = cache->value_plus_one ? SPRAGUE_OK : start_again(job, cache);
    if (status == SPRAGUE_OK && answer(cache, queries, count))
        status = find_unknown(job, cache, queries, count, highest);
    if (status != SPRAGUE_OK)
        cache_clear(cache);
    return status;
}
