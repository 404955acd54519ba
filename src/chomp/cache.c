#include "chomp/cache.h"

#include <math.h>

#include "chomp/budget.h"
#include "chomp/crew.h"

/* Setting up a sweep costs about as much as sweeping this many positions. */
static const double SETUP_POSITIONS = 1e5;

static const double FAR_DEARER = 8;

/* A shape fits if each of its outer corners does. */
static bool fits(const struct ranks *ranks, struct shape shape, bool turned) {
    uint64_t height = 0;
    for (size_t i = 0; i < shape.runs; i++) {
        height += shape.run[i].rows;
        const uint64_t row = turned ? shape.run[i].length : height;
        const uint64_t length = turned ? height : shape.run[i].length;
        if (row > ranks->rows || length > ranks->row[row - 1].length)
            return false;
    }
    return true;
}

void cache_place(struct cache *cache, struct shape shape) {
    shape_lengths(shape, cache->turned, cache->lengths, cache->table.plan.ranks.rows);
}

static bool place_if_it_fits(struct cache *cache, struct shape shape) {
    const struct ranks *ranks = &cache->table.plan.ranks;
    cache->turned = !fits(ranks, shape, false);
    if (cache->turned && !fits(ranks, shape, true))
        return false;
    cache_place(cache, shape);
    return true;
}

static double bar_positions(struct run bar) {
    return pow(10, bar_digits(bar.rows, bar.length));
}

/* Once a batch has spent as much on its shapes one by one as the bar around the recent ones would
 * cost, that bar is swept instead. So sharing at most about doubles the cost of not sharing. A bar
 * that is far out of reach starts afresh, or one odd shape would end the sharing for good. */
static bool worth_sharing(const struct job *job, struct cache *cache, struct shape shape) {
    const uint64_t height = shape_height(shape);
    const struct run own = {.length = max_u64(height, shape_width(shape)),
                            .rows = min_u64(height, shape_width(shape))};
    const struct run around = {.length = max_u64(cache->around.length, own.length),
                               .rows = max_u64(cache->around.rows, own.rows)};
    /* At a byte a position, it is sure to fit. */
    const double reach = fmin(FAR_DEARER * cache->credit, (double)memory_left(job));
    const bool in_reach = bar_positions(around) <= reach;
    cache->around = in_reach ? around : own;
    return in_reach && bar_positions(around) <= cache->credit;
}

static sprague_status make_table(struct job *job, struct cache *cache, struct shape shape,
                                 bool values) {
    struct ranks ranks = {0};
    struct grain grain;
    sprague_status status = budget_rank(job, shape, &ranks, &cache->turned);
    if (status == SPRAGUE_OK)
        status = budget_grain(job, shape, &ranks, values, &grain);
    if (status != SPRAGUE_OK) {
        ranks_free(&ranks);
        return status;
    }
    TRY(table_init(job, &cache->table, ranks, cache->forced_grain ? *cache->forced_grain : grain));
    cache->lengths = allocate(job, ranks.rows, sizeof *cache->lengths);
    return cache->lengths ? SPRAGUE_OK : job_failure(job);
}

static sprague_status replace_table(struct job *job, struct cache *cache, struct shape shape,
                                    bool misere, bool values) {
    cache_clear(cache);
    cache->misere = misere;
    const sprague_status status = make_table(job, cache, shape, values);
    if (status != SPRAGUE_OK)
        cache_clear(cache);
    return status;
}

bool cache_holds(struct cache *cache, struct shape shape, bool misere) {
    return cache->lengths && cache->misere == misere && place_if_it_fits(cache, shape);
}

sprague_status cache_find(struct job *job, struct cache *cache, struct shape shape, bool misere,
                          bool values) {
    if (cache_holds(cache, shape, misere))
        return SPRAGUE_OK;
    cache_clear(cache); /* its memory is free for the next table */
    const bool shared = worth_sharing(job, cache, shape);
    const struct run around = cache->around;
    TRY(replace_table(job, cache, shared ? (struct shape){&around, 1} : shape, misere, values));
    const double positions = (double)table_positions(&cache->table);
    cache->credit += SETUP_POSITIONS + (shared ? -positions : positions);
    place_if_it_fits(cache, shape);
    return SPRAGUE_OK;
}

sprague_status cache_find_losers(struct job *job, struct cache *cache, struct shape shape,
                                 bool misere) {
    TRY(cache_find(job, cache, shape, misere, false));
    if (cache->passes > 0)
        return SPRAGUE_OK;
    cache->passes = 1;
    struct crew crew;
    sprague_status status = crew_init(job, &crew, &cache->table);
    if (status == SPRAGUE_OK)
        status = crew_sweep(&crew, (struct pass){.poison_wins = misere, .share = 1});
    crew_free(&crew);
    if (status != SPRAGUE_OK)
        cache_clear(cache);
    return status;
}

sprague_status cache_find_own_losers(struct job *job, struct cache *cache, struct shape shape,
                                     bool misere) {
    const struct table *table = &cache->table;
    if (!cache_holds(cache, shape, misere) ||
        rank(&table->plan.ranks, 0, cache->lengths) + 1 < table_positions(table))
        TRY(replace_table(job, cache, shape, misere, false));
    return cache_find_losers(job, cache, shape, misere);
}

void cache_clear(struct cache *cache) {
    table_free(&cache->table);
    release(cache->lengths);
    release(cache->valued);
    release(cache->value_plus_one);
    *cache = (struct cache){
        .around = cache->around, .credit = cache->credit, .forced_grain = cache->forced_grain};
}
