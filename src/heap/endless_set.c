/* A member of the set is a probe whose value is 0, and the heap is the total. */
#include "base/bits.h"
#include "base/numbers.h"
#include "heap/kernel.h"
#include "heap/subtraction.h"

enum { BLOCK = 256 };

struct sieve {
    const struct heap_kernel *kernel;
    const struct range *member, *members_end;
    const struct range *first_far; /* the members before it may lead into the block itself */
    ARRAY(struct probe) probes;    /* the others that the block's first heap can take */
    struct evidence evidence;
};

static sprague_status set_range(struct job *job, struct sieve *sieve, uint64_t range) {
    struct evidence *evidence = &sieve->evidence;
    release(evidence->sets);
    release(evidence->scratch);
    evidence->range = range;
    evidence->sets = allocate(job, BLOCK, range / 8);
    evidence->scratch =
        range <= sieve->kernel->one_hot_range ? NULL : allocate(job, SCATTERED_AT_ONCE, range);
    return job_status(job);
}

static void add_options(uint64_t *set, const struct values *values, const struct range *member,
                        const struct range *end) {
    for (; member < end && member->first <= values->count; member++)
        set_bit(set, value_at(values, values->count - member->first));
}

/* Stops early at a value past the evidence's range, after which the range must grow. */
static sprague_status run_block(struct job *job, struct sieve *sieve, struct values *values,
                                uint64_t count) {
    const struct range *unprobed = sieve->first_far + sieve->probes.count;
    for (; unprobed < sieve->members_end && unprobed->first <= values->count; unprobed++)
        TRY(PUSH(job, &sieve->probes, (struct probe){.heap = unprobed->first}));
    struct evidence *evidence = &sieve->evidence;
    evidence->probe = sieve->probes.at;
    evidence->probes = sieve->probes.count;
    sieve->kernel->gather(values, evidence, values->count, BLOCK);
    for (size_t i = 0; i < BLOCK && values->count < count; i++) {
        uint64_t *set = evidence->sets + i * (evidence->range / 64);
        add_options(set, values, sieve->member, sieve->first_far);
        add_options(set, values, unprobed, sieve->members_end);
        const uint64_t value = next_zero(set, evidence->range, 0);
        TRY(values_append(job, values, value));
        if (value == evidence->range)
            return set_range(job, sieve, value + VALUES_AT_ONCE);
    }
    return SPRAGUE_OK;
}

static sprague_status run_blocks(struct job *job, struct sieve *sieve, struct values *values,
                                 uint64_t count, double fraction_done) {
    uint64_t largest = 0;
    for (uint64_t heap = 0; heap < values->count; heap++)
        largest = max_u64(largest, value_at(values, heap));
    TRY(set_range(job, sieve, round_up(largest + 1, VALUES_AT_ONCE)));
    TRY(values_reserve(job, values, count, 0));
    while (sieve->first_far < sieve->members_end && sieve->first_far->first < BLOCK)
        sieve->first_far++;
    while (values->count < count) {
        TRY(job_poll(job, fraction_done));
        TRY(run_block(job, sieve, values, count));
    }
    return SPRAGUE_OK;
}

sprague_status endless_set_extend(struct job *job, struct rule *rule, struct values *values,
                                  uint64_t count, double fraction_done) {
    TRY(rule_list_to(job, rule, max_u64(count, BLOCK)));
    struct sieve sieve = {.kernel = KERNEL_FOR(job->isa, heap_kernel),
                          .member = rule->ranges.at,
                          .members_end = rule->ranges.at + rule->ranges.count,
                          .first_far = rule->ranges.at};
    const sprague_status status = run_blocks(job, &sieve, values, count, fraction_done);
    release(sieve.probes.at);
    release(sieve.evidence.sets);
    release(sieve.evidence.scratch);
    return status;
}
