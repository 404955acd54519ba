#include "chomp/table.h"

#include "base/folder.h"
#include "base/team.h"

enum { MOST_DESK_LOANS = 1024 };

/* The bundles that look-ups have lately borrowed, each in the loan that its number picks. */
struct desk {
    pthread_mutex_t lock;
    uint64_t loans;
    struct loan loan[];
};

/* Lays out, in order, the strips whose heads go on from a row under a cap. */
static struct strip *lay_out_strips(const struct plan *plan, struct strip *strip, uint32_t row,
                                    uint32_t cap) {
    cap = min_u32(cap, plan->ranks.row[row].length);
    if (row + 1 < plan->head_rows) {
        for (uint32_t length = 0; length <= cap; length++)
            strip = lay_out_strips(plan, strip, row + 1, length);
        return strip;
    }
    strip->last_cap = cap;
    strip[1].first_rank = strip->first_rank + tails(plan_cap_row(plan), cap);
    strip[1].first_bundle = strip->first_bundle + plan_bundles_through(plan, cap);
    return strip + 1;
}

sprague_status table_init(struct job *job, struct table *table, struct ranks ranks,
                          struct grain grain) {
    grain.head_rows = min_u32(grain.head_rows, ranks.rows);
    *table = (struct table){.grain = grain};
    TRY(plan_init(job, &table->plan, ranks, grain));
    table->strips = all_tails(table->plan.heads.row);
    table->strip = allocate(job, table->strips + 1, sizeof *table->strip);
    if (!table->strip)
        return job_failure(job);
    const struct strip *totals = lay_out_strips(&table->plan, table->strip, 0, UINT32_MAX);
    return shelf_init(job, &table->shelf, totals->first_bundle, grain.threads);
}

void table_free(struct table *table) {
    for (uint64_t i = 0; table->desk && i < table->desk->loans; i++)
        table_end_loan(table, &table->desk->loan[i]);
    release(table->desk);
    post_free(table->post);
    shelf_free(&table->shelf);
    release(table->strip);
    plan_free(&table->plan);
    *table = (struct table){};
}

/* A bundle takes far less than a bit for each position in its span. */
static sprague_status add_desk(struct table *table) {
    struct job *job = table->shelf.job;
    if (table->desk)
        return SPRAGUE_OK;
    const uint64_t room = 1 + memory_left(job) / divide_up(table->plan.bundle_span, 8);
    const uint64_t loans = min_u64(min_u64(room, MOST_DESK_LOANS), table->shelf.bundles);
    table->desk = allocate(job, 1, to_size(sizeof(struct desk) + loans * sizeof(struct loan)));
    if (!table->desk)
        return job_failure(job);
    *table->desk = (struct desk){.lock = PTHREAD_MUTEX_INITIALIZER, .loans = loans};
    return SPRAGUE_OK;
}

sprague_status table_use_store(struct table *table, const struct heading *heading,
                               unsigned writers) {
    struct shelf *shelf = &table->shelf;
    TRY(journal_open(shelf->job, &shelf->journal, heading, table, writers));
    return add_desk(table);
}

sprague_status table_use_cluster(struct table *table) {
    table->post = post_new(table->shelf.job, &table->shelf);
    return table->post ? add_desk(table) : job_failure(table->shelf.job);
}

bool table_has_stored(const struct table *table, uint64_t first, uint64_t end) {
    while (first < end && shelf_has_stored(&table->shelf, first))
        first++;
    return first == end;
}

static void reset_loan(const struct table *table, struct loan *loan, uint64_t number) {
    if (loan->ordered && !slot_bundle(&loan->slot))
        post_withdraw(table->post, loan);
    loan->number = number;
    loan->ordered = false;
    atomic_store_explicit(&loan->slot.bundle, nullptr, memory_order_relaxed);
}

void table_end_loan(const struct table *table, struct loan *loan) {
    reset_loan(table, loan, 0);
    release(loan->copy.at);
}

sprague_status table_borrow(const struct table *table, const struct strip *strip, uint64_t number,
                            struct loan *loan, const struct bundle **bundle) {
    if (loan->number != number)
        reset_loan(table, loan, number);
    *bundle = slot_bundle(&loan->slot);
    if (*bundle || loan->ordered)
        return SPRAGUE_OK;
    TRY(shelf_get(&table->shelf, number, &loan->copy, bundle));
    if (*bundle)
        atomic_store_explicit(&loan->slot.bundle, *bundle, memory_order_relaxed);
    else if (table->post && strip->keeper != table->shelf.job->cluster.rank)
        return post_order(table->post, loan, strip->keeper);
    return SPRAGUE_OK;
}

/* In a finished table, only a bundle from another rank has to be waited for. */
static sprague_status fetch(const struct table *table, const struct strip *strip, uint64_t number,
                            struct loan *loan, const struct bundle **bundle) {
    TRY(table_borrow(table, strip, number, loan, bundle));
    for (unsigned pauses = 0; !*bundle; pauses++) {
        team_pause(pauses);
        post_handle(table->post);
        if (job_status(table->shelf.job) != SPRAGUE_OK) {
            reset_loan(table, loan, number);
            return job_failure(table->shelf.job);
        }
        *bundle = slot_bundle(&loan->slot);
    }
    return SPRAGUE_OK;
}

/* Where a position would be listed. */
struct spot {
    const struct strip *strip;
    uint64_t bundle;
    uint32_t key, place;
};

static struct spot spot_of(const struct table *table, uint64_t rank) {
    const struct plan *plan = &table->plan;
    const struct strip *strip = table->strip;
    for (uint64_t count = table->strips; count > 1; count -= count / 2)
        if (strip[count / 2].first_rank <= rank)
            strip += count / 2;
    rank -= strip->first_rank;
    const uint32_t cap = layer_of(plan_cap_row(plan), rank);
    const uint64_t place = rank - plan_cap_row(plan)->start[cap];
    const uint64_t block_start = plan->block_start[plan_block_at(plan, place)];
    const uint64_t address = plan->tile_address[cap] + block_start;
    return (struct spot){.strip = strip,
                         .bundle = strip->first_bundle + address / plan->bundle_span,
                         .key = (uint32_t)(address % plan->bundle_span),
                         .place = (uint32_t)(place - block_start)};
}

static bool is_listed(const struct bundle *bundle, struct spot spot) {
    const struct losers *losers = bundle_find(bundle, spot.key);
    return losers && losers_contain(losers, spot.place);
}

bool table_contains(const struct table *table, uint64_t rank) {
    const struct spot spot = spot_of(table, rank);
    const struct bundle *bundle = slot_bundle(&table->shelf.in_memory[spot.bundle]);
    if (bundle)
        return is_listed(bundle, spot);
    struct desk *desk = table->desk;
    pthread_mutex_lock(&desk->lock);
    struct loan *loan = &desk->loan[spot.bundle % desk->loans];
    const bool found = fetch(table, spot.strip, spot.bundle, loan, &bundle) == SPRAGUE_OK &&
                       is_listed(bundle, spot);
    pthread_mutex_unlock(&desk->lock);
    return found;
}

uint64_t table_count(const struct table *table) {
    return shelf_losers(&table->shelf);
}

struct tour {
    const struct table *table;
    table_visit_fn *visit;
    void *context;
    uint32_t *places;
    struct loan loan;
    uint64_t last_rank; /* at first that of the empty bar, which is no position */
};

/* Visitors rely on the order, which only a forged store can break. */
static sprague_status tour_rank(struct tour *tour, uint64_t rank) {
    struct job *job = tour->table->shelf.job;
    if (rank <= tour->last_rank)
        return folder_refuse_damage(job, job->store);
    tour->last_rank = rank;
    return tour->visit(tour->context, rank);
}

static sprague_status tour_strip(struct tour *tour, const struct strip *strip) {
    const struct plan *plan = &tour->table->plan;
    uint32_t cap = 0;
    for (uint64_t i = 0; strip->first_bundle + i < strip[1].first_bundle; i++) {
        const struct bundle *bundle = nullptr;
        TRY(fetch(tour->table, strip, strip->first_bundle + i, &tour->loan, &bundle));
        for (struct cursor cursor = bundle_cursor(bundle); cursor.next < cursor.end;) {
            const uint64_t address = i * plan->bundle_span + cursor.next->key;
            while (cap < strip->last_cap && plan->tile_address[cap + 1] <= address)
                cap++;
            const uint64_t first_rank = strip->first_rank + plan_cap_row(plan)->start[cap] +
                                        (address - plan->tile_address[cap]);
            const struct losers *losers = cursor_next(&cursor);
            losers_unpack(losers, tour->places);
            for (uint32_t loser = 0; loser < losers->count; loser++)
                TRY(tour_rank(tour, first_rank + tour->places[loser]));
        }
    }
    return SPRAGUE_OK;
}

sprague_status table_each(struct job *job, const struct table *table, table_visit_fn *visit,
                          void *context) {
    struct tour tour = {.table = table,
                        .visit = visit,
                        .context = context,
                        .places = allocate(job, table->plan.largest_block, sizeof *tour.places)};
    sprague_status status = tour.places ? SPRAGUE_OK : job_failure(job);
    for (uint64_t i = 0; i < table->strips && status == SPRAGUE_OK; i++)
        status = tour_strip(&tour, &table->strip[i]);
    table_end_loan(table, &tour.loan);
    release(tour.places);
    return status;
}
