#include "chomp/crew.h"

#include "base/team.h"
#include "chomp/worker.h"

/* A tile must stay a block or two behind the one before it, which wastes much of a small one's
 * time. So a strip is shared out only if it is a large part of the whole, and never within a
 * bundle. */
static uint32_t last_cap_of_task(const struct crew *crew, const struct strip *strip, uint32_t cap) {
    const struct plan *plan = &crew->table->plan;
    if (strip_positions(strip) <= crew->roster.positions / 32 / crew->table->grain.threads)
        return strip->last_cap;
    while (cap < strip->last_cap && plan->tile_address[cap + 1] % plan->bundle_span != 0)
        cap++;
    return cap;
}

/* There is a threat for each thread, or else only one strip, so one is free. */
static void begin_strip(struct crew *crew, const struct strip *strip) {
    for (crew->newest_threat = crew->threat; crew->newest_threat->users > 0;)
        crew->newest_threat++;
    crew->newest_threat->bits[0] = 0;
    for (uint32_t cap = 0; cap <= strip->last_cap; cap++)
        atomic_store_explicit(&crew->newest_threat->passed[cap], 0, memory_order_relaxed);
}

/* Trades a finished task for the next. Tiles go out in solving order, so the earliest unfinished
 * one never waits, and later ones follow it. */
static bool next_task(struct crew *crew, struct task *task) {
    pthread_mutex_lock(&crew->lock);
    if (task->threat)
        task->threat->users--;
    const bool found = crew->next_duty < crew->roster.duties;
    if (found) {
        const struct strip *strip = crew->roster.duty[crew->next_duty].strip;
        const uint32_t cap = crew->next_cap;
        if (cap == 0)
            begin_strip(crew, strip);
        *task = (struct task){strip, cap, last_cap_of_task(crew, strip, cap), crew->newest_threat};
        task->threat->users++;
        crew->next_cap = task->last_cap < strip->last_cap ? task->last_cap + 1 : 0;
        crew->next_duty += crew->next_cap == 0;
    }
    pthread_mutex_unlock(&crew->lock);
    return found;
}

static void work(void *shared, unsigned member) {
    struct crew *crew = shared;
    struct worker *worker = &crew->worker[member];
    for (struct task task = {}; next_task(crew, &task);)
        if (worker_sweep(worker, task) != SPRAGUE_OK)
            return;
    /* The leader watches the clock for the others until they are done. */
    for (unsigned pauses = 0;
         member == 0 && atomic_load(&crew->positions_done) < crew->roster.positions;)
        if (worker_wait(worker, &pauses) != SPRAGUE_OK)
            return;
}

sprague_status crew_init(struct job *job, struct crew *crew, struct table *table) {
    const struct plan *plan = &table->plan;
    const unsigned threads = table->grain.threads;
    *crew = (struct crew){
        .job = job,
        .table = table,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .threats = plan->head_rows == 1 ? 1 : threads,
        .threat = allocate(job, threads, sizeof *crew->threat),
        .worker = allocate(job, threads, sizeof *crew->worker),
    };
    if (!crew->threat || !crew->worker)
        return job_failure(job);
    TRY(plan_add_leaves(job, &table->plan));
    TRY(roster_make(job, &crew->roster, table));
    const uint64_t words = bitmap_words(plan_tile_size(plan, UINT32_MAX));
    for (struct strip_threat *threat = crew->threat; threat < crew->threat + crew->threats;
         threat++) {
        threat->bits = allocate(job, words, sizeof *threat->bits);
        threat->passed = allocate(job, plan_cap_row(plan)->length + 1, sizeof *threat->passed);
    }
    for (unsigned i = 0; i < threads; i++)
        TRY(worker_init(&crew->worker[i], crew, i));
    return job_status(job);
}

void crew_free(struct crew *crew) {
    for (unsigned i = 0; crew->threat && i < crew->threats; i++) {
        release(crew->threat[i].bits);
        release(crew->threat[i].passed);
    }
    for (unsigned i = 0; crew->worker && i < crew->table->grain.threads; i++)
        worker_free(&crew->worker[i]);
    release(crew->threat);
    release(crew->worker);
    release(crew->roster.duty);
}

sprague_status crew_sweep(struct crew *crew, struct pass pass) {
    shelf_clear(&crew->table->shelf);
    crew->pass = pass;
    crew->next_duty = crew->next_cap = 0;
    atomic_store(&crew->positions_done, 0);
    return team_run(crew->job, crew->table->grain.threads, work, crew);
}
