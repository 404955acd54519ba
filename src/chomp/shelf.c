#include "chomp/shelf.h"

#include <string.h>

sprague_status shelf_init(struct job *job, struct shelf *shelf, uint64_t bundles,
                          unsigned threads) {
    *shelf = (struct shelf){
        .job = job,
        .bundles = bundles,
        .in_memory = allocate(job, bundles, sizeof *shelf->in_memory),
        .threads = threads,
        .arena = allocate(job, threads, sizeof *shelf->arena),
    };
    return shelf->in_memory && shelf->arena ? SPRAGUE_OK : job_failure(job);
}

static void free_bundles(struct shelf *shelf) {
    for (unsigned i = 0; shelf->arena && i < shelf->threads; i++)
        arena_free(&shelf->arena[i]);
}

void shelf_free(struct shelf *shelf) {
    free_bundles(shelf);
    journal_close(shelf->journal);
    release(shelf->arena);
    release(shelf->in_memory);
}

void shelf_clear(struct shelf *shelf) {
    free_bundles(shelf);
    for (uint64_t i = 0; i < shelf->bundles; i++)
        atomic_init(&shelf->in_memory[i].bundle, nullptr);
    atomic_store(&shelf->losers, 0);
}

static sprague_status keep_in_memory(struct shelf *shelf, unsigned thread, uint64_t number,
                                     const struct bundle *bundle) {
    struct bundle *kept = arena_take(shelf->job, &shelf->arena[thread], bundle_bytes(bundle));
    if (!kept)
        return job_failure(shelf->job);
    memcpy(kept, bundle, bundle_bytes(bundle));
    atomic_store_explicit(&shelf->in_memory[number].bundle, kept, memory_order_release);
    return SPRAGUE_OK;
}

sprague_status shelf_put(struct shelf *shelf, unsigned thread, uint64_t number,
                         const struct bundle *bundle, bool common) {
    if (common || !shelf->journal)
        TRY(keep_in_memory(shelf, thread, number, bundle));
    /* What every rank sweeps, only the first records. */
    if ((common && shelf->job->cluster.rank > 0) || shelf_has_stored(shelf, number))
        return SPRAGUE_OK;
    atomic_fetch_add_explicit(&shelf->losers, bundle_count(bundle), memory_order_relaxed);
    return shelf->journal ? journal_append(shelf->journal, number, bundle, !common) : SPRAGUE_OK;
}

sprague_status shelf_get(const struct shelf *shelf, uint64_t number, word_array *copy,
                         const struct bundle **bundle) {
    *bundle = slot_bundle(&shelf->in_memory[number]);
    if (*bundle || !shelf_has_stored(shelf, number))
        return SPRAGUE_OK;
    return journal_read(shelf->journal, number, copy, bundle);
}

uint64_t shelf_losers(const struct shelf *shelf) {
    return atomic_load(&shelf->losers) +
           (shelf->journal ? journal_found(shelf->journal).losers : 0);
}
