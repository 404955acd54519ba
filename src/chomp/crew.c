#include "chomp/crew.h"

#include "base/team.h"
#include "chomp/worker.h"

/* A run of one strip's tiles. */
struct task {
    uint64_t first, end;
    struct strip_threat *threat;
};

/* A tile must stay a block or two behind the one before it, which wastes much of a small one's
 * time. So a strip is shared out only if it is a large part of the whole. */
static uint64_t task_end(const struct table *table, uint64_t first) {
    const struct tile *tile = table->tile;
    uint64_t end = first + 1;
    while (tile[first].cap == 0 && tile[end].cap > 0)
        end++;
    const uint64_t positions = tile[end].first_rank - tile[first].first_rank;
    return positions > table_positions(table) / 32 / table->threads ? first + 1 : end;
}

/* Trades a finished task for the next. Tiles go out in solving order, so the earliest unfinished
 * one never waits, and later ones follow it block by block. */
static bool next_task(struct crew *crew, struct task *task) {
    pthread_mutex_lock(&crew->lock);
    if (task->threat)
        task->threat->users--;
    const uint64_t first = crew->next_tile;
    const bool found = first < crew->table->tiles;
    if (found) {
        /* There is a threat for each thread, or else only one strip, so one is free. */
        if (crew->table->tile[first].cap == 0)
            for (crew->newest_threat = crew->threat; crew->newest_threat->users > 0;)
                crew->newest_threat++;
        *task = (struct task){first, task_end(crew->table, first), crew->newest_threat};
        task->threat->users++;
        crew->next_tile = task->end;
    }
    pthread_mutex_unlock(&crew->lock);
    return found;
}

static void work(void *shared, unsigned member) {
    struct crew *crew = shared;
    struct worker *worker = &crew->worker[member];
    for (struct task task = {0}; next_task(crew, &task);)
        for (uint64_t tile = task.first; tile < task.end; tile++)
            if (worker_sweep_tile(worker, tile, task.threat->bits) != SPRAGUE_OK)
                return;
    /* The leader watches the clock for the others until they are done. */
    const uint64_t positions = table_positions(crew->table);
    for (unsigned pauses = 0; worker->leads && atomic_load(&crew->positions_done) < positions;
         pauses++) {
        if (worker_poll(worker) != SPRAGUE_OK)
            return;
        team_pause(pauses);
    }
}

sprague_status crew_init(struct job *job, struct crew *crew, struct table *table) {
    *crew = (struct crew){
        .job = job,
        .table = table,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .threats = table->plan.head_rows == 1 ? 1 : table->threads,
        .threat = allocate(job, table->threads, sizeof *crew->threat),
        .worker = allocate(job, table->threads, sizeof *crew->worker),
    };
    if (!crew->threat || !crew->worker)
        return job_failure(job);
    const uint64_t words = bitmap_words(plan_tile_size(&table->plan, UINT32_MAX));
    for (unsigned i = 0; i < crew->threats; i++)
        crew->threat[i].bits = allocate(job, words, sizeof(uint64_t));
    for (unsigned i = 0; i < table->threads; i++)
        TRY(worker_init(&crew->worker[i], crew, i));
    return job_status(job);
}

void crew_free(struct crew *crew) {
    for (unsigned i = 0; crew->threat && i < crew->threats; i++)
        release(crew->threat[i].bits);
    for (unsigned i = 0; crew->worker && i < crew->table->threads; i++)
        worker_free(&crew->worker[i]);
    release(crew->threat);
    release(crew->worker);
}

sprague_status crew_sweep(struct crew *crew, struct pass pass) {
    table_clear(crew->table);
    crew->pass = pass;
    crew->next_tile = 0;
    atomic_store(&crew->positions_done, 0);
    return team_run(crew->job, crew->table->threads, work, crew);
}
