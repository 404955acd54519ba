#include "heap/finite_set.h"

#include "base/bits.h"
#include "base/numbers.h"

enum { STEPS_BETWEEN_POLLS = 1 << 18 };

static void add_option(struct finite_set *options, uint64_t value) {
    if (options->copies[value]++ > 0)
        return;
    for (unsigned level = 0; level < options->levels; level++, value /= 64) {
        set_bit(options->full[level], value);
        if (~options->full[level][value / 64])
            return;
    }
}

static void drop_option(struct finite_set *options, uint64_t value) {
    const uint64_t gone = --options->copies[value] == 0;
    for (unsigned level = 0; level < options->levels; level++, value /= 64)
        options->full[level][value / 64] &= ~(gone << value % 64);
}

static uint64_t mex_of(const struct finite_set *options) {
    uint64_t value = 0;
    for (unsigned level = options->levels; level-- > 0;)
        value = 64 * value + lowest_bit(~options->full[level][value]);
    return value;
}

static sprague_status fill_windows(struct job *job, const struct rule *rule,
                                   struct finite_set *options, const struct values *values,
                                   double fraction_done) {
    const uint64_t heap = values->count;
    const uint64_t room = 2 * (uint64_t)values_largest(values) + 62;
    finite_set_free(options);
    /* With room for one more value, no level is ever full. */
    uint64_t bits = room + 1;
    options->copies = allocate(job, bits, sizeof(uint64_t));
    do {
        bits = words_for(bits);
        options->full[options->levels++] = allocate(job, bits, sizeof(uint64_t));
    } while (bits > 1);
    if (!options->copies || job_status(job) != SPRAGUE_OK)
        return job_failure(job);
    for (const struct range *range = rule->ranges.at; range < rule->ranges.at + rule->ranges.count;
         range++) {
        for (uint64_t take = range->first; take <= range->last && take <= heap; take++) {
            add_option(options, value_at(values, heap - take));
            if (take % STEPS_BETWEEN_POLLS == 0)
                TRY(job_poll(job, fraction_done));
        }
    }
    options->heap = heap;
    options->room = room;
    return SPRAGUE_OK;
}

/* Moves the windows on, once the heap has its value. */
static void slide(const struct rule *rule, struct finite_set *options,
                  const struct values *values) {
    const uint64_t heap = options->heap++;
    const struct range *end = rule->ranges.at + rule->ranges.count;
    for (const struct range *range = rule->ranges.at; range < end && range->first <= heap + 1;
         range++) {
        add_option(options, value_at(values, heap + 1 - range->first));
        if (range->last <= heap)
            drop_option(options, value_at(values, heap - range->last));
    }
}

sprague_status finite_set_extend(struct job *job, const struct rule *rule,
                                 struct finite_set *options, struct values *values, uint64_t count,
                                 double fraction_done) {
    for (uint64_t steps = 0; values->count < count; steps += rule->ranges.count) {
        if (options->room == 0 || options->heap != values->count)
            TRY(fill_windows(job, rule, options, values, fraction_done));
        const uint64_t value = mex_of(options);
        TRY(values_append(job, values, value));
        /* Without room for the value, the windows fall behind, and are filled again. */
        if (value < options->room)
            slide(rule, options, values);
        if (steps >= STEPS_BETWEEN_POLLS) {
            steps = 0;
            TRY(job_poll(job, fraction_done));
        }
    }
    return job_poll(job, fraction_done);
}

void finite_set_free(struct finite_set *options) {
    release(options->copies);
    for (unsigned level = 0; level < options->levels; level++)
        release(options->full[level]);
    *options = (struct finite_set){};
}
