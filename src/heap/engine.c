#include "heap/engine.h"

#include <math.h>

#include "base/numbers.h"
#include "heap/direct.h"

/* Costs are in hundredths of a cycle. They need only be roughly right. */
static constexpr double SCATTER_COST = 90;
static constexpr double CYCLES_FOR_A_THREAD = 20;

/* Each thread adds near pairs, which only one can work on at a time. */
enum { MOST_THREADS = 16 };

/* An epoch needs this many heaps before it, besides the longest take, for all its near pairs. */
enum { FIRST_EPOCH = MOST_DIGITS };

static struct takes takes_leaving(const struct rule *rule, unsigned leaves) {
    struct takes takes = {};
    for (unsigned take = 0; take <= rule->last_digit; take++)
        if (rule->digit[take] & leaves)
            takes.take[takes.count++] = take;
    return takes;
}

static sprague_status list_rares(struct job *job, struct engine *engine,
                                 const struct values *values, uint64_t from) {
    for (uint64_t heap = from; heap < values->count; heap++)
        if (is_rare(&engine->rarity, heap, value_at(values, heap)))
            TRY(PUSH(job, &engine->rare, (struct probe){heap, value_at(values, heap)}));
    return SPRAGUE_OK;
}

/* A new mask means a new list of rare heaps, so it must be clearly better. */
static sprague_status update_rares(struct job *job, struct engine *engine,
                                   const struct values *values) {
    uint64_t mask = 0;
    uint64_t fewest = 0;
    TRY(rarity_best(job, &engine->rarity, &mask, &fewest));
    if (engine->counted > 0)
        TRY(list_rares(job, engine, values, engine->counted));
    if (engine->counted == 0 || fewest < engine->rare.count - engine->rare.count / 16) {
        engine->rarity.mask = mask;
        engine->rare.count = 0;
        TRY(list_rares(job, engine, values, 0));
    }
    return SPRAGUE_OK;
}

static sprague_status catch_up(struct job *job, struct engine *engine, const struct epoch *epoch) {
    const struct values *values = epoch->values;
    for (uint64_t heap = engine->counted; heap < values->count; heap++)
        TRY(rarity_count(job, &engine->rarity, heap, value_at(values, heap)));
    if (epoch->splits)
        TRY(update_rares(job, engine, values));
    engine->counted = values->count;
    return SPRAGUE_OK;
}

/* In registers, evidence covers all but one heap in 1024. Scattered, it covers every xor. */
static void choose_range(const struct engine *engine, struct epoch *epoch) {
    const word_array *histogram = &engine->rarity.histogram;
    uint64_t key = histogram->count;
    for (uint64_t above = 0;
         key > 0 && (above += histogram->at[key - 1]) <= engine->counted / 1024;)
        key--;
    const uint64_t usual = round_up(key / 2 + 1, VALUES_AT_ONCE);
    epoch->value_limit = histogram->count / 2;
    epoch->range = round_up(epoch->value_limit, VALUES_AT_ONCE);
    epoch->in_registers = min_u64(usual, epoch->range) <= epoch->kernel->one_hot_range;
    if (epoch->in_registers)
        epoch->range = min_u64(usual, epoch->range);
}

static double probe_cost(const struct epoch *epoch) {
    return epoch->in_registers
               ? (double)epoch->range / (double)VALUES_AT_ONCE * epoch->kernel->one_hot_cost
               : SCATTER_COST;
}

static void choose_blocks(const struct job *job, const struct engine *engine, struct epoch *epoch) {
    const size_t spread = (size_t)epoch->twos.take[epoch->twos.count - 1] - epoch->twos.take[0];
    epoch->totals = to_size(round_up(max_u64(2 * spread, 64), NEAR_STEP));
    epoch->block = epoch->totals - spread;
    const uint64_t worthwhile = engine->cost < CYCLES_FOR_A_THREAD
                                    ? 1
                                    : 2 + (uint64_t)sqrt(engine->cost / CYCLES_FOR_A_THREAD / 16);
    const uint64_t room = engine->counted / (64 * epoch->totals);
    epoch->threads = (unsigned)max_u64(
        min_u64(min_u64(job->threads, MOST_THREADS), min_u64(worthwhile, room)), 1);
    epoch->near = epoch->threads * epoch->totals;
}

/* Probing every rare heap spares each heap one scan to the end. */
static bool should_know_rares(const struct engine *engine, const struct epoch *epoch) {
    const double unprobed = (double)engine->rare.count - engine->wanted_probes[1];
    const double scan = (double)engine->counted / 2 * epoch->values->width *
                        epoch->kernel->scan_cost * epoch->twos.count;
    const size_t count = engine->rare.count;
    const bool few_lately =
        count < 64 || engine->rare.at[count - 64].heap < engine->counted - engine->counted / 32;
    return few_lately && unprobed * probe_cost(epoch) < scan;
}

static sprague_status choose_probes(struct job *job, struct engine *engine, struct epoch *epoch) {
    const uint64_t least_total = engine->counted - epoch->twos.take[epoch->twos.count - 1];
    const bool sparse = engine->rare.count < engine->counted / 4;
    epoch->knows_rares = sparse && should_know_rares(engine, epoch);
    engine->probes.count = 0;
    uint64_t rares_end = 0; /* the rare heaps below this are probes */
    for (const struct probe *rare = engine->rare.at;
         sparse && rare < engine->rare.at + engine->rare.count; rare++) {
        if (rare->heap >= least_total) {
            epoch->late[epoch->lates++] = *rare;
        } else if (rare->heap > epoch->near &&
                   (epoch->knows_rares ||
                    (double)engine->probes.count < engine->wanted_probes[1])) {
            TRY(PUSH(job, &engine->probes, *rare));
            rares_end = rare->heap + 1;
        }
    }
    epoch->rare_probes = engine->probes.count;
    epoch->scan_from =
        min_u64(epoch->near + 1 + (uint64_t)engine->wanted_probes[0], least_total / 2);
    for (uint64_t heap = epoch->near + 1; heap < epoch->scan_from; heap++)
        if (heap >= rares_end || !is_rare(&engine->rarity, heap, value_at(epoch->values, heap)))
            TRY(PUSH(job, &engine->probes, (struct probe){heap, value_at(epoch->values, heap)}));
    return SPRAGUE_OK;
}

/* A set's members are near, or probes, or late if the epoch's first heap cannot take them. */
static sprague_status choose_members(struct job *job, struct engine *engine, struct epoch *epoch) {
    const struct range *member = epoch->rule->ranges.at;
    const struct range *end = member + epoch->rule->ranges.count;
    engine->probes.count = 0;
    for (; member < end && member->first <= epoch->near; member++)
        epoch->ones.take[epoch->ones.count++] = (uint32_t)member->first;
    for (; member < end && member->first <= engine->counted; member++)
        TRY(PUSH(job, &engine->probes, (struct probe){.heap = member->first}));
    for (; member < end && member->first < epoch->end && epoch->lates < MOST_LATE_RARES; member++)
        epoch->late[epoch->lates++] = (struct probe){.heap = member->first};
    if (member < end)
        epoch->end = min_u64(epoch->end, member->first);
    epoch->rare_probes = engine->probes.count;
    epoch->knows_rares = true;
    return SPRAGUE_OK;
}

/* Probes and the scans that they would spare are cheapest together, by measurement, when the
 * probes cost about four times as much. */
static void adjust_probes(struct engine *engine, const struct epoch *epoch, uint64_t heaps) {
    const bool apart = epoch->rare_probes > 0;
    const double found[2] = {
        (double)(epoch->finding_cost[0] + (apart ? 0 : epoch->finding_cost[1])),
        (double)epoch->finding_cost[1]};
    const double most[2] = {(double)engine->counted / 2, (double)engine->rare.count};
    for (size_t kind = 0; kind < (apart && epoch->knows_rares ? 1 : 2); kind++) {
        const double spent = (engine->wanted_probes[kind] + 1) * probe_cost(epoch) * (double)heaps;
        const double factor = fmin(fmax(pow(found[kind] * 4 / spent, 0.25), 0.7), 1.5);
        engine->wanted_probes[kind] =
            fmin(fmax(engine->wanted_probes[kind] * factor, 32), most[kind]);
    }
    engine->knows_rares = epoch->knows_rares;
    engine->cost =
        ((double)epoch->probes * probe_cost(epoch) + (found[0] + found[1]) / (double)heaps) / 100;
}

static sprague_status run_epoch(struct job *job, struct engine *engine, struct epoch *epoch) {
    struct values *values = epoch->values;
    const uint64_t start = values->count;
    TRY(catch_up(job, engine, epoch));
    choose_range(engine, epoch);
    choose_blocks(job, engine, epoch);
    TRY((epoch->splits ? choose_probes : choose_members)(job, engine, epoch));
    epoch->probe = engine->probes.at;
    epoch->probes = engine->probes.count;
    TRY(values_reserve(job, values, epoch->end, 0));
    TRY(epoch_run(job, epoch));
    if (epoch->cut_short)
        TRY(values_append(job, values, epoch->pending));
    adjust_probes(engine, epoch, values->count - start);
    return SPRAGUE_OK;
}

/* A set's first heaps are those of the code that takes its smallest members. */
static sprague_status start_directly(struct job *job, const struct rule *rule,
                                     struct values *values, uint64_t count) {
    struct rule code = *rule;
    for (size_t i = 0; i < rule->ranges.count && rule->ranges.at[i].first < MOST_DIGITS; i++) {
        code.last_digit = (unsigned)rule->ranges.at[i].first;
        code.digit[code.last_digit] = LEAVES_NONE | LEAVES_ONE;
    }
    struct direct direct = {};
    const sprague_status status =
        direct_extend(job, &code, &direct, values,
                      min_u64(count, FIRST_EPOCH + 8 * (uint64_t)rule->last_digit), -1);
    direct_free(&direct);
    return status;
}

sprague_status engine_extend(struct job *job, struct engine *engine, struct rule *rule,
                             struct values *values, uint64_t count, double fraction_done) {
    TRY(rule_list_to(job, rule, count));
    if (engine->counted == 0)
        TRY(start_directly(job, rule, values, count));
    if (engine->counted == 0)
        *engine = (struct engine){.rarity = rarity_for(rule), .wanted_probes = {128, 128}};
    while (values->count < count) {
        struct epoch epoch = {
            .kernel = KERNEL_FOR(job->isa, heap_kernel),
            .rule = rule,
            .ones = takes_leaving(rule, LEAVES_ONE),
            .splits = !rule->endless,
            .twos = rule->endless ? (struct takes){.count = 1} : takes_leaving(rule, LEAVES_TWO),
            .rarity = &engine->rarity,
            .values = values,
            .end = min_u64(count, values->count + min_u64(values->count / 16 + 256, 1 << 18)),
            .fraction_done = fraction_done,
        };
        const sprague_status status = run_epoch(job, engine, &epoch);
        if (status != SPRAGUE_OK) {
            engine_free(engine);
            return status;
        }
    }
    return SPRAGUE_OK;
}

void engine_free(struct engine *engine) {
    release(engine->rarity.histogram.at);
    release(engine->rare.at);
    release(engine->probes.at);
    *engine = (struct engine){};
}
