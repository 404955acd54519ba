#include "chomp/pass.h"

#include "base/team.h"
#include "chomp/worker.h"

uint64_t *pass_new_valued(struct job *job, const struct table *table) {
    return allocate(job, valued_word(table, table->tiles), sizeof(uint64_t));
}

/* Tiles are taken in solving order, so the earliest unfinished one never waits. A later one
 * follows it block by block, and no thread stands idle until the last tile. */
static void work(void *shared, unsigned member) {
    struct crew *crew = shared;
    struct worker *worker = &crew->worker[member];
    for (uint64_t tile = 0; (tile = atomic_fetch_add(&crew->next_tile, 1)) < crew->table->tiles;)
        if (worker_sweep_tile(worker, tile) != SPRAGUE_OK)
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

static sprague_status crew_init(struct crew *crew) {
    struct job *job = crew->job;
    const struct table *table = crew->table;
    crew->strip_threats = min_u32(table->threads, table->tile[table->tiles - 1].strip + 1);
    crew->strip_threat = allocate(job, crew->strip_threats, sizeof *crew->strip_threat);
    crew->worker = allocate(job, table->threads, sizeof *crew->worker);
    if (!crew->strip_threat || !crew->worker)
        return job_failure(job);
    const uint64_t words = bitmap_words(plan_tile_size(&table->plan, UINT32_MAX));
    for (uint32_t i = 0; i < crew->strip_threats; i++)
        crew->strip_threat[i] = allocate(job, words, sizeof(uint64_t));
    for (unsigned i = 0; i < table->threads; i++)
        TRY(worker_init(&crew->worker[i], crew, i));
    return job_status(job);
}

static void crew_free(struct crew *crew) {
    for (uint32_t i = 0; crew->strip_threat && i < crew->strip_threats; i++)
        release(crew->strip_threat[i]);
    for (unsigned i = 0; crew->worker && i < crew->table->threads; i++)
        worker_free(&crew->worker[i]);
    release(crew->strip_threat);
    release(crew->worker);
}

sprague_status pass_run(struct job *job, struct table *table, struct pass pass) {
    table_clear(table);
    struct crew crew = {.job = job, .table = table, .pass = pass};
    sprague_status status = crew_init(&crew);
    if (status == SPRAGUE_OK)
        status = team_run(job, table->threads, work, &crew);
    crew_free(&crew);
    return status;
}
