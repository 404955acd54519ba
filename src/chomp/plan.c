#include "chomp/plan.h"

#include "base/memory.h"
#include "chomp/leaves.h"

static struct level level_for(const struct ranks *ranks, uint32_t row, struct grain grain) {
    struct level level = {.row = &ranks->row[row], .chain = true};
    if (is_last_level(ranks, row)) {
        level.leaf_cap = level.block_cap = level.row->length;
        return level;
    }
    level.leaf_cap = (uint32_t)max_u64(cap_within(level.row, grain.leaf), 1);
    level.block_cap = (uint32_t)max_u64(cap_within(level.row, grain.block), level.leaf_cap);
    level.chain = level.leaf_cap == 1;
    return level;
}

static sprague_status plan_heads(struct job *job, struct plan *plan) {
    uint32_t *lengths = allocate(job, plan->head_rows, sizeof *lengths);
    if (!lengths)
        return job_failure(job);
    for (uint32_t i = 0; i < plan->head_rows; i++)
        lengths[i] = plan->ranks.row[i].length;
    const sprague_status status = ranks_init(job, &plan->heads, lengths, plan->head_rows - 1);
    release(lengths);
    return status;
}

static sprague_status plan_levels(struct job *job, struct plan *plan, struct grain grain) {
    plan->levels = 1;
    while (!is_last_level(&plan->ranks, plan->head_rows + plan->levels - 1))
        plan->levels++;
    plan->level = allocate(job, plan->levels, sizeof *plan->level);
    if (!plan->level)
        return job_failure(job);
    for (uint32_t i = 0; i < plan->levels; i++) {
        struct level *level = &plan->level[i];
        *level = level_for(&plan->ranks, plan->head_rows + i, grain);
        plan->largest_block = max_u64(plan->largest_block, tails(level->row, level->block_cap));
    }
    return SPRAGUE_OK;
}

sprague_status plan_add_leaves(struct job *job, struct plan *plan) {
    if (plan->level[0].inside)
        return SPRAGUE_OK;
    uint64_t set_count = 0;
    for (uint32_t i = 0; i < plan->levels; i++)
        set_count += leaves_count_sets(&plan->level[i]);
    uint32_t *lengths = allocate(job, plan->ranks.rows, sizeof *lengths);
    /* One allocation for all levels, so that it can lie in huge pages. */
    struct leaf_set *sets = lengths ? allocate(job, set_count, sizeof *sets) : nullptr;
    for (uint32_t i = 0; sets && i < plan->levels; i++) {
        plan->level[i].inside = sets;
        if (!plan->level[i].chain)
            leaves_build(&plan->level[i], &plan->ranks, plan->head_rows + i, lengths);
        sets += leaves_count_sets(&plan->level[i]);
    }
    release(lengths);
    return sets ? SPRAGUE_OK : job_failure(job);
}

/* Counts the blocks in the order that the sweep meets them, and notes their starts if it can. It
 * stops once there are too many, as there may be under a grain from a store. */
static void list_blocks(struct plan *plan, const struct level *level, uint32_t cap, uint64_t place,
                        uint64_t too_many) {
    if (plan->block_start)
        plan->block_start[plan->blocks] = place;
    plan->blocks++;
    cap = min_u32(cap, level->row->length);
    for (uint32_t a = level->block_cap + 1; a <= cap && plan->blocks < too_many; a++)
        list_blocks(plan, level + 1, a, place + level->row->start[a], too_many);
}

static sprague_status plan_blocks(struct job *job, struct plan *plan) {
    const uint64_t too_many = memory_left(job) / sizeof *plan->block_start + 1;
    list_blocks(plan, plan->level, UINT32_MAX, 0, too_many);
    plan->block_start = allocate(job, plan->blocks, sizeof *plan->block_start);
    if (!plan->block_start)
        return job_failure(job);
    plan->blocks = 0;
    list_blocks(plan, plan->level, UINT32_MAX, 0, too_many);
    return SPRAGUE_OK;
}

static sprague_status plan_addresses(struct job *job, struct plan *plan) {
    const uint32_t longest = plan_cap_row(plan)->length;
    const uint64_t span = plan->bundle_span;
    plan->tile_address = allocate(job, (uint64_t)longest + 1, sizeof *plan->tile_address);
    if (!plan->tile_address)
        return job_failure(job);
    for (uint32_t cap = 1; cap <= longest; cap++) {
        const uint64_t next = plan->tile_address[cap - 1] + plan_tile_size(plan, cap - 1);
        const bool crosses = next % span + plan_tile_size(plan, cap) > span;
        plan->tile_address[cap] = crosses ? round_up(next, span) : next;
    }
    return SPRAGUE_OK;
}

sprague_status plan_init(struct job *job, struct plan *plan, struct ranks ranks,
                         struct grain grain) {
    *plan = (struct plan){
        .ranks = ranks, .head_rows = grain.head_rows, .bundle_span = grain_span(grain)};
    TRY(plan_heads(job, plan));
    TRY(plan_levels(job, plan, grain));
    TRY(plan_blocks(job, plan));
    return plan_addresses(job, plan);
}

void plan_free(struct plan *plan) {
    if (plan->level)
        release(plan->level[0].inside);
    release(plan->level);
    release(plan->block_start);
    release(plan->tile_address);
    ranks_free(&plan->heads);
    ranks_free(&plan->ranks);
    *plan = (struct plan){};
}

uint64_t plan_block_at(const struct plan *plan, uint64_t place) {
    uint64_t block = 0;
    for (uint64_t count = plan->blocks; count > 1; count -= count / 2)
        if (plan->block_start[block + count / 2] <= place)
            block += count / 2;
    return block;
}
