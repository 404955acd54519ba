/* The functions that only heap games have. */
#include "api/games.h"
#include "base/numbers.h"
#include "heap/game.h"

enum { VALUES_IN_A_RUN = 4096 };

/* A summary reads every heap, and its search for a mask has an entry for every value. */
static const uint64_t MOST_HEAPS_SUMMED = 100000000000;
static const uint64_t LARGEST_FOR_A_MASK = (1 << 20) - 1;

static sprague_status begin(sprague_solver *solver, const char *game, struct sequence **sequence) {
    job_begin(&solver->job);
    struct span rest = span_of(game);
    const struct span name = scan_word(&rest);
    if (name.at == name.end)
        return BAD_INPUT(&solver->job,
                         "a heap game is missing, such as kayles, 0.16 or subtract:1,3,4");
    if (!span_is(name, "nim") && !rule_claims(name))
        return BAD_INPUT(&solver->job,
                         "'%.*s' is not a heap game, such as kayles, 0.16 or subtract:1,3,4",
                         QUOTED(name));
    TRY(scan_end(&solver->job, rest));
    struct rules *rules = NULL;
    TRY(find_rules(solver, &heap_game, name, &rules));
    *sequence = sequence_of(rules);
    return SPRAGUE_OK;
}

sprague_status sprague_heap_period(sprague_solver *solver, const char *game, uint64_t limit,
                                   sprague_period *period) {
    struct sequence *sequence = NULL;
    TRY(begin(solver, game, &sequence));
    TRY(sequence_prove(&solver->job, sequence, limit));
    *period = sequence->period;
    return SPRAGUE_OK;
}

static sprague_status visit_runs(struct job *job, struct sequence *sequence, uint64_t first,
                                 uint64_t last, sprague_values_fn *visit, void *data) {
    if (first > last || last > INT64_MAX)
        return BAD_INPUT(job,
                         "the first heap must be no larger than the last, and both below 2^63");
    TRY(sequence_reach(job, sequence, last));
    uint64_t values[VALUES_IN_A_RUN];
    for (uint64_t heap = first; heap <= last; heap += VALUES_IN_A_RUN) {
        const size_t count = min_u64(last - heap + 1, VALUES_IN_A_RUN);
        sequence_read(sequence, heap, count, values);
        const bool go_on = visit(data, heap, values, count);
        TRY(job_go_on(job, go_on));
        TRY(job_poll(job, (double)(heap - first) / ((double)(last - first) + 1)));
    }
    return SPRAGUE_OK;
}

sprague_status sprague_heap_sequence(sprague_solver *solver, const char *game, uint64_t first,
                                     uint64_t last, sprague_values_fn *visit, void *data) {
    struct sequence *sequence = NULL;
    TRY(begin(solver, game, &sequence));
    return visit_runs(&solver->job, sequence, first, last, visit, data);
}

struct summing {
    struct job *job;
    sprague_summary *summary;
    struct rarity rarity;
};

static bool count_values(void *data, uint64_t first, const uint64_t *values, size_t count) {
    struct summing *summing = data;
    sprague_summary *summary = summing->summary;
    for (size_t i = 0; i < count; i++) {
        if (values[i] > summary->largest) {
            summary->largest = values[i];
            summary->largest_heap = first + i;
        }
        if (values[i] == 0 && summary->zeros < SPRAGUE_ZEROS_LISTED)
            summary->first_zeros[summary->zeros] = first + i;
        summary->zeros += values[i] == 0;
        summary->last_zero = values[i] == 0 ? first + i : summary->last_zero;
        if (summary->largest <= LARGEST_FOR_A_MASK &&
            rarity_count(summing->job, &summing->rarity, first + i, values[i]) != SPRAGUE_OK)
            return false;
    }
    return true;
}

static sprague_status sum_up(struct summing *summing, struct sequence *sequence, uint64_t first,
                             uint64_t last) {
    sprague_summary *summary = summing->summary;
    *summary = (sprague_summary){.largest_heap = first};
    if (first <= last && last - first > MOST_HEAPS_SUMMED)
        return FAIL(summing->job, SPRAGUE_LIMIT,
                    "a summary covers at most 10^11 heaps; --from K starts later");
    const sprague_status status =
        visit_runs(summing->job, sequence, first, last, count_values, summing);
    if (status != SPRAGUE_OK)
        return job_failure(summing->job);
    summary->has_mask = summary->largest <= LARGEST_FOR_A_MASK;
    if (!summary->has_mask)
        return SPRAGUE_OK;
    TRY(rarity_best(summing->job, &summing->rarity, &summing->rarity.mask, &summary->rare));
    summary->mask = summing->rarity.mask >> 1;
    summary->mask_has_parity = summing->rarity.mask & 1;
    for (uint64_t heap = last; summary->rare > 0; heap--) {
        summary->last_rare = heap;
        if (is_rare(&summing->rarity, heap, sequence_value(sequence, heap)))
            break;
        if (heap % VALUES_IN_A_RUN == 0)
            TRY(job_poll(summing->job, -1));
    }
    return SPRAGUE_OK;
}

sprague_status sprague_heap_summary(sprague_solver *solver, const char *game, uint64_t first,
                                    uint64_t last, sprague_summary *summary) {
    struct sequence *sequence = NULL;
    TRY(begin(solver, game, &sequence));
    struct summing summing = {
        .job = &solver->job, .summary = summary, .rarity = rarity_for(&sequence->rule)};
    const sprague_status status = sum_up(&summing, sequence, first, last);
    release(summing.rarity.histogram.at);
    return status;
}
