#include "chomp/worker.h"

#include "base/team.h"

/* A leaf is loaded and stored whole, however few tails it has, and from any tail in it. */
static uint64_t frame_words(uint64_t bits) {
    return bitmap_words(max_u64(bits, 2 * (uint64_t)LEAF_BITS));
}

static uint64_t known_words(const struct level *level) {
    return frame_words(tails(level->row, level->block_cap));
}

static uint64_t threat_words(const struct plan *plan, uint32_t level) {
    return level + 1 < plan->levels ? frame_words(all_tails(plan->level[level + 1].row)) : 0;
}

static sprague_status lay_out_bitmaps(struct worker *worker, const struct plan *plan) {
    uint64_t words = 0;
    for (uint32_t i = 0; i < plan->levels; i++)
        words += known_words(&plan->level[i]) + threat_words(plan, i);
    uint64_t *next = worker->bitmaps = allocate(worker->crew->job, words, sizeof *next);
    if (!next)
        return job_failure(worker->crew->job);
    for (uint32_t i = 0; i < plan->levels; i++) {
        const struct level *level = &plan->level[i];
        worker->frame[i] =
            (struct frame){.level = level, .known = next, .threat = next + known_words(level)};
        next += known_words(level) + threat_words(plan, i);
    }
    return SPRAGUE_OK;
}

sprague_status worker_init(struct worker *worker, struct crew *crew, unsigned member) {
    struct job *job = crew->job;
    const struct plan *plan = &crew->table->plan;
    uint64_t bites = 0;
    for (uint32_t i = 0; i + 1 < plan->head_rows; i++)
        bites += plan->ranks.row[i].length;
    const uint32_t deepest_stack = plan->levels + 2;
    *worker = (struct worker){
        .crew = crew,
        .kernel = KERNEL_FOR(job->isa, chomp_kernel),
        .leads = member == 0,
        .arena = &crew->table->arena[member],
        .head = allocate(job, plan->head_rows, sizeof(uint32_t)),
        .source = allocate(job, bites, sizeof(struct tile *)),
        .frame = allocate(job, plan->levels, sizeof(struct frame)),
        .below = allocate(job, deepest_stack, sizeof(struct overlay)),
        .findings.marked = allocate(job, deepest_stack, sizeof(struct overlay)),
        .findings.place = allocate(job, plan->largest_block, sizeof(uint32_t)),
    };
    TRY(job_status(job));
    return lay_out_bitmaps(worker, plan);
}

void worker_free(struct worker *worker) {
    release(worker->head);
    release(worker->source);
    release(worker->frame);
    release(worker->below);
    release(worker->findings.marked);
    release(worker->findings.place);
    release(worker->bitmaps);
}

sprague_status worker_poll(const struct worker *worker) {
    const struct crew *crew = worker->crew;
    if (!worker->leads)
        return job_status(crew->job);
    const double done =
        (double)atomic_load(&crew->positions_done) / (double)table_positions(crew->table);
    return job_poll(crew->job, crew->pass.done_before + crew->pass.share * done);
}

/* Gives NULL if the job fails first. */
static const struct losers *await_block(const struct worker *worker, uint64_t block) {
    struct slot *slot = &worker->crew->table->block[block];
    for (unsigned pauses = 0;; pauses++) {
        const struct losers *losers = atomic_load_explicit(&slot->losers, memory_order_acquire);
        if (losers || worker_poll(worker) != SPRAGUE_OK)
            return losers;
        team_pause(pauses);
    }
}

/* Waits until a tile has left all the words of a bitmap that cover the places before `end`. */
static sprague_status await_past(const struct worker *worker, const struct tile *tile,
                                 uint64_t end) {
    const uint64_t place = end + 64 * (uint64_t)BITMAP_SLACK_WORDS;
    const uint64_t block = tile->first_block + plan_block_at(&worker->crew->table->plan, place);
    return await_block(worker, min_u64(block, tile[1].first_block - 1))
               ? SPRAGUE_OK
               : job_failure(worker->crew->job);
}

/* Marks the losers that some of the sources have in the current block. */
static sprague_status mark_sources(struct worker *worker, uint64_t first, uint64_t end,
                                   uint64_t *bits, uint64_t offset) {
    for (uint64_t i = first; i < end; i++) {
        const struct losers *losers =
            await_block(worker, worker->source[i]->first_block + worker->block);
        if (!losers)
            return job_failure(worker->crew->job);
        worker->kernel->scatter(bits, offset, losers);
    }
    return SPRAGUE_OK;
}

/* The empty bar is no position, so no move may count as leading to it. It has rank 0, and the
 * lone poison rank 1; each starts a tile. */
static bool starts_with_win(const struct worker *worker) {
    const uint64_t rank = worker->tile->first_rank;
    return worker->block == 0 && (rank == 0 || (rank == 1 && worker->crew->pass.poison_wins));
}

static bool strip_goes_on(const struct tile *tile) {
    return tile[1].cap > 0;
}

/* Fills `known` with the block's positions that have a move to a loser outside it. */
static sprague_status open_block(struct worker *worker, uint64_t *known, uint64_t place,
                                 uint64_t size) {
    if (worker->tile->cap > 0)
        TRY(await_past(worker, worker->tile - 1, place + size));
    TRY(mark_sources(worker, 0, worker->cutting_sources, worker->strip_threat, place));
    worker->kernel->gather(known, place, size, worker->below, worker->below_count);
    TRY(mark_sources(worker, worker->cutting_sources, worker->sources, known, 0));
    known[0] |= starts_with_win(worker);
    worker->findings.block_start = place;
    worker->findings.count = 0;
    return SPRAGUE_OK;
}

static sprague_status close_block(struct worker *worker, uint64_t place, uint64_t size) {
    struct crew *crew = worker->crew;
    const struct findings *found = &worker->findings;
    const struct losers *losers = losers_pack(crew->job, worker->arena, found->place, found->count);
    if (!losers)
        return job_failure(crew->job);
    if (strip_goes_on(worker->tile))
        worker->kernel->widen_part(worker->strip_threat, worker->frame->level->row,
                                   worker->tile->cap, place, place + size);
    struct slot *slot = &crew->table->block[worker->tile->first_block + worker->block++];
    atomic_store_explicit(&slot->losers, losers, memory_order_release);
    atomic_fetch_add_explicit(&crew->positions_done, size, memory_order_relaxed);
    return worker_poll(worker);
}

/* Lays a bitmap over the blocks to come. They add their losers to it if it will be read again. */
static void push_overlay(struct worker *worker, struct overlay overlay, bool read_again) {
    worker->below[worker->below_count++] = overlay;
    if (read_again)
        worker->findings.marked[worker->findings.marked_count++] = overlay;
}

static void pop_overlay(struct worker *worker, bool read_again) {
    worker->below_count--;
    worker->findings.marked_count -= read_again;
}

/* The kernel's sweep, for more tails than fit the cache. Instead of merging each level's threat
 * into a bitmap of its own, it stacks them, and each block gathers its part of them all. */
static sprague_status sweep_blocks(struct worker *worker, const struct frame *frame, uint32_t cap,
                                   uint64_t place) {
    const struct row *row = frame->level->row;
    const uint32_t last = min_u32(cap, row->length);
    const uint32_t packed = min_u32(last, frame->level->block_cap);
    TRY(open_block(worker, frame->known, place, tails(row, packed)));
    worker->kernel->sweep(&worker->findings, frame, packed, packed < last, place);
    TRY(close_block(worker, place, tails(row, packed)));
    for (uint32_t a = packed + 1; a <= last; a++) {
        worker->kernel->widen(frame->threat, row + 1, a - 1);
        push_overlay(worker, (struct overlay){frame->threat, place + row->start[a]}, a < last);
        TRY(sweep_blocks(worker, frame + 1, a, place + row->start[a]));
        pop_overlay(worker, a < last);
    }
    return SPRAGUE_OK;
}

static void list_sources(struct worker *worker, uint64_t tile) {
    const struct table *table = worker->crew->table;
    const struct ranks *heads = &table->plan.heads;
    const uint32_t cap = worker->tile->cap;
    unrank(heads, 0, tile, worker->head);
    worker->sources = worker->cutting_sources = 0;
    for (uint32_t keep = cap; keep < worker->head[0]; keep++) {
        for (uint32_t row = 0; worker->head[row] > keep; row++)
            worker->source[worker->sources++] =
                &table->tile[rank_bitten(heads, 0, worker->head, row, keep)];
        if (keep == cap)
            worker->cutting_sources = worker->sources;
    }
}

sprague_status worker_sweep_tile(struct worker *worker, uint64_t tile, uint64_t *strip_threat) {
    const struct crew *crew = worker->crew;
    worker->tile = &crew->table->tile[tile];
    worker->strip_threat = strip_threat;
    if (worker->tile->cap == 0)
        strip_threat[0] = 0;
    list_sources(worker, tile);
    worker->block = worker->below_count = worker->findings.marked_count = 0;
    push_overlay(worker, (struct overlay){worker->strip_threat, 0}, strip_goes_on(worker->tile));
    if (crew->pass.valued)
        push_overlay(worker,
                     (struct overlay){crew->pass.valued + valued_word(crew->table, tile), 0}, true);
    return sweep_blocks(worker, worker->frame, worker->tile->cap, 0);
}
