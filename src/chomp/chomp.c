#include "chomp/chomp.h"

#include <stdlib.h>

#include "chomp/theorems.h"
#include "chomp/thin.h"

sprague_status chomp_add_known(struct chomp *chomp, struct shape shape, bool misere,
                               sprague_status status) {
    if (status != SPRAGUE_LIMIT || misere)
        return status;
    sprague_bite bites[2];
    size_t count = 0;
    const bool by_theorem = theorem_winning_bites(shape, bites, &count);
    /* If biting a bar's far corner loses, the reply to it would have won as a first move. */
    if (by_theorem || shape.runs == 1)
        job_explain(chomp->rules.job, ". Known anyway: the %s player wins",
                    by_theorem && count == 0 ? "second" : "first");
    return status;
}

static int ascending(const void *a, const void *b) {
    const sprague_bite *first = a;
    const sprague_bite *second = b;
    /* No two bites in one row leave the same value, since one can be followed by the other. */
    return (first->row > second->row) - (first->row < second->row);
}

void chomp_sort_bites(struct chomp *chomp) {
    qsort(chomp->bites.at, chomp->bites.count, sizeof *chomp->bites.at, ascending);
}

static sprague_status keep_if_winning(void *context, uint32_t row, uint32_t keep, uint64_t rank) {
    struct chomp *chomp = context;
    if (!table_contains(&chomp->outcomes.table, rank))
        return job_status(chomp->rules.job);
    return PUSH(chomp->rules.job, &chomp->bites, cache_bite(&chomp->outcomes, row, keep));
}

sprague_status chomp_winning_bites(struct chomp *chomp, struct shape shape, bool misere) {
    struct job *job = chomp->rules.job;
    struct cache *cache = &chomp->outcomes;
    chomp->bites.count = 0;
    TRY(RESERVE(job, &chomp->bites, 2));
    if (!misere && theorem_winning_bites(shape, chomp->bites.at, &chomp->bites.count))
        return SPRAGUE_OK;
    if (thin_suits(chomp, shape) && !cache_holds(cache, shape, misere)) {
        TRY(thin_winning_bites(chomp, shape, misere));
    } else {
        TRY(cache_find_losers(job, cache, shape, misere));
        TRY(each_bite(&cache->table.plan.ranks, 0, cache->lengths, keep_if_winning, chomp));
    }
    chomp_sort_bites(chomp);
    return SPRAGUE_OK;
}

static sprague_status add_query(void *context, uint32_t row, uint32_t keep, uint64_t rank) {
    struct chomp *chomp = context;
    if (rank == 0)
        return SPRAGUE_OK;
    TRY(PUSH(chomp->rules.job, &chomp->queries, (struct query){.rank = rank}));
    return PUSH(chomp->rules.job, &chomp->bites, cache_bite(&chomp->values, row, keep));
}

sprague_status chomp_value_bites(struct chomp *chomp, struct shape shape, bool misere,
                                 uint64_t highest) {
    struct job *job = chomp->rules.job;
    struct cache *cache = &chomp->values;
    chomp->bites.count = chomp->queries.count = 0;
    TRY(cache_find(job, cache, shape, misere, true));
    TRY(each_bite(&cache->table.plan.ranks, 0, cache->lengths, add_query, chomp));
    return values_find(job, cache, chomp->queries.at, chomp->queries.count, highest);
}

sprague_status chomp_bites_to(struct chomp *chomp, struct shape shape, uint64_t value) {
    chomp->bites.count = 0;
    TRY(RESERVE(chomp->rules.job, &chomp->bites, 2));
    if (shape_is_hook(shape))
        chomp->bites.count = hook_bites_to(shape, value, chomp->bites.at);
    /* No value is more than the moves that are left. */
    if (shape_is_hook(shape) || value >= shape_squares(shape))
        return SPRAGUE_OK;
    TRY(chomp_value_bites(chomp, shape, false, value));
    chomp->bites.count = 0;
    for (size_t i = 0; i < chomp->queries.count; i++)
        if (chomp->queries.at[i].value == value)
            chomp->bites.at[chomp->bites.count++] = chomp->bites.at[i];
    chomp_sort_bites(chomp);
    return SPRAGUE_OK;
}

static sprague_status sweep_for_value(struct chomp *chomp, struct shape shape, bool misere,
                                      uint64_t *value) {
    struct cache *cache = &chomp->values;
    TRY(cache_find(chomp->rules.job, cache, shape, misere, true));
    struct query query = {.rank = rank(&cache->table.plan.ranks, 0, cache->lengths)};
    TRY(values_find(chomp->rules.job, cache, &query, 1, VALUE_UNKNOWN));
    *value = query.value;
    return SPRAGUE_OK;
}

sprague_status chomp_value(struct chomp *chomp, struct shape shape, bool misere, uint64_t *value) {
    if (!misere && theorem_value(shape, value))
        return SPRAGUE_OK;
    return sweep_for_value(chomp, shape, misere, value);
}
