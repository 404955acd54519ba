#include "chomp/cache.h"

#include <math.h>

#include "base/folder.h"
#include "chomp/budget.h"
#include "chomp/sweep.h"

/* Setting up a sweep costs about as much as sweeping this many positions. */
static constexpr double SETUP_POSITIONS = 1e5;

static constexpr double FAR_DEARER = 8;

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

/* A store that was begun fixes the grain. Leaves it zeroed if there is none. */
static sprague_status find_stored_grain(struct job *job, const struct ranks *ranks, bool misere,
                                        struct grain *grain) {
    struct heading *heading = heading_new(job, ranks, misere, *grain);
    if (!heading)
        return job_failure(job);
    const struct path path = heading_path(job, heading, "chomp");
    release(heading);
    TRY(heading_read_grain(job, path.chars, grain));
    return grain->head_rows <= ranks->rows ? SPRAGUE_OK : folder_refuse_damage(job, path.chars);
}

static sprague_status choose_grain(struct job *job, const struct cache *cache, struct shape shape,
                                   const struct ranks *ranks, struct grain *grain) {
    if (cache->purpose == FOR_STORED_LOSERS)
        TRY(find_stored_grain(job, ranks, cache->misere, grain));
    const bool fresh = grain->head_rows == 0;
    TRY(budget_grain(job, shape, ranks, cache->purpose, grain));
    if (cache->forced_grain && fresh)
        *grain = *cache->forced_grain;
    else if (cache->forced_grain)
        grain->threads = cache->forced_grain->threads;
    return SPRAGUE_OK;
}

static sprague_status add_lengths(struct job *job, struct cache *cache) {
    cache->lengths = allocate(job, cache->table.plan.ranks.rows, sizeof *cache->lengths);
    return cache->lengths ? SPRAGUE_OK : job_failure(job);
}

static sprague_status make_table(struct job *job, struct cache *cache, struct shape shape) {
    struct ranks ranks = {};
    struct grain grain = {};
    sprague_status status = budget_rank(job, shape, &ranks, &cache->turned);
    if (status == SPRAGUE_OK)
        status = choose_grain(job, cache, shape, &ranks, &grain);
    if (status != SPRAGUE_OK) {
        ranks_free(&ranks);
        return status;
    }
    TRY(table_init(job, &cache->table, ranks, grain));
    return add_lengths(job, cache);
}

static sprague_status replace_table(struct job *job, struct cache *cache, struct shape shape,
                                    bool misere, enum purpose purpose) {
    cache_clear(cache);
    cache->misere = misere;
    cache->purpose = purpose;
    const sprague_status status = make_table(job, cache, shape);
    if (status != SPRAGUE_OK)
        cache_clear(cache);
    return status;
}

static enum purpose purpose_of(const struct job *job, bool values) {
    if (values)
        return FOR_VALUES;
    return job->store ? FOR_STORED_LOSERS : FOR_LOSERS;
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
    TRY(replace_table(job, cache, shared ? (struct shape){&around, 1} : shape, misere,
                      purpose_of(job, values)));
    const double positions = (double)table_positions(&cache->table);
    cache->credit += SETUP_POSITIONS + (shared ? -positions : positions);
    place_if_it_fits(cache, shape);
    return SPRAGUE_OK;
}

static bool is_whole_table(const struct cache *cache) {
    const struct table *table = &cache->table;
    return rank(&table->plan.ranks, 0, cache->lengths) + 1 == table_positions(table);
}

/* A search of the job's store for a finished table. */
struct wish {
    struct job *job;
    struct cache *cache;
    struct shape shape;
    bool misere, exact;
};

static sprague_status check_shape(const struct wish *wish, const struct heading *heading,
                                  bool *suits) {
    struct ranks ranks;
    uint64_t squares = 0;
    for (uint32_t i = 0; i < heading->rows; i++)
        squares += heading->length[i];
    TRY(ranks_init(wish->job, &ranks, heading->length, heading->rows));
    *suits = (fits(&ranks, wish->shape, false) || fits(&ranks, wish->shape, true)) &&
             (!wish->exact || squares == shape_squares(wish->shape)) &&
             all_tails(ranks.row) <= INT64_MAX;
    ranks_free(&ranks);
    return SPRAGUE_OK;
}

static sprague_status open_if_finished(void *context, const struct heading *heading, bool *found) {
    const struct wish *wish = context;
    struct cache *cache = wish->cache;
    struct table *table = &cache->table;
    bool suits = false;
    TRY(check_shape(wish, heading, &suits));
    if (!suits || heading->misere != wish->misere)
        return SPRAGUE_OK;
    cache_clear(cache);
    TRY(sweep_table_for(wish->job, table, heading, 1));
    TRY(table_use_store(table, heading, 0));
    *found = journal_found(table->shelf.journal).bundles == table->shelf.bundles;
    return *found ? add_lengths(wish->job, cache) : SPRAGUE_OK;
}

/* Takes a finished table from the store if one holds the shape, or is `exact`ly the shape. */
static sprague_status find_in_store(struct job *job, struct cache *cache, struct shape shape,
                                    bool misere, bool exact) {
    struct wish wish = {job, cache, shape, misere, exact};
    bool found = false;
    const sprague_status status = heading_search(job, open_if_finished, &wish, &found);
    if (status != SPRAGUE_OK || !cache->lengths)
        cache_clear(cache);
    if (status == SPRAGUE_OK && found) {
        cache->misere = misere;
        cache->purpose = FOR_STORED_LOSERS;
        cache->passes = 1;
    }
    return status;
}

/* A table from before the store was set is not in it. */
static void follow_store_setting(const struct job *job, struct cache *cache) {
    if (cache->store_setting != job->store_setting)
        cache_clear(cache);
    cache->store_setting = job->store_setting;
}

sprague_status cache_find_losers(struct job *job, struct cache *cache, struct shape shape,
                                 bool misere) {
    follow_store_setting(job, cache);
    if (job->store && !cache_holds(cache, shape, misere))
        TRY(find_in_store(job, cache, shape, misere, false));
    TRY(cache_find(job, cache, shape, misere, false));
    if (cache->passes > 0)
        return SPRAGUE_OK;
    cache->passes = 1;
    const sprague_status status =
        sweep_losers(job, &cache->table, misere, cache->purpose == FOR_STORED_LOSERS);
    if (status != SPRAGUE_OK)
        cache_clear(cache);
    return status;
}

/* A part of a stored shape is not stored again, unless memory might not hold it. */
static enum purpose purpose_of_own(const struct job *job, struct cache *cache, struct shape shape,
                                   bool misere) {
    if (!cache_holds(cache, shape, misere))
        return purpose_of(job, false);
    const uint64_t most_positions = rank(&cache->table.plan.ranks, 0, cache->lengths) + 1;
    const double positions =
        fmin((double)most_positions, pow(10, bar_digits(shape_height(shape), shape_width(shape))));
    const bool small = budget_list_bytes(shape, (uint64_t)positions) < (double)memory_left(job) / 4;
    return small ? FOR_LOSERS : purpose_of(job, false);
}

sprague_status cache_find_own_losers(struct job *job, struct cache *cache, struct shape shape,
                                     bool misere) {
    follow_store_setting(job, cache);
    if (job->store && !(cache_holds(cache, shape, misere) && is_whole_table(cache)))
        TRY(find_in_store(job, cache, shape, misere, true));
    if (job->store && !cache_holds(cache, shape, misere))
        TRY(find_in_store(job, cache, shape, misere, false));
    if (!cache_holds(cache, shape, misere) || !is_whole_table(cache))
        TRY(replace_table(job, cache, shape, misere, purpose_of_own(job, cache, shape, misere)));
    return cache_find_losers(job, cache, shape, misere);
}

void cache_clear(struct cache *cache) {
    table_free(&cache->table);
    release(cache->lengths);
    release(cache->valued);
    release(cache->value_plus_one);
    *cache = (struct cache){.store_setting = cache->store_setting,
                            .around = cache->around,
                            .credit = cache->credit,
                            .forced_grain = cache->forced_grain};
}
