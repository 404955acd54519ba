#include "chomp/survey.h"

#include "chomp/notation.h"
#include "chomp/values.h"

/* Steps through the bars inside a shape, starting from {0, 1}. */
static bool next_bar(struct shape shape, struct run *bar) {
    if (++bar->length > shape_row(shape, bar->rows))
        *bar = (struct run){.length = 1, .rows = bar->rows + 1};
    return shape_row(shape, bar->rows) > 0;
}

#define FOR_EACH_BAR(bar, shape) for (struct run bar = {.rows = 1}; next_bar(shape, &(bar));)

static sprague_status show_bar(struct job *job, sprague_bar bar, sprague_bar_fn *visit,
                               void *data) {
    TRY(job_go_on(job, visit(data, &bar)));
    return job_poll(job, -1);
}

sprague_status survey_moves(struct chomp *chomp, struct shape shape, bool misere,
                            sprague_bar_fn *visit, void *data) {
    struct job *job = chomp->rules.job;
    /* Without a 3x3 inside, each bar has a side of 1 or 2, and theorems cover them all. */
    if (misere || shape_diagonal(shape) > 2)
        TRY(chomp_add_known(chomp, shape, misere,
                            cache_find_losers(job, &chomp->outcomes, shape, misere)));
    FOR_EACH_BAR (bar, shape) {
        TRY(chomp_winning_bites(chomp, (struct shape){&bar, 1}, misere));
        const sprague_bar shown = {.rows = bar.rows,
                                   .columns = bar.length,
                                   .move_count = chomp->bites.count,
                                   .moves = chomp->bites.at};
        TRY(show_bar(job, shown, visit, data));
    }
    return SPRAGUE_OK;
}

static sprague_status value_bars(struct chomp *chomp, struct shape shape, struct query *queries,
                                 sprague_bar_fn *visit, void *data) {
    struct cache *cache = &chomp->values;
    size_t count = 0;
    FOR_EACH_BAR (bar, shape) {
        cache_place(cache, (struct shape){&bar, 1});
        queries[count++].rank = rank(&cache->table.plan.ranks, 0, cache->lengths);
    }
    TRY(values_find(chomp->rules.job, cache, queries, count, VALUE_UNKNOWN));
    FOR_EACH_BAR (bar, shape) {
        const sprague_bar shown = {
            .rows = bar.rows, .columns = bar.length, .value = queries++->value};
        TRY(show_bar(chomp->rules.job, shown, visit, data));
    }
    return SPRAGUE_OK;
}

sprague_status survey_values(struct chomp *chomp, struct shape shape, bool misere,
                             sprague_bar_fn *visit, void *data) {
    struct job *job = chomp->rules.job;
    TRY(chomp_add_known(chomp, shape, misere,
                        cache_find(job, &chomp->values, shape, misere, true)));
    struct query *queries = allocate(job, shape_squares(shape), sizeof *queries);
    const sprague_status status =
        queries ? value_bars(chomp, shape, queries, visit, data) : job_failure(job);
    release(queries);
    return status;
}

/* Goes through a table's losing positions. */
struct listing {
    struct job *job;
    const struct cache *cache;
    uint32_t *lengths;
    uint64_t seen;
    sprague_text_fn *visit;
    void *data;
    word_array piece;
    struct text text;
};

static sprague_status show_loser(struct listing *listing) {
    const uint32_t *lengths = listing->lengths;
    const uint32_t rows = listing->cache->table.plan.ranks.rows;
    struct shape_builder builder;
    listing->piece.count = 0;
    TRY(shape_begin(&builder, listing->job, &listing->piece));
    for (uint32_t i = 0; i < rows; i++) {
        const uint32_t down = rows - 1 - i;
        if (listing->cache->turned)
            TRY(shape_add(&builder, down + 1, lengths[down] - (i ? lengths[down + 1] : 0)));
        else
            TRY(shape_add(&builder, lengths[i], 1));
    }
    const char *text = NULL;
    text_clear(&listing->text);
    shape_print(shape_of(listing->piece.at), &listing->text);
    TRY(text_finish(&listing->text, &text));
    return job_go_on(listing->job, listing->visit(listing->data, text));
}

static sprague_status list_loser(void *context, uint64_t rank) {
    struct listing *listing = context;
    const struct table *table = &listing->cache->table;
    if (++listing->seen % 256 == 0)
        TRY(job_poll(listing->job, (double)rank / (double)table_positions(table)));
    unrank(&table->plan.ranks, 0, rank, listing->lengths);
    return show_loser(listing);
}

/* Sweeping a shape anew costs less than picking its losers out of a larger table. */
static sprague_status find_losers(struct chomp *chomp, struct shape shape, bool misere) {
    return chomp_add_known(
        chomp, shape, misere,
        cache_find_own_losers(chomp->rules.job, &chomp->outcomes, shape, misere));
}

sprague_status survey_losing(struct chomp *chomp, struct shape shape, bool misere,
                             sprague_text_fn *visit, void *data) {
    TRY(find_losers(chomp, shape, misere));
    struct job *job = chomp->rules.job;
    const struct table *table = &chomp->outcomes.table;
    struct listing listing = {
        .job = job, .cache = &chomp->outcomes, .visit = visit, .data = data, .text.job = job};
    listing.lengths = allocate(job, table->plan.ranks.rows, sizeof *listing.lengths);
    const sprague_status status =
        listing.lengths ? table_each(job, table, list_loser, &listing) : job_failure(job);
    release(listing.lengths);
    release(listing.piece.at);
    text_free(&listing.text);
    return status;
}

sprague_status survey_count_losing(struct chomp *chomp, struct shape shape, bool misere,
                                   uint64_t *count) {
    TRY(find_losers(chomp, shape, misere));
    *count = table_count(&chomp->outcomes.table);
    return SPRAGUE_OK;
}
