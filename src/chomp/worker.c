#include "chomp/worker.h"

#include "base/team.h"

static constexpr uint64_t POSITIONS_BETWEEN_POLLS = 1 << 16;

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
    const uint32_t deepest_stack = plan->levels + 2;
    *worker = (struct worker){
        .crew = crew,
        .kernel = KERNEL_FOR(job->isa, chomp_kernel),
        .member = member,
        .frame = allocate(job, plan->levels, sizeof(struct frame)),
        .below = allocate(job, deepest_stack, sizeof(struct overlay)),
        .findings.marked = allocate(job, deepest_stack, sizeof(struct overlay)),
        .findings.place = allocate(job, plan->largest_block, sizeof(uint32_t)),
    };
    TRY(sources_init(job, &worker->sources, crew->table));
    return lay_out_bitmaps(worker, plan);
}

void worker_free(struct worker *worker) {
    sources_free(&worker->sources);
    binder_free(&worker->binder);
    release(worker->frame);
    release(worker->below);
    release(worker->findings.marked);
    release(worker->findings.place);
    release(worker->bitmaps);
}

/* Reports progress, handles the cluster's letters, and gives the job's status. */
static sprague_status poll(struct worker *worker) {
    struct crew *crew = worker->crew;
    if (worker->unreported_positions)
        atomic_fetch_add_explicit(&crew->positions_done, worker->unreported_positions,
                                  memory_order_relaxed);
    worker->unreported_positions = 0;
    if (crew->table->post)
        post_handle(crew->table->post);
    if (worker->member > 0)
        return job_status(crew->job);
    const double done = (double)atomic_load(&crew->positions_done) / (double)crew->roster.positions;
    return job_poll(crew->job, crew->pass.done_before + crew->pass.share * done);
}

sprague_status worker_wait(struct worker *worker, unsigned *pauses) {
    team_pause((*pauses)++);
    return poll(worker);
}

/* Waits until the tile before has left all the words of a bitmap that cover the places before
 * `end`.
 */
static sprague_status await_past(struct worker *worker, uint64_t end) {
    const _Atomic uint64_t *passed = &worker->task.threat->passed[worker->cap - 1];
    end = min_u64(end + 64 * (uint64_t)BITMAP_SLACK_WORDS,
                  plan_tile_size(&worker->crew->table->plan, worker->cap - 1));
    for (unsigned pauses = 0; atomic_load_explicit(passed, memory_order_acquire) < end;)
        TRY(worker_wait(worker, &pauses));
    return SPRAGUE_OK;
}

static sprague_status await_sources(struct worker *worker, const struct source *end) {
    struct sources *sources = &worker->sources;
    TRY(sources_order(sources, end, worker->reading));
    if (worker->reading + 1 <
        plan_bundles_through(&worker->crew->table->plan, worker->task.last_cap))
        TRY(sources_order(sources, end, worker->reading + 1));
    struct source *next = sources->first;
    for (unsigned pauses = 0;;) {
        TRY(sources_open(sources, &next, end, worker->reading));
        if (next == end)
            return SPRAGUE_OK;
        TRY(worker_wait(worker, &pauses));
    }
}

static void mark(const struct worker *worker, struct cursor *cursor, uint64_t *bits,
                 uint64_t offset) {
    const struct losers *losers = cursor_take(cursor, worker->key);
    if (losers)
        worker->kernel->scatter(bits, offset, losers);
}

/* Brings the sources up to `end` to a block's bundle, and the strip's threat up to date for it. */
static sprague_status enter_block(struct worker *worker, uint64_t place, uint64_t size,
                                  const struct source *end) {
    const struct plan *plan = &worker->crew->table->plan;
    const struct sources *sources = &worker->sources;
    const uint64_t address = plan->tile_address[worker->cap] + place;
    worker->key = (uint32_t)(address % plan->bundle_span);
    if (worker->reading != address / plan->bundle_span) {
        worker->reading = address / plan->bundle_span;
        TRY(await_sources(worker, end));
    }
    if (worker->cap > 0 && worker->cap == worker->task.first_cap)
        TRY(await_past(worker, place + size));
    for (struct source *source = sources->first; source < sources->uncut; source++)
        mark(worker, &source->cursor, worker->task.threat->bits, place);
    return SPRAGUE_OK;
}

static bool strip_goes_on(const struct worker *worker) {
    return worker->cap < worker->task.strip->last_cap;
}

/* Hands a block's part of the strip's threat on to the next tile. */
static sprague_status leave_block(struct worker *worker, uint64_t place, uint64_t size) {
    const struct strip_threat *threat = worker->task.threat;
    if (strip_goes_on(worker))
        worker->kernel->widen_part(threat->bits, worker->frame->level->row, worker->cap, place,
                                   place + size);
    atomic_store_explicit(&threat->passed[worker->cap], place + size, memory_order_release);
    worker->unreported_positions += size;
    return worker->unreported_positions >= POSITIONS_BETWEEN_POLLS ? poll(worker) : SPRAGUE_OK;
}

/* The empty bar is no position, so no move may count as leading to it. It has rank 0, and the
 * lone poison rank 1; each starts a tile. */
static bool starts_with_win(const struct worker *worker) {
    const struct row *row = plan_cap_row(&worker->crew->table->plan);
    const uint64_t rank = worker->task.strip->first_rank + row->start[worker->cap];
    return rank == 0 || (rank == 1 && worker->crew->pass.poison_wins);
}

/* Fills `known` with the block's positions that have a move to a loser outside it. */
static sprague_status open_block(struct worker *worker, uint64_t *known, uint64_t place,
                                 uint64_t size) {
    const struct sources *sources = &worker->sources;
    TRY(enter_block(worker, place, size, sources->end));
    worker->kernel->gather(known, place, size, worker->below, worker->below_count);
    for (struct source *source = sources->uncut; source < sources->end; source++)
        mark(worker, &source->cursor, known, 0);
    known[0] |= place == 0 && starts_with_win(worker);
    worker->findings.block_start = place;
    worker->findings.count = 0;
    return SPRAGUE_OK;
}

/* Shelves the strip's bundles before this one. */
static sprague_status bind_up_to(struct worker *worker, uint64_t index) {
    struct table *table = worker->crew->table;
    const struct strip *strip = worker->task.strip;
    for (const struct bundle *bundle = nullptr; worker->binding < index; worker->binding++) {
        TRY(binder_finish(worker->crew->job, &worker->binder, &bundle));
        TRY(shelf_put(&table->shelf, worker->member, strip->first_bundle + worker->binding, bundle,
                      table_is_common(table, strip)));
    }
    return SPRAGUE_OK;
}

static sprague_status close_block(struct worker *worker, uint64_t place, uint64_t size) {
    const struct plan *plan = &worker->crew->table->plan;
    const struct findings *found = &worker->findings;
    TRY(binder_add(worker->crew->job, &worker->binder, worker->key, found->place, found->count));
    TRY(bind_up_to(worker, (plan->tile_address[worker->cap] + place + size) / plan->bundle_span));
    return leave_block(worker, place, size);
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

static sprague_status sweep_tile(struct worker *worker) {
    const struct crew *crew = worker->crew;
    const struct plan *plan = &crew->table->plan;
    const uint32_t cap = worker->cap;
    worker->below_count = worker->findings.marked_count = 0;
    push_overlay(worker, (struct overlay){worker->task.threat->bits, 0}, strip_goes_on(worker));
    if (crew->pass.valued) {
        const uint64_t word = valued_word(crew->table, worker->task.strip, cap);
        push_overlay(worker, (struct overlay){crew->pass.valued + word, 0}, true);
    }
    TRY(sweep_blocks(worker, worker->frame, cap, 0));
    return bind_up_to(worker, strip_goes_on(worker)
                                  ? plan->tile_address[cap + 1] / plan->bundle_span
                                  : plan_bundles_through(plan, cap));
}

/* An earlier run stored this tile, so only its part in the strip's threat is missing. */
static sprague_status replay_tile(struct worker *worker, struct loan *loan) {
    const struct table *table = worker->crew->table;
    const struct plan *plan = &table->plan;
    const struct strip *strip = worker->task.strip;
    const uint64_t tile_size = plan_tile_size(plan, worker->cap);
    worker->reading = UINT64_MAX; /* the last tile may have opened other sources in this bundle */
    for (uint64_t block = 0, place = 0; place < tile_size; block++) {
        const uint64_t end = block + 1 < plan->blocks ? plan->block_start[block + 1] : tile_size;
        const uint64_t size = min_u64(end, tile_size) - place;
        const struct bundle *bundle = nullptr;
        TRY(enter_block(worker, place, size, worker->sources.uncut));
        TRY(table_borrow(table, strip, strip->first_bundle + worker->reading, loan, &bundle));
        const struct losers *losers = bundle_find(bundle, worker->key);
        if (losers)
            worker->kernel->scatter(worker->task.threat->bits, place, losers);
        TRY(leave_block(worker, place, size));
        place += size;
    }
    return SPRAGUE_OK;
}

static sprague_status finish_tile(struct worker *worker) {
    const struct table *table = worker->crew->table;
    const struct strip *strip = worker->task.strip;
    sources_narrow(&worker->sources, worker->cap);
    worker->binding = table->plan.tile_address[worker->cap] / table->plan.bundle_span;
    if (table_is_common(table, strip) ||
        !table_has_stored(table, strip->first_bundle + worker->binding,
                          strip->first_bundle + plan_bundles_through(&table->plan, worker->cap)))
        return sweep_tile(worker);
    struct loan loan = {};
    const sprague_status status = replay_tile(worker, &loan);
    table_end_loan(table, &loan);
    return status;
}

sprague_status worker_sweep(struct worker *worker, struct task task) {
    worker->task = task;
    worker->reading = UINT64_MAX;
    sources_list(&worker->sources, task.strip, task.first_cap);
    for (worker->cap = task.first_cap; worker->cap <= task.last_cap; worker->cap++)
        TRY(finish_tile(worker));
    return poll(worker);
}
