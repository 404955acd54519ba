#include "chomp/sweep.h"

#include <string.h>

#include "base/folder.h"
#include "base/letter.h"
#include "base/team.h"
#include "chomp/crew.h"

/* The body of an ORDER. The table's heading follows it. */
struct order {
    uint64_t memory_limit;
    uint32_t threads, isa;
    struct path store; /* empty for none */
};

sprague_status sweep_table_for(struct job *job, struct table *table, const struct heading *heading,
                               unsigned threads) {
    struct ranks ranks;
    struct grain grain = heading_grain(heading);
    grain.threads = threads;
    TRY(ranks_init(job, &ranks, heading->length, heading->rows));
    return table_init(job, table, ranks, grain);
}

static sprague_status begin_storing(struct job *job, struct table *table,
                                    const struct heading *heading) {
    TRY(table_use_store(table, heading, table->post ? job->cluster.ranks : 1));
    return journal_begin(table->shelf.journal, job->cluster.rank);
}

/* Ranks divide what the store lacks among them, so they must agree on what it has. */
static uint64_t bundles_found(const struct table *table) {
    return table->shelf.journal ? journal_found(table->shelf.journal).bundles : 0;
}

/* What was finished is stored, even after a failure. */
static sprague_status sweep_own_share(struct job *job, struct table *table, bool misere) {
    struct crew crew;
    if (crew_init(job, &crew, table) == SPRAGUE_OK)
        crew_sweep(&crew, (struct pass){.poison_wins = misere, .share = 1});
    crew_free(&crew);
    if (table->shelf.journal)
        journal_end(table->shelf.journal);
    return job_status(job);
}

/* Handles letters for a moment. Start `pauses` at 0. */
static sprague_status attend(struct job *job, struct post *post, unsigned *pauses) {
    *pauses = post_handle(post) ? 0 : *pauses + 1;
    team_pause(*pauses);
    return job_poll(job, -1);
}

/* ---- Rank 0 ---- */

static sprague_status send_orders(struct job *job, struct table *table,
                                  const struct heading *heading, bool stored) {
    const size_t size = sizeof(struct order) + heading_bytes(heading);
    job->round++;
    TRY(table_use_cluster(table));
    struct order *order = allocate(job, 1, size);
    if (!order)
        return job_failure(job);
    *order = (struct order){
        .memory_limit = job->memory_limit, .threads = table->grain.threads, .isa = job->isa};
    snprintf(order->store.chars, sizeof order->store.chars, "%s", stored ? job->store : "");
    memcpy(order + 1, heading, heading_bytes(heading));
    letter_broadcast(job, ORDER, order, size);
    release(order);
    return SPRAGUE_OK;
}

/* Gives the sum of the numbers in a report from each of the others. */
static sprague_status await_reports(struct job *job, struct post *post, uint64_t *sum) {
    for (unsigned pauses = 0; post->reports + 1 < job->cluster.ranks;)
        TRY(attend(job, post, &pauses));
    *sum = post->reported;
    post->reports = post->reported = 0;
    return SPRAGUE_OK;
}

static sprague_status lead(struct job *job, struct table *table, const struct heading *heading,
                           bool stored) {
    uint64_t sum = 0;
    TRY(send_orders(job, table, heading, stored));
    if (stored)
        TRY(begin_storing(job, table, heading));
    TRY(await_reports(job, table->post, &sum));
    if (sum != bundles_found(table) * (job->cluster.ranks - 1))
        return folder_fail(job, job->store, "the ranks do not all see the same files in it");
    letter_broadcast(job, GO, nullptr, 0);
    TRY(sweep_own_share(job, table, heading->misere));
    TRY(await_reports(job, table->post, &sum));
    atomic_fetch_add(&table->shelf.losers, sum);
    return SPRAGUE_OK;
}

static sprague_status sweep_under(struct job *job, struct table *table,
                                  const struct heading *heading, bool stored) {
    if (job->cluster.ranks > 1 && table->strips > 1)
        return lead(job, table, heading, stored);
    if (stored)
        TRY(begin_storing(job, table, heading));
    return sweep_own_share(job, table, heading->misere);
}

sprague_status sweep_losers(struct job *job, struct table *table, bool misere, bool stored) {
    struct heading *heading = heading_new(job, &table->plan.ranks, misere, table->grain);
    if (!heading)
        return job_failure(job);
    FILE *lock = nullptr;
    sprague_status status = stored ? heading_claim(job, heading, &lock) : SPRAGUE_OK;
    if (status == SPRAGUE_OK)
        status = sweep_under(job, table, heading, stored);
    if (lock)
        fclose(lock);
    release(heading);
    return status;
}

/* ---- The other ranks ---- */

/* Reports the failure that stands, if any, and forgets it. */
static void report(struct job *job, uint64_t number) {
    const struct envelope envelope = {.kind = REPORT, .status = job_status(job), .number = number};
    letter_send(job, 0, envelope, job->message, strlen(job->message));
    job_begin(job);
}

static sprague_status check_folder_is_shared(struct job *job, const struct heading *heading) {
    const struct path path = heading_path(job, heading, "chomp");
    struct heading *seen = nullptr;
    TRY(heading_read(job, path.chars, &seen));
    const bool same = seen && seen->checksum == heading->checksum;
    release(seen);
    return same ? SPRAGUE_OK
                : folder_fail(job, job->store, "it must be one folder that all the ranks share");
}

static sprague_status follow(struct job *job, struct table *table, const struct heading *heading,
                             unsigned threads) {
    const bool misere = heading->misere; /* the next letter overwrites the heading */
    TRY(sweep_table_for(job, table, heading, threads));
    TRY(table_use_cluster(table));
    if (job->store) {
        TRY(check_folder_is_shared(job, heading));
        TRY(begin_storing(job, table, heading));
    }
    report(job, bundles_found(table));
    for (unsigned pauses = 0; !table->post->go;)
        TRY(attend(job, table->post, &pauses));
    return sweep_own_share(job, table, misere);
}

static void serve_round(struct job *job, const struct letter *letter) {
    const struct order *received = letter->body;
    struct order order = *received;
    char *own_store = job->store;
    job->round = letter->envelope.round;
    job->memory_limit = order.memory_limit;
    job->isa = isa_supported((enum isa)order.isa) ? (enum isa)order.isa : isa_best();
    job->store = *order.store.chars ? order.store.chars : nullptr;
    job_begin(job);
    struct table table = {};
    follow(job, &table, (const void *)(received + 1), order.threads);
    report(job, atomic_load(&table.shelf.losers));
    for (unsigned pauses = 0; table.post && !table.post->dropped;)
        if (attend(job, table.post, &pauses) != SPRAGUE_OK && !table.post->dropped)
            report(job, 0);
    table_free(&table);
    job->store = own_store;
}

void sweep_serve(struct job *job) {
    for (unsigned pauses = 0;; pauses++) {
        struct letter letter;
        if (!letter_receive(job, &letter)) {
            team_pause(pauses);
        } else if (letter.envelope.kind == ORDER) {
            serve_round(job, &letter);
            pauses = 0;
        } else if (letter.envelope.kind == DISMISS) {
            return;
        }
    }
}
