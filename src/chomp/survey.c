#include "chomp/survey.h"

#include "chomp/notation.h"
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
    struct thin_bars thin = {0};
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

/* Goes through losing positions. */
struct listing {
    struct job *job;
    const struct table *table; /* unless the shape is thin */
    bool turned;
    uint32_t rows, *lengths;
    uint64_t seen;
    sprague_text_fn *visit;
    void *data;
    word_array piece;
    struct text text;
};

static sprague_status show_loser(struct listing *listing) {
    const uint32_t *lengths = listing->lengths;
    const uint32_t rows = listing->rows;
    struct shape_builder builder;
    listing->piece.count = 0;
    TRY(shape_begin(&builder, listing->job, &listing->piece));
    for (uint32_t i = 0; i < rows; i++) {
        const uint32_t down = rows - 1 - i;
        if (listing->turned)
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
    const struct table *table = listing->table;
    if (++listing->seen % 256 == 0)
        TRY(job_poll(listing->job, (double)rank / (double)table_positions(table)));
    unrank(&table->plan.ranks, 0, rank, listing->lengths);
    return show_loser(listing);
}

/* Sweeping a shape anew costs less than picking its losers out of a larger table. */
static sprague_status find_losers(struct chomp *chomp, struct shape shape, bool misere) {
    return cache_find_own_losers(chomp->rules.job, &chomp->outcomes, shape, misere);
}

static sprague_status list_swept(struct chomp *chomp, struct shape shape, bool misere,
                                 struct listing *listing) {
    TRY(find_losers(chomp, shape, misere));
    listing->table = &chomp->outcomes.table;
    listing->turned = chomp->outcomes.turned;
    listing->rows = listing->table->plan.ranks.rows;
    listing->lengths = allocate(listing->job, listing->rows, sizeof *listing->lengths);
    const sprague_status status =
        listing->lengths ? table_each(listing->job, listing->table, list_loser, listing)
                         : job_failure(listing->job);
    release(listing->lengths);
    return status;
}

static sprague_status list_thin_loser(void *context, const uint64_t length[static 3]) {
    struct listing *listing = context;
    for (size_t i = 0; i < 3; i++)
        listing->lengths[i] = (uint32_t)length[i];
    return show_loser(listing);
}

static sprague_status list_thin(struct shape shape, bool misere, struct listing *listing) {
    uint32_t lengths[3];
    struct three_rows request = thin_request(shape, misere, &listing->turned);
    request.visit = list_thin_loser;
    request.context = listing;
    request.visit_all = true;
    listing->rows = 3;
    listing->lengths = lengths;
    const sprague_status status = three_rows_solve(listing->job, &request);
    listing->lengths = NULL;
    return status;
}

sprague_status survey_losing(struct chomp *chomp, struct shape shape, bool misere,
                             sprague_text_fn *visit, void *data) {
    struct job *job = chomp->rules.job;
    struct listing listing = {.job = job, .visit = visit, .data = data, .text.job = job};
    const sprague_status status = thin_suits(chomp, shape)
                                      ? list_thin(shape, misere, &listing)
                                      : list_swept(chomp, shape, misere, &listing);
    release(listing.piece.at);
    text_free(&listing.text);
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
