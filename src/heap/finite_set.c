#include "heap/finite_set.h"

#include "base/bits.h"
#include "base/numbers.h"

enum { LEVELS = 6, STEPS_BETWEEN_POLLS = 1 << 18 };

/* The values that the current heap can move to. Each range of the set is a window that slides
 * over the values. A bit of `full` stands for a value that is there, or one level up for a word
 * of ones, so the mex is found from the top down. */
struct options {
    uint64_t *copies; /* by value */
    uint64_t *full[LEVELS];
    unsigned levels;
};

static void add_option(struct options *options, uint64_t value) {
    if (options->copies[value]++ > 0)
        return;
    for (unsigned level = 0; level < options->levels; level++, value /= 64) {
        set_bit(options->full[level], value);
        if (~options->full[level][value / 64])
            return;
    }
}

static void drop_option(struct options *options, uint64_t value) {
    const uint64_t gone = --options->copies[value] == 0;
    for (unsigned level = 0; level < options->levels; level++, value /= 64)
        options->full[level][value / 64] &= ~(gone << value % 64);
}

static uint64_t mex_of(const struct options *options) {
    uint64_t value = 0;
    for (unsigned level = options->levels; level-- > 0;)
        value = 64 * value + lowest_bit(~options->full[level][value]);
    return value;
}

/* No value is more than the number of moves. */
static uint64_t largest_value(const struct rule *rule, uint64_t heap) {
    uint64_t moves = 0;
    for (const struct range *range = rule->ranges.at;
         range < rule->ranges.at + rule->ranges.count && range->first <= heap; range++)
        moves += min_u64(range->last, heap) - range->first + 1;
    return moves;
}

static sprague_status slide(struct job *job, const struct rule *rule, struct values *values,
                            uint64_t count, double fraction_done, struct options *options) {
    const struct range *end = rule->ranges.at + rule->ranges.count;
    const uint64_t start = values->count;
    for (const struct range *range = rule->ranges.at; range < end; range++)
        for (uint64_t take = range->first; take <= range->last && take <= start; take++)
            add_option(options, value_at(values, start - take));
    for (uint64_t heap = start, steps = 0; heap < count; heap++) {
        TRY(values_append(job, values, mex_of(options)));
        for (const struct range *range = rule->ranges.at; range < end && range->first <= heap + 1;
             range++) {
            add_option(options, value_at(values, heap + 1 - range->first));
            if (range->last <= heap)
                drop_option(options, value_at(values, heap - range->last));
        }
        if ((steps += rule->ranges.count) >= STEPS_BETWEEN_POLLS) {
            steps = 0;
            TRY(job_poll(job, fraction_done));
        }
    }
    return SPRAGUE_OK;
}

sprague_status finite_set_extend(struct job *job, const struct rule *rule, struct values *values,
                                 uint64_t count, double fraction_done) {
    /* With room for one more value, no level is ever full. */
    uint64_t bits = min_u64(largest_value(rule, count), UINT64_C(1) << 32) + 2;
    struct options options = {.copies = allocate(job, bits, sizeof(uint64_t))};
    do {
        bits = words_for(bits);
        options.full[options.levels++] = allocate(job, bits, sizeof(uint64_t));
    } while (bits > 1);
    const sprague_status status = job_status(job) == SPRAGUE_OK
                                      ? slide(job, rule, values, count, fraction_done, &options)
                                      : job_failure(job);
    release(options.copies);
    for (unsigned level = 0; level < options.levels; level++)
        release(options.full[level]);
    return status;
}
