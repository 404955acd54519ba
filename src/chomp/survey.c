#include "chomp/survey.h"

#include "chomp/odometer.h"
#include "chomp/speller.h"
#include "chomp/thin.h"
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

/* Theorems cover the bars that have a side of 1 or 2. */
static sprague_status show_moves(struct chomp *chomp, struct shape shape, bool misere,
                                 const struct thin_bars *thin, sprague_bar_fn *visit, void *data) {
    struct job *job = chomp->rules.job;
    FOR_EACH_BAR (bar, shape) {
        const struct shape whole = {&bar, 1};
        if (thin->column && shape_diagonal(whole) == 3)
            TRY(thin_bars_bites(chomp, thin, bar));
        else
            TRY(chomp_winning_bites(chomp, whole, misere));
        const sprague_bar shown = {.rows = bar.rows,
                                   .columns = bar.length,
                                   .move_count = chomp->bites.count,
                                   .moves = chomp->bites.at};
        TRY(show_bar(job, shown, visit, data));
    }
    return SPRAGUE_OK;
}

sprague_status survey_moves(struct chomp *chomp, struct shape shape, bool misere,
                            sprague_bar_fn *visit, void *data) {
    struct job *job = chomp->rules.job;
    struct thin_bars thin = {};
    sprague_status status = SPRAGUE_OK;
    if (!misere && thin_suits(chomp, shape))
        status = thin_bars_find(job, shape, &thin);
    else if (misere || shape_diagonal(shape) > 2)
        status = cache_find_losers(job, &chomp->outcomes, shape, misere);
    if (chomp_add_known(chomp, shape, misere, status) == SPRAGUE_OK)
        status = show_moves(chomp, shape, misere, &thin, visit, data);
    release(thin.column);
    return status;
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

/* Goes through losing positions, in an order where each shares most rows with the last. */
struct listing {
    struct job *job;
    struct speller speller;
    sprague_text_fn *visit;
    void *data;

    /* Unless the shape is thin: */
    const struct table *table;
    uint64_t seen;
    struct odometer odometer;
};

static sprague_status show_loser(struct listing *listing, uint32_t changed_row) {
    const char *text = nullptr;
    TRY(speller_spell(&listing->speller, changed_row, &text));
    return job_go_on(listing->job, listing->visit(listing->data, text));
}

static sprague_status list_loser(void *context, uint64_t rank) {
    struct listing *listing = context;
    if (++listing->seen % 1024 == 0)
        TRY(job_poll(listing->job, (double)rank / (double)table_positions(listing->table)));
    const uint32_t changed = odometer_advance(&listing->odometer, rank, listing->speller.lengths);
    listing->speller.height = listing->odometer.height;
    return show_loser(listing, changed);
}

/* Sweeping a shape anew costs less than picking its losers out of a larger table. */
static sprague_status find_losers(struct chomp *chomp, struct shape shape, bool misere) {
    return cache_find_own_losers(chomp->rules.job, &chomp->outcomes, shape, misere);
}

static sprague_status list_swept(struct chomp *chomp, struct shape shape, bool misere,
                                 struct listing *listing) {
    TRY(find_losers(chomp, shape, misere));
    const struct ranks *ranks = &chomp->outcomes.table.plan.ranks;
    TRY(speller_init(listing->job, &listing->speller, ranks->rows, ranks->row[0].length,
                     chomp->outcomes.turned));
    listing->table = &chomp->outcomes.table;
    TRY(odometer_init(listing->job, &listing->odometer, ranks));
    return table_each(listing->job, listing->table, list_loser, listing);
}

static sprague_status list_thin_loser(void *context, const uint64_t length[static 3]) {
    struct listing *listing = context;
    struct speller *speller = &listing->speller;
    for (speller->height = 0; speller->height < 3 && length[speller->height]; speller->height++)
        speller->lengths[speller->height] = (uint32_t)length[speller->height];
    return show_loser(listing, 0);
}

static sprague_status list_thin(struct shape shape, bool misere, struct listing *listing) {
    bool turned = false;
    struct three_rows request = thin_request(shape, misere, &turned);
    request.visit = list_thin_loser;
    request.context = listing;
    request.visit_all = true;
    TRY(speller_init(listing->job, &listing->speller, 3, request.length[0], turned));
    return three_rows_solve(listing->job, &request);
}

sprague_status survey_losing(struct chomp *chomp, struct shape shape, bool misere,
                             sprague_text_fn *visit, void *data) {
    struct listing listing = {.job = chomp->rules.job, .visit = visit, .data = data};
    const sprague_status status = thin_suits(chomp, shape)
                                      ? list_thin(shape, misere, &listing)
                                      : list_swept(chomp, shape, misere, &listing);
    odometer_free(&listing.odometer);
    speller_free(&listing.speller);
    return chomp_add_known(chomp, shape, misere, status);
}

sprague_status survey_count_losing(struct chomp *chomp, struct shape shape, bool misere,
                                   uint64_t *count) {
    if (thin_suits(chomp, shape)) {
        bool turned = false;
        struct three_rows request = thin_request(shape, misere, &turned);
        TRY(chomp_add_known(chomp, shape, misere, three_rows_solve(chomp->rules.job, &request)));
        *count = request.losing;
    } else {
        TRY(chomp_add_known(chomp, shape, misere, find_losers(chomp, shape, misere)));
        *count = table_count(&chomp->outcomes.table);
    }
    return SPRAGUE_OK;
}
