#include "heap/sequence.h"

#include <inttypes.h>
#include <math.h>

#include "base/numbers.h"
#include "heap/period.h"

/* Whether a period will turn up cannot be known beforehand. Unless a time limit says otherwise, a
 * heap that is out of reach gets a short look for one, and a request for the period a longer one.
 */
static constexpr double SECONDS_FOR_A_LOOK = 3;
static constexpr double SECONDS_FOR_A_PERIOD = 120;

/* A heap that would take longer than this is out of reach. */
static constexpr double SECONDS_IN_REACH = 24 * 3600;

/* A step takes about this long at most. After each, the values are saved. */
static constexpr double SECONDS_IN_A_STEP = 0.5;

/* How one request is getting on. */
struct pace {
    uint64_t goal;  /* a count of values; UINT64_MAX if there is none */
    double seconds; /* for a heap, in the last step; 0 before the first */
};

/* Theorems give these two: a Nim heap is its own value, and Lasker's swaps 4k + 3 with 4k + 4. */
static sprague_status apply_theorem(struct job *job, struct sequence *sequence) {
    const bool lasker = sequence->rule.kind == RULE_LASKER;
    for (uint64_t heap = 0; heap <= 4; heap++)
        TRY(values_append(job, &sequence->values, lasker && heap >= 3 ? 7 - heap : heap));
    sequence->period = lasker ? (sprague_period){.preperiod = 1, .period = 4, .saltus = 4}
                              : (sprague_period){.period = 1, .saltus = 1};
    return SPRAGUE_OK;
}

sprague_status sequence_init(struct job *job, struct sequence *sequence, struct span name) {
    *sequence = (struct sequence){};
    TRY(rule_read(job, name, &sequence->rule));
    return sequence->rule.kind == RULE_NIM || sequence->rule.kind == RULE_LASKER
               ? apply_theorem(job, sequence)
               : SPRAGUE_OK;
}

void sequence_free(struct sequence *sequence) {
    release(sequence->rule.ranges.at);
    release(sequence->values.items);
    engine_free(&sequence->engine);
    direct_free(&sequence->direct);
    finite_set_free(&sequence->finite_set);
    store_close(&sequence->store);
}

static sprague_status extend(struct job *job, struct sequence *sequence, uint64_t count,
                             double fraction_done) {
    struct rule *rule = &sequence->rule;
    if (rule->kind == RULE_FINITE_SET)
        return finite_set_extend(job, rule, &sequence->finite_set, &sequence->values, count,
                                 fraction_done);
    if (!rule->endless &&
        (rule_ever_leaves(rule, LEAVES_THREE) || !rule_ever_leaves(rule, LEAVES_TWO)))
        return direct_extend(job, rule, &sequence->direct, &sequence->values, count, fraction_done);
    return engine_extend(job, &sequence->engine, rule, &sequence->values, count, fraction_done);
}

/* A look costs about as much as reading the values, so they must grow by a share between two. */
static sprague_status look_for_period(struct job *job, struct sequence *sequence,
                                      bool last_chance) {
    const uint64_t count = sequence->values.count;
    if (count == sequence->checked ||
        (!last_chance && count - sequence->checked < sequence->checked / 16))
        return SPRAGUE_OK;
    if (!period_find(&sequence->rule, &sequence->values, &sequence->period))
        TRY(saltus_find(job, &sequence->rule, &sequence->saltus, &sequence->values,
                        &sequence->period));
    sequence->checked = count;
    return SPRAGUE_OK;
}

/* A heap's cost grows roughly as this power of its size. */
static double growth_of(const struct sequence *sequence) {
    if (sequence->rule.kind == RULE_ENDLESS_SET)
        return sequence->rule.ranges.count > 100 ? 0.5 : 0;
    return rule_ever_leaves(&sequence->rule, LEAVES_TWO | LEAVES_THREE) &&
           !sequence->engine.knows_rares;
}

static double seconds_left(const struct sequence *sequence, const struct pace *pace) {
    const double count = (double)sequence->values.count + 1;
    const double power = 1 + growth_of(sequence);
    return pace->seconds * count * (pow((double)pace->goal / count, power) - 1) / power;
}

static sprague_status take_step(struct job *job, struct sequence *sequence, struct pace *pace) {
    const uint64_t start = sequence->values.count;
    const double began = job_seconds(job);
    const double timely = pace->seconds > 0 ? SECONDS_IN_A_STEP / pace->seconds : 0;
    const uint64_t count =
        min_u64(pace->goal, start + 64 + (uint64_t)fmin((double)start / 16, timely));
    const bool foreseen = pace->seconds > 0 && pace->goal != UINT64_MAX;
    const sprague_status status = extend(
        job, sequence, count, foreseen ? began / (began + seconds_left(sequence, pace)) : -1);
    if (sequence->store.file)
        TRY(store_save(job, &sequence->store, &sequence->values));
    TRY(status);
    pace->seconds = fmax(job_seconds(job) - began, 1e-9) / (double)(count - start);
    return look_for_period(job, sequence, false);
}

static sprague_status follow_store_setting(struct job *job, struct sequence *sequence) {
    if (sequence->store_setting != job->store_setting)
        store_close(&sequence->store);
    sequence->store_setting = job->store_setting;
    if (!job->store || sequence->store.file || sequence->period.period)
        return SPRAGUE_OK;
    TRY(store_open(job, &sequence->store, &sequence->rule, &sequence->values));
    return look_for_period(job, sequence, false);
}

static sprague_status say_how_far(struct job *job, const struct sequence *sequence,
                                  sprague_status status) {
    if (status == SPRAGUE_LIMIT && sequence->values.count > 0 &&
        period_is_provable(&sequence->rule))
        job_explain(job, ". No period is proved by the heaps up to %" PRIu64,
                    sequence->values.count - 1);
    return status;
}

static sprague_status check_reach(struct job *job, const struct sequence *sequence,
                                  const struct pace *pace) {
    const double patience = job->time_limit > 0 ? INFINITY : SECONDS_FOR_A_LOOK;
    const bool looking = job_seconds(job) < patience;
    if (looking && period_is_provable(&sequence->rule))
        return SPRAGUE_OK;
    const struct values *values = &sequence->values;
    const sprague_status status = memory_expect(
        job, (double)(pace->goal - min_u64(pace->goal, values->capacity)) * fmax(values->width, 1));
    if (status != SPRAGUE_OK && period_is_provable(&sequence->rule))
        job_explain(job, ", and --time SECONDS looks longer for a period");
    if (status != SPRAGUE_OK || looking || seconds_left(sequence, pace) < SECONDS_IN_REACH)
        return status;
    return FAIL(job, SPRAGUE_LIMIT,
                "this needs roughly %.2g days, and one is the most that is spent unasked; --time "
                "SECONDS allows more",
                seconds_left(sequence, pace) / SECONDS_IN_REACH);
}

static sprague_status walk_to(struct job *job, struct sequence *sequence, uint64_t heap) {
    const uint64_t count = sequence->values.count;
    /* Going a little further spares a batch many small steps. */
    struct pace pace = {.goal = max_u64(heap + 1, count + 64 + min_u64(count / 16, 65536))};
    TRY(follow_store_setting(job, sequence));
    while (!sequence_covers(sequence, heap)) {
        TRY(check_reach(job, sequence, &pace));
        TRY(take_step(job, sequence, &pace));
    }
    return SPRAGUE_OK;
}

sprague_status sequence_reach(struct job *job, struct sequence *sequence, uint64_t heap) {
    if (!sequence_covers(sequence, heap))
        TRY(say_how_far(job, sequence, walk_to(job, sequence, heap)));
    const sprague_period *period = &sequence->period;
    if (period->saltus && (multiply_capped(heap / period->period, period->saltus) > INT64_MAX ||
                           sequence_value(sequence, heap) > INT64_MAX))
        return FAIL(job, SPRAGUE_LIMIT, "that heap's value would pass the limit of 2^63 - 1");
    return SPRAGUE_OK;
}

static sprague_status walk_to_proof(struct job *job, struct sequence *sequence, uint64_t limit) {
    struct pace pace = {.goal = add_capped(limit, 1)};
    const bool unbounded = limit == UINT64_MAX && job->time_limit == 0;
    TRY(follow_store_setting(job, sequence));
    while (!sequence->period.period && sequence->values.count < pace.goal) {
        if (unbounded && job_seconds(job) > SECONDS_FOR_A_PERIOD)
            return FAIL(job, SPRAGUE_LIMIT,
                        "%.0f s is the most that is spent unasked; --limit N or --time SECONDS "
                        "looks further",
                        SECONDS_FOR_A_PERIOD);
        TRY(take_step(job, sequence, &pace));
    }
    return sequence->period.period ? SPRAGUE_OK : look_for_period(job, sequence, true);
}

sprague_status sequence_prove(struct job *job, struct sequence *sequence, uint64_t limit) {
    if (!period_is_provable(&sequence->rule))
        return FAIL(job, SPRAGUE_LIMIT,
                    "no theorem is known that could prove a period of this game from its values, "
                    "so none were tried");
    TRY(say_how_far(job, sequence, walk_to_proof(job, sequence, limit)));
    if (!sequence->period.period || sequence->period.proved_at > limit)
        return FAIL(job, SPRAGUE_LIMIT,
                    "no period is proved by the heaps up to %" PRIu64 "; --limit raises that",
                    limit);
    return SPRAGUE_OK;
}

void sequence_read(const struct sequence *sequence, uint64_t first, size_t count,
                   uint64_t *values) {
    const sprague_period *period = &sequence->period;
    for (size_t i = 0; i < count; i++) {
        if (first + i >= sequence->values.count && i >= period->period)
            values[i] = values[i - period->period] + period->saltus;
        else
            values[i] = sequence_value(sequence, first + i);
    }
}
