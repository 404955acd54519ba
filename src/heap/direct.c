#include "heap/direct.h"

#include "base/bits.h"

static sprague_status add_total(struct job *job, const struct rule *rule,
                                const struct values *values, struct direct *sets) {
    const uint64_t total = sets->start.count - 1;
    sets->all_bits |= total ? value_at(values, total - 1) : 0;
    const uint64_t words = words_for(UINT64_C(1) << bit_width(sets->all_bits));
    TRY(RESERVE(job, &sets->start, 1));
    TRY(RESERVE(job, &sets->words, words));
    uint64_t *set = sets->words.at + sets->words.count; /* new memory is zeroed */
    for (uint64_t heap = 1; 2 * heap + rule->unequal <= total; heap++)
        set_bit(set, value_at(values, heap) ^ value_at(values, total - heap));
    sets->words.count += words;
    return PUSH(job, &sets->start, sets->words.count);
}

static bool pairs_give(const struct direct *sets, uint64_t total, uint64_t value) {
    const uint64_t *start = sets->start.at + total;
    return value / 64 < start[1] - start[0] && get_bit(sets->words.at + start[0], value);
}

static bool rest_gives(const struct values *values, const struct direct *sets, unsigned digit,
                       uint64_t rest, uint64_t value) {
    if (rest == 0)
        return digit & LEAVES_NONE && value == 0;
    if ((digit & LEAVES_ONE && value_at(values, rest) == value) ||
        (digit & LEAVES_TWO && pairs_give(sets, rest, value)))
        return true;
    for (uint64_t least = 1; digit & LEAVES_THREE && 3 * least <= rest; least++)
        if (pairs_give(sets, rest - least, value ^ value_at(values, least)))
            return true;
    return false;
}

static bool is_option(const struct rule *rule, const struct values *values,
                      const struct direct *sets, uint64_t value) {
    for (unsigned take = 0; take <= rule->last_digit && take <= values->count; take++)
        if (rest_gives(values, sets, rule->digit[take], values->count - take, value))
            return true;
    return false;
}

sprague_status direct_extend(struct job *job, const struct rule *rule, struct direct *sets,
                             struct values *values, uint64_t count, double fraction_done) {
    const bool splits = rule_ever_leaves(rule, LEAVES_TWO | LEAVES_THREE);
    while (values->count < count) {
        if (sets->start.count == 0)
            TRY(PUSH(job, &sets->start, 0));
        while (splits && sets->start.count <= values->count + 1) {
            TRY(job_poll(job, fraction_done));
            TRY(add_total(job, rule, values, sets));
        }
        uint64_t value = 0;
        while (is_option(rule, values, sets, value))
            value++;
        TRY(values_append(job, values, value));
    }
    return job_poll(job, fraction_done);
}

void direct_free(struct direct *sets) {
    release(sets->words.at);
    release(sets->start.at);
}
