#include "chomp/table.h"

#include "base/memory.h"

enum { TILES_BETWEEN_POLLS = 4096 };

static sprague_status lay_out_tiles(struct job *job, struct table *table, uint32_t *head) {
    const struct plan *plan = &table->plan;
    for (uint64_t i = 0; i < table->tiles; i++) {
        if ((i + 1) % TILES_BETWEEN_POLLS == 0)
            TRY(job_poll(job, -1));
        struct tile *tile = &table->tile[i];
        unrank(&plan->heads, 0, i, head);
        tile->cap = head[plan->head_rows - 1];
        const uint64_t size = plan_tile_size(plan, tile->cap);
        tile[1].first_rank = tile->first_rank + size;
        tile[1].first_block = tile->first_block + plan_block_at(plan, size - 1) + 1;
    }
    return SPRAGUE_OK;
}

sprague_status table_init(struct job *job, struct table *table, struct ranks ranks,
                          struct grain grain) {
    *table = (struct table){.threads = grain.threads};
    TRY(plan_init(job, &table->plan, ranks, grain));
    table->tiles = all_tails(table->plan.heads.row);
    table->tile = allocate(job, table->tiles + 1, sizeof *table->tile);
    uint32_t *head = allocate(job, table->plan.head_rows, sizeof *head);
    if (table->tile && head && lay_out_tiles(job, table, head) == SPRAGUE_OK) {
        table->block = allocate(job, table->tile[table->tiles].first_block, sizeof *table->block);
        table->arena = allocate(job, grain.threads, sizeof *table->arena);
    }
    release(head);
    return table->block && table->arena ? SPRAGUE_OK : job_failure(job);
}

static void free_lists(struct table *table) {
    for (unsigned i = 0; table->arena && i < table->threads; i++)
        arena_free(&table->arena[i]);
}

void table_clear(struct table *table) {
    free_lists(table);
    for (uint64_t i = 0; i < table->tile[table->tiles].first_block; i++)
        atomic_init(&table->block[i].losers, NULL);
}

void table_free(struct table *table) {
    free_lists(table);
    release(table->arena);
    release(table->block);
    release(table->tile);
    plan_free(&table->plan);
    *table = (struct table){0};
}

bool table_contains(const struct table *table, uint64_t rank) {
    const struct tile *tile = table->tile;
    for (uint64_t count = table->tiles; count > 1; count -= count / 2)
        if (tile[count / 2].first_rank <= rank)
            tile += count / 2;
    const uint64_t place = rank - tile->first_rank;
    const uint64_t block = plan_block_at(&table->plan, place);
    return losers_contain(table->block[tile->first_block + block].losers,
                          (uint32_t)(place - table->plan.block_start[block]));
}

uint64_t table_count(const struct table *table) {
    uint64_t count = 0;
    for (uint64_t i = 0; i < table->tile[table->tiles].first_block; i++)
        count += atomic_load(&table->block[i].losers)->count;
    return count;
}

static sprague_status each_in_tile(const struct table *table, const struct tile *tile,
                                   uint32_t *places, table_visit_fn *visit, void *context) {
    for (uint64_t block = 0; block < tile[1].first_block - tile->first_block; block++) {
        const struct losers *losers = table->block[tile->first_block + block].losers;
        const uint64_t first_rank = tile->first_rank + table->plan.block_start[block];
        losers_unpack(losers, places);
        for (uint32_t i = 0; i < losers->count; i++)
            TRY(visit(context, first_rank + places[i]));
    }
    return SPRAGUE_OK;
}

sprague_status table_each(struct job *job, const struct table *table, table_visit_fn *visit,
                          void *context) {
    uint32_t *places = allocate(job, table->plan.largest_block, sizeof *places);
    sprague_status status = places ? SPRAGUE_OK : job_failure(job);
    for (uint64_t i = 0; i < table->tiles && status == SPRAGUE_OK; i++)
        status = each_in_tile(table, &table->tile[i], places, visit, context);
    release(places);
    return status;
}
