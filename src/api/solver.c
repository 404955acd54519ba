/* A solver's life and settings. */
#include <stdlib.h>
#include <string.h>

#include "api/games.h"
#include "base/folder.h"
#include "base/letter.h"

sprague_solver *sprague_solver_new() {
    sprague_solver *solver = calloc(1, sizeof *solver);
    if (!solver)
        return nullptr;
    job_init(&solver->job);
    solver->max_moves = 1000;
    solver->name.job = solver->text.job = solver->move_texts.job = &solver->job;
    return solver;
}

void sprague_solver_free(sprague_solver *solver) {
    if (!solver)
        return;
    for (struct rules *rules = solver->rules; rules;) {
        struct rules *next = rules->next;
        rules_free(rules);
        rules = next;
    }
    if (solver->job.cluster.rank == 0)
        letter_broadcast(&solver->job, DISMISS, nullptr, 0);
    forms_clear(&solver->forms);
    text_free(&solver->name);
    text_free(&solver->text);
    text_free(&solver->move_texts);
    release(solver->moves.at);
    release(solver->part_values.at);
    release(solver->proved.at);
    free(solver->job.store);
    free(solver);
}

const char *sprague_message(const sprague_solver *solver) {
    return solver->job.message;
}

void sprague_set_misere(sprague_solver *solver, bool misere) {
    solver->misere = misere;
}

void sprague_set_threads(sprague_solver *solver, unsigned threads) {
    solver->job.threads = threads ? threads : 1;
}

void sprague_set_memory_limit(sprague_solver *solver, uint64_t bytes) {
    solver->job.memory_limit = bytes;
}

uint64_t sprague_memory_limit(const sprague_solver *solver) {
    return solver->job.memory_limit;
}

uint64_t sprague_memory_used(const sprague_solver *solver) {
    return solver->job.memory_used;
}

void sprague_set_time_limit(sprague_solver *solver, double seconds) {
    solver->job.time_limit = seconds;
}

void sprague_set_time_spent(sprague_solver *solver, double seconds) {
    solver->job.time_spent = seconds;
}

void sprague_set_max_moves(sprague_solver *solver, size_t moves) {
    solver->max_moves = moves;
}

void sprague_set_progress(sprague_solver *solver, sprague_progress_fn *progress, void *data) {
    solver->job.progress = progress;
    solver->job.progress_data = data;
}

sprague_status sprague_set_store(sprague_solver *solver, const char *folder) {
    struct job *job = &solver->job;
    job_begin(job);
    if (folder && !*folder)
        return BAD_INPUT(job, "a store needs the name of a folder");
    if (folder)
        TRY(folder_check(job, folder));
    char *copy = folder ? strdup(folder) : nullptr;
    if (folder && !copy)
        return FAIL(job, SPRAGUE_NO_MEMORY, "out of memory");
    free(job->store);
    job->store = copy;
    job->store_setting++;
    return SPRAGUE_OK;
}

void sprague_set_tile_size(sprague_solver *solver, uint64_t positions) {
    solver->job.tile_size = positions;
}

sprague_status sprague_set_isa(sprague_solver *solver, const char *name) {
    struct job *job = &solver->job;
    job_begin(job);
    for (enum isa isa = ISA_PORTABLE; isa < ISA_COUNT; isa++) {
        if (!span_is(span_of(name), isa_name(isa)))
            continue;
        if (!isa_supported(isa))
            return BAD_INPUT(job, "this processor does not have %s", isa_name(isa));
        job->isa = isa;
        return SPRAGUE_OK;
    }
    return BAD_INPUT(job, "'%.80s' is no code path: choose portable, avx2 or avx512", name);
}

const char *sprague_isa(const sprague_solver *solver) {
    return isa_name(solver->job.isa);
}
