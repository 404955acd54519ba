#include "heap/epoch.h"

#include "base/numbers.h"
#include "base/team.h"

/* Starting a scan and leaving it, in hundredths of a cycle. */
enum { SCAN_OVERHEAD = 6000 };

/* The threads wait on `done`, so it has a cache line to itself. */
struct relay {
    alignas(CACHE_LINE) _Atomic uint64_t done; /* the heaps that have values; or STOPPED */
    alignas(CACHE_LINE) _Atomic uint64_t next; /* the first heap of the next block */
    struct job *job;
    struct epoch *epoch;
    struct runner *runner;
};

static constexpr uint64_t STOPPED = UINT64_MAX;

/* One thread's state. */
struct runner {
    alignas(CACHE_LINE) struct evidence evidence; /* its sets are by total, and then by heap */
    uint64_t *absent; /* by heap: the least value that no far pair gives */
    void *near_xors;  /* for each split in turn */
    uint64_t finding_cost[2];
};

static bool probes_give(const struct epoch *epoch, const struct probe *probe, size_t count,
                        uint64_t total, uint64_t value) {
    for (size_t i = 0; i < count && probe[i].heap + epoch->splits <= total; i++)
        if ((probe[i].value ^ value_at(epoch->values, total - probe[i].heap)) == value)
            return true;
    return false;
}

/* Scans the totals by turns, over lengths that double, since one of them may lack the value. */
static bool scans_give(const struct epoch *epoch, struct runner *runner, uint64_t heap,
                       uint64_t value) {
    const unsigned width = epoch->values->width;
    uint64_t from = value < epoch->range && (value || !epoch->rule->unequal) ? epoch->scan_from
                                                                             : epoch->near + 1;
    uint64_t tried = 0;
    for (uint64_t length = 2048; 2 * from <= heap; from += length, length *= 2) {
        bool any_scanned = false;
        for (unsigned i = 0; i < epoch->twos.count; i++) {
            const uint64_t total = heap - epoch->twos.take[i];
            const bool rare = needs_rare(epoch->rarity, total, value);
            if (rare && epoch->knows_rares)
                continue;
            const uint64_t to = min_u64(from + length, (total - epoch->rule->unequal) / 2 + 1);
            const uint64_t found_after =
                epoch->kernel->scan(epoch->values, total, from, to, (uint32_t)value);
            tried += found_after ? found_after : length;
            any_scanned = true;
            if (found_after && value < epoch->range)
                runner->finding_cost[rare] +=
                    SCAN_OVERHEAD + tried * width * epoch->kernel->scan_cost;
            if (found_after)
                return true;
        }
        if (!any_scanned)
            break;
    }
    return false;
}

static bool rares_give(const struct epoch *epoch, const struct probe *rare, size_t count,
                       uint64_t heap, uint64_t value) {
    for (unsigned i = 0; epoch->knows_rares && count && i < epoch->twos.count; i++) {
        const uint64_t total = heap - epoch->twos.take[i];
        if ((!epoch->splits || needs_rare(epoch->rarity, total, value)) &&
            probes_give(epoch, rare, count, total, value))
            return true;
    }
    return false;
}

/* Whether a pair that is neither near nor late gives a value that the evidence lacks. */
static bool far_pairs_give(const struct epoch *epoch, struct runner *runner, uint64_t heap,
                           uint64_t value) {
    if (value >= epoch->value_limit)
        return false;
    const size_t unseen_rares = value < epoch->range ? 0 : epoch->rare_probes;
    return rares_give(epoch, epoch->probe, unseen_rares, heap, value) ||
           (epoch->splits && scans_give(epoch, runner, heap, value));
}

/* Turns the totals' sets into the heaps', in place: heap i's totals are those from i on. */
static void join_totals(const struct epoch *epoch, uint64_t *sets, uint64_t first_total) {
    const size_t words = to_size(epoch->range / 64);
    const unsigned last_take = epoch->twos.take[epoch->twos.count - 1];
    /* A probe may have met its own twin. */
    for (size_t i = first_total % 2; epoch->rule->unequal && i < epoch->totals; i += 2)
        sets[i * words] &= ~UINT64_C(1);
    for (size_t word = 0; epoch->twos.count > 1 && word < epoch->block * words; word++)
        for (unsigned i = 0; i + 1 < epoch->twos.count; i++)
            sets[word] |= sets[word + (last_take - epoch->twos.take[i]) * words];
}

/* The part of a block's work that needs no value from the blocks still under way. */
static void prepare_block(const struct epoch *epoch, struct runner *runner, uint64_t first,
                          size_t count) {
    const uint64_t first_total = first - epoch->twos.take[epoch->twos.count - 1];
    epoch->kernel->gather(epoch->values, &runner->evidence, first_total, epoch->totals);
    join_totals(epoch, runner->evidence.sets, first_total);
    for (size_t i = 0; i < count; i++) {
        const uint64_t *set = runner->evidence.sets + i * (epoch->range / 64);
        uint64_t value = 0;
        while (
            far_pairs_give(epoch, runner, first + i, value = next_zero(set, epoch->range, value)))
            value++;
        runner->absent[i] = value;
    }
}

static bool leaves_one_of(const struct epoch *epoch, uint64_t heap, uint64_t value) {
    bool found = false;
    for (unsigned i = 0; i < epoch->ones.count; i++)
        found |= value_at(epoch->values, heap - epoch->ones.take[i]) == value;
    return found;
}

static uint64_t finish_heap(const struct epoch *epoch, struct runner *runner, uint64_t heap,
                            size_t index) {
    const unsigned width = epoch->values->width;
    const unsigned near_totals = epoch->splits ? epoch->twos.count : 0;
    for (unsigned i = 0; i < near_totals; i++)
        epoch->kernel->list_near(epoch->values, heap - epoch->twos.take[i], epoch->near,
                                 (char *)runner->near_xors + i * epoch->near * width);
    const uint64_t *set = runner->evidence.sets + index * (epoch->range / 64);
    for (uint64_t value = runner->absent[index];; value++) {
        value = epoch->kernel->first_absent(set, epoch->range, value, runner->near_xors,
                                            to_size(near_totals * epoch->near), width);
        if (!leaves_one_of(epoch, heap, value) &&
            !rares_give(epoch, epoch->late, epoch->lates, heap, value) &&
            (value == runner->absent[index] || !far_pairs_give(epoch, runner, heap, value)))
            return value;
    }
}

/* Returns false if the epoch must end here. */
static bool finish_block(struct epoch *epoch, struct runner *runner, uint64_t first, size_t count,
                         uint64_t *stored) {
    for (size_t i = 0; i < count; i++) {
        const uint64_t value = finish_heap(epoch, runner, first + i, i);
        const bool late =
            epoch->splits && epoch->knows_rares && is_rare(epoch->rarity, first + i, value);
        if (value >= epoch->value_limit || (late && epoch->lates == MOST_LATE_RARES)) {
            epoch->cut_short = true;
            epoch->pending = value;
            return false;
        }
        if (late)
            epoch->late[epoch->lates++] = (struct probe){first + i, (uint32_t)value};
        set_item(epoch->values->items, first + i, epoch->values->width, (uint32_t)value);
        *stored = first + i + 1;
    }
    return true;
}

static bool await_heaps(struct relay *relay, uint64_t count) {
    uint64_t done = 0;
    for (unsigned pauses = 0;
         (done = atomic_load_explicit(&relay->done, memory_order_acquire)) < count; pauses++)
        team_pause(pauses);
    return done != STOPPED;
}

static void run(void *shared, unsigned member) {
    struct relay *relay = shared;
    struct epoch *epoch = relay->epoch;
    struct runner *runner = &relay->runner[member];
    for (uint64_t first = 0; (first = atomic_fetch_add(&relay->next, epoch->block)) < epoch->end;) {
        const size_t count = to_size(min_u64(epoch->block, epoch->end - first));
        if (!await_heaps(relay, first - (epoch->threads - 1) * epoch->block))
            return;
        prepare_block(epoch, runner, first, count);
        const bool wanted = member > 0 || job_poll(relay->job, epoch->fraction_done) == SPRAGUE_OK;
        if (!await_heaps(relay, first))
            return;
        uint64_t stored = first;
        const bool go_on = wanted && finish_block(epoch, runner, first, count, &stored);
        if (!go_on || stored == epoch->end)
            epoch->values->count = stored;
        atomic_store_explicit(&relay->done, go_on ? stored : STOPPED, memory_order_release);
    }
}

static void runner_init(struct job *job, const struct epoch *epoch, struct runner *runner) {
    *runner = (struct runner){
        .evidence = {.probe = epoch->probe,
                     .probes = epoch->probes,
                     .range = epoch->range,
                     .sets = allocate(job, epoch->totals, to_size(epoch->range / 8)),
                     .scratch = epoch->in_registers
                                    ? nullptr
                                    : allocate(job, SCATTERED_AT_ONCE, to_size(epoch->range))},
        .absent = allocate(job, epoch->block, sizeof(uint64_t)),
        .near_xors = allocate(job, epoch->twos.count * epoch->near, epoch->values->width),
    };
}

sprague_status epoch_run(struct job *job, struct epoch *epoch) {
    struct relay relay = {
        .job = job, .epoch = epoch, .next = epoch->values->count, .done = epoch->values->count};
    relay.runner = allocate(job, epoch->threads, sizeof *relay.runner);
    if (!relay.runner)
        return job_failure(job);
    for (unsigned i = 0; i < epoch->threads; i++)
        runner_init(job, epoch, &relay.runner[i]);
    const sprague_status status = job_status(job) == SPRAGUE_OK
                                      ? team_run(job, epoch->threads, run, &relay)
                                      : job_failure(job);
    for (struct runner *runner = relay.runner; runner < relay.runner + epoch->threads; runner++) {
        epoch->finding_cost[0] += runner->finding_cost[0];
        epoch->finding_cost[1] += runner->finding_cost[1];
        release(runner->evidence.sets);
        release(runner->evidence.scratch);
        release(runner->absent);
        release(runner->near_xors);
    }
    release(relay.runner);
    return status;
}
