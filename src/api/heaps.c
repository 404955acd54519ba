/* The functions that only heap games have. */
#include "api/games.h"
#include "base/numbers.h"
#include "games/custom.h"
#include "heap/game.h"
#include "theory/grundy.h"
#include "theory/pieces.h"
#include "theory/repeat.h"

enum { VALUES_IN_A_RUN = 4096 };

/* A summary reads every heap, and its search for a mask has an entry for every value. */
static constexpr uint64_t MOST_HEAPS_SUMMED = 100000000000;
static constexpr uint64_t LARGEST_FOR_A_MASK = (1 << 20) - 1;

/* Where a game's values come from: one of these is null. */
struct source {
    struct sequence *sequence;
    struct rules *custom;
};

static sprague_status begin(sprague_solver *solver, const char *game, struct source *source) {
    struct job *job = &solver->job;
    job_begin(job);
    struct span rest = span_of(game);
    const struct span name = scan_word(&rest);
    if (name.at == name.end)
        return BAD_INPUT(job, "a heap game is missing, such as kayles, 0.16 or subtract:1,3,4");
    struct rules *rules = nullptr;
    if (span_is(name, "nim") || rule_claims(name))
        TRY(find_rules(solver, &heap_game, name, &rules));
    else if (starts_with_game(solver, name))
        TRY(scan_rules(solver, &(struct span){name.at, name.end}, &rules));
    if (!rules || !(rules->game == &heap_game || is_custom(rules)))
        return BAD_INPUT(job, "'%.*s' is not a heap game, such as kayles, 0.16 or subtract:1,3,4",
                         QUOTED(name));
    *source = is_custom(rules) ? (struct source){.custom = rules}
                               : (struct source){.sequence = sequence_of(rules)};
    return scan_end(job, rest);
}

static sprague_status read_values(struct source source, uint64_t first, size_t count,
                                  uint64_t *values) {
    if (source.sequence) {
        sequence_read(source.sequence, first, count, values);
        return SPRAGUE_OK;
    }
    for (size_t i = 0; i < count; i++)
        TRY(piece_value(source.custom, (const uint64_t[]){1, first + i}, &values[i]));
    return SPRAGUE_OK;
}

sprague_status sprague_heap_period(sprague_solver *solver, const char *game, uint64_t limit,
                                   sprague_period *period) {
    struct source source;
    TRY(begin(solver, game, &source));
    if (source.custom)
        return BAD_INPUT(&solver->job, "no period can be proved from your own rules; sequence "
                                       "tells of one that the values seem to have");
    TRY(sequence_prove(&solver->job, source.sequence, limit));
    *period = source.sequence->period;
    return SPRAGUE_OK;
}

static sprague_status visit_runs(struct job *job, struct source source, uint64_t first,
                                 uint64_t last, sprague_values_fn *visit, void *data) {
    if (first > last || last > INT64_MAX)
        return BAD_INPUT(job,
                         "the first heap must be no larger than the last, and both below 2^63");
    TRY(source.sequence ? sequence_reach(job, source.sequence, last)
                        : grundy_expect(job, (double)(last - first) + 1));
    uint64_t values[VALUES_IN_A_RUN];
    for (uint64_t heap = first; heap <= last; heap += VALUES_IN_A_RUN) {
        const size_t count = to_size(min_u64(last - heap + 1, VALUES_IN_A_RUN));
        TRY(read_values(source, heap, count, values));
        const bool go_on = visit(data, heap, values, count);
        TRY(job_go_on(job, go_on));
        TRY(job_poll(job, (double)(heap - first) / ((double)(last - first) + 1)));
    }
    return SPRAGUE_OK;
}

sprague_status sprague_heap_sequence(sprague_solver *solver, const char *game, uint64_t first,
                                     uint64_t last, sprague_values_fn *visit, void *data) {
    struct source source;
    TRY(begin(solver, game, &source));
    return visit_runs(&solver->job, source, first, last, visit, data);
}

sprague_status sprague_heap_repeat(sprague_solver *solver, const char *game, uint64_t last,
                                   uint64_t *preperiod, uint64_t *period) {
    struct source source;
    *preperiod = *period = 0;
    TRY(begin(solver, game, &source));
    if (!source.custom)
        return SPRAGUE_OK;
    const uint64_t count = add_capped(last, 1);
    uint64_t *values = allocate(&solver->job, count, sizeof *values);
    sprague_status status =
        values ? read_values(source, 0, to_size(count), values) : job_failure(&solver->job);
    if (status == SPRAGUE_OK)
        status = find_repeat(&solver->job, values, to_size(count), preperiod, period);
    release(values);
    return status;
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

static sprague_status sum_up(struct summing *summing, struct source source, uint64_t first,
                             uint64_t last) {
    sprague_summary *summary = summing->summary;
    *summary = (sprague_summary){.largest_heap = first};
    if (first <= last && last - first > MOST_HEAPS_SUMMED)
        return FAIL(summing->job, SPRAGUE_LIMIT,
                    "a summary covers at most 10^11 heaps; --from K starts later");
    const sprague_status status =
        visit_runs(summing->job, source, first, last, count_values, summing);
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
        uint64_t value = 0;
        TRY(read_values(source, heap, 1, &value));
        if (is_rare(&summing->rarity, heap, value))
            break;
        if (heap % VALUES_IN_A_RUN == 0)
            TRY(job_poll(summing->job, -1));
    }
    return SPRAGUE_OK;
}

sprague_status sprague_heap_summary(sprague_solver *solver, const char *game, uint64_t first,
                                    uint64_t last, sprague_summary *summary) {
    struct source source;
    TRY(begin(solver, game, &source));
    struct summing summing = {.job = &solver->job, .summary = summary};
    if (source.sequence)
        summing.rarity = rarity_for(&source.sequence->rule);
    const sprague_status status = sum_up(&summing, source, first, last);
    release(summing.rarity.histogram.at);
    return status;
}
