#include "heap/octal.h"

#include <math.h>

#include "base/numbers.h"
#include "heap/direct.h"

/* Costs are in hundredths of a cycle. They need only be roughly right. */
enum { SCATTER_COST = 90, CYCLES_FOR_A_THREAD = 150 };

/* An epoch needs this many heaps before it, besides the longest take, for all its near pairs. */
enum { FIRST_EPOCH = 256 };

static struct takes takes_leaving(const struct rule *rule, unsigned leaves) {
    struct takes takes = {0};
    for (unsigned take = 0; take <= rule->last_digit; take++)
        if (rule->digit[take] & leaves)
            takes.take[takes.count++] = (uint8_t)take;
    return takes;
}

static sprague_status list_rares(struct job *job, struct octal *octal, const struct values *values,
                                 uint64_t from) {
    for (uint64_t heap = from; heap < values->count; heap++)
        if (is_rare(&octal->rarity, heap, value_at(values, heap)))
            TRY(PUSH(job, &octal->rare, (struct probe){heap, value_at(values, heap)}));
    return SPRAGUE_OK;
}

/* A new mask means a new list of rare heaps, so it must be clearly better. */
static sprague_status catch_up(struct job *job, struct octal *octal, const struct values *values) {
    for (uint64_t heap = octal->counted; heap < values->count; heap++)
        TRY(rarity_count(job, &octal->rarity, heap, value_at(values, heap)));
    uint64_t mask = 0;
    uint64_t fewest = 0;
    TRY(rarity_best(job, &octal->rarity, &mask, &fewest));
    if (octal->counted > 0)
        TRY(list_rares(job, octal, values, octal->counted));
    if (octal->counted == 0 || fewest < octal->rare.count - octal->rare.count / 16) {
        octal->rarity.mask = mask;
        octal->rare.count = 0;
        TRY(list_rares(job, octal, values, 0));
    }
    octal->counted = values->count;
    return SPRAGUE_OK;
}

/* In registers, evidence covers all but one heap in 256. Scattered, it covers every xor. */
static void choose_range(const struct octal *octal, struct epoch *epoch) {
    const word_array *histogram = &octal->rarity.histogram;
    uint64_t key = histogram->count;
    for (uint64_t above = 0; key > 0 && (above += histogram->at[key - 1]) <= octal->counted / 256;)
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
               ? (double)(epoch->range / VALUES_AT_ONCE * epoch->kernel->one_hot_cost)
               : SCATTER_COST;
}

static void choose_blocks(const struct job *job, const struct octal *octal, struct epoch *epoch) {
    const size_t spread = (size_t)epoch->twos.take[epoch->twos.count - 1] - epoch->twos.take[0];
    epoch->totals = round_up(max_u64(2 * spread, 64), NEAR_STEP);
    epoch->block = epoch->totals - spread;
    const uint64_t worthwhile = (uint64_t)sqrt(octal->cost / CYCLES_FOR_A_THREAD) + 1;
    const uint64_t room = octal->counted / (64 * epoch->totals);
    epoch->threads = (unsigned)max_u64(min_u64(job->threads, min_u64(worthwhile, room)), 1);
    epoch->near = epoch->threads * epoch->totals;
}

/* Probing every rare heap spares each heap one scan to the end. */
static bool should_know_rares(const struct octal *octal, const struct epoch *epoch) {
    const double unprobed = (double)octal->rare.count - octal->wanted_probes[1];
    const double scan = (double)(octal->counted / 2 * epoch->values->width *
                                 epoch->kernel->scan_cost * epoch->twos.count);
    const size_t count = octal->rare.count;
    const bool few_lately =
        count < 64 || octal->rare.at[count - 64].heap < octal->counted - octal->counted / 32;
    return few_lately && unprobed * probe_cost(epoch) < scan;
}

static sprague_status choose_probes(struct job *job, struct octal *octal, struct epoch *epoch) {
    const uint64_t least_total = octal->counted - epoch->twos.take[epoch->twos.count - 1];
    const bool sparse = octal->rare.count < octal->counted / 4;
    epoch->knows_rares = sparse && should_know_rares(octal, epoch);
    octal->probes.count = 0;
    uint64_t rares_end = 0; /* the rare heaps below this are probes */
    for (const struct probe *rare = octal->rare.at;
         sparse && rare < octal->rare.at + octal->rare.count; rare++) {
        if (rare->heap >= least_total) {
            epoch->late[epoch->lates++] = *rare;
        } else if (rare->heap > epoch->near &&
                   (epoch->knows_rares || (double)octal->probes.count < octal->wanted_probes[1])) {
            TRY(PUSH(job, &octal->probes, *rare));
            rares_end = rare->heap + 1;
        }
    }
    epoch->rare_probes = octal->probes.count;
    epoch->scan_from =
        min_u64(epoch->near + 1 + (uint64_t)octal->wanted_probes[0], least_total / 2);
    for (uint64_t heap = epoch->near + 1; heap < epoch->scan_from; heap++)
        if (heap >= rares_end || !is_rare(&octal->rarity, heap, value_at(epoch->values, heap)))
            TRY(PUSH(job, &octal->probes, (struct probe){heap, value_at(epoch->values, heap)}));
    epoch->probe = octal->probes.at;
    epoch->probes = octal->probes.count;
    return SPRAGUE_OK;
}

/* Probes and the scans that they would spare are cheapest together, by measurement, when the
 * probes cost about four times as much. */
static void adjust_probes(struct octal *octal, const struct epoch *epoch, uint64_t heaps) {
    const bool apart = epoch->rare_probes > 0;
    const double found[2] = {
        (double)(epoch->finding_cost[0] + (apart ? 0 : epoch->finding_cost[1])),
        (double)epoch->finding_cost[1]};
    const double most[2] = {(double)octal->counted / 2, (double)octal->rare.count};
    for (size_t kind = 0; kind < (apart && epoch->knows_rares ? 1 : 2); kind++) {
        const double spent = (octal->wanted_probes[kind] + 1) * probe_cost(epoch) * (double)heaps;
        const double factor = fmin(fmax(pow(found[kind] * 4 / spent, 0.25), 0.7), 1.5);
        octal->wanted_probes[kind] =
            fmin(fmax(octal->wanted_probes[kind] * factor, 32), most[kind]);
    }
    octal->knows_rares = epoch->knows_rares;
    octal->cost =
        ((double)epoch->probes * probe_cost(epoch) + (found[0] + found[1]) / (double)heaps) / 100;
}

static sprague_status run_epoch(struct job *job, struct octal *octal, struct epoch *epoch) {
    struct values *values = epoch->values;
    const uint64_t start = values->count;
    TRY(catch_up(job, octal, values));
    choose_range(octal, epoch);
    choose_blocks(job, octal, epoch);
    TRY(choose_probes(job, octal, epoch));
    TRY(values_reserve(job, values, epoch->end, 0));
    TRY(epoch_run(job, epoch));
    if (epoch->cut_short)
        TRY(values_append(job, values, epoch->pending));
    adjust_probes(octal, epoch, values->count - start);
    return SPRAGUE_OK;
}

sprague_status octal_extend(struct job *job, struct octal *octal, const struct rule *rule,
                            struct values *values, uint64_t count, double fraction_done) {
    struct direct start = {0};
    const sprague_status started =
        direct_extend(job, rule, &start, values,
                      min_u64(count, FIRST_EPOCH + 8 * (uint64_t)rule->last_digit), fraction_done);
    direct_free(&start);
    TRY(started);
    if (octal->counted == 0)
        *octal = (struct octal){.rarity = rarity_for(rule), .wanted_probes = {128, 128}};
    while (values->count < count) {
        struct epoch epoch = {
            .kernel = KERNEL_FOR(job->isa, heap_kernel),
            .rule = rule,
            .ones = takes_leaving(rule, LEAVES_ONE),
            .twos = takes_leaving(rule, LEAVES_TWO),
            .rarity = &octal->rarity,
            .values = values,
            .end = min_u64(count, values->count + min_u64(values->count / 16 + 256, 1 << 18)),
            .fraction_done = fraction_done,
        };
        const sprague_status status = run_epoch(job, octal, &epoch);
        if (status != SPRAGUE_OK) {
            octal_free(octal);
            return status;
        }
    }
    return SPRAGUE_OK;
}

void octal_free(struct octal *octal) {
    release(octal->rarity.histogram.at);
    release(octal->rare.at);
    release(octal->probes.at);
    *octal = (struct octal){0};
}
