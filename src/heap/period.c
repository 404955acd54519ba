/* Suppose that the values repeat with period p from heap e >= 1, that a move takes at most t, and
 * that it leaves at most k heaps. From a heap of k * e + (k - 1) * p + t on, every move leaves a
 * heap of at least e, which can be given p more; and every move from the heap p larger leaves one
 * that can lose p. So the two have the same options, and the period is proved once it has held for
 * the first k * (e + p) + t heaps. For k = 2 this is Guy and Smith's theorem. For a subtraction
 * game k is 1, and e may be 0. */
#include "heap/period.h"

#include <string.h>

#include "base/numbers.h"

struct bounds {
    uint64_t parts, take, least_start;
};

static struct bounds bounds_of(const struct rule *rule) {
    if (rule->kind == RULE_FINITE_SET)
        return (struct bounds){.parts = 1, .take = rule->ranges.at[rule->ranges.count - 1].last};
    const uint64_t parts =
        rule_ever_leaves(rule, LEAVES_THREE) ? 3 : 1U + rule_ever_leaves(rule, LEAVES_TWO);
    return (struct bounds){.parts = parts, .take = rule->last_digit, .least_start = 1};
}

bool period_is_provable(const struct rule *rule) {
    return rule->kind != RULE_ENDLESS_SET && !rule->unequal;
}

uint64_t period_start(const struct values *values, uint64_t period, uint64_t saltus) {
    uint64_t start = values->count - period;
    while (start > 0 &&
           value_at(values, start - 1) + saltus == value_at(values, start - 1 + period))
        start--;
    return start;
}

/* How many bytes two runs have in common at their start. */
static size_t common_start(const char *a, const char *b, size_t most) {
    enum { STRIDE = 1024 };
    size_t same = 0;
    while (same + STRIDE <= most && memcmp(a + same, b + same, STRIDE) == 0)
        same += STRIDE;
    while (same < most && a[same] == b[same])
        same++;
    return same;
}

/* The first heap from `from` on where the values from `suffix` on also stand. It is `suffix` itself
 * if there is no earlier one.
 *
 * memmem is linear, but slow to prepare for so long a needle. So it looks for a short clue, which
 * moves to wherever the last false lead differed. If false leads cost too much, the clue is all. */
static uint64_t first_occurrence(const struct values *values, uint64_t from, uint64_t suffix) {
    const unsigned width = values->width;
    const char *start = values->items;
    const char *wanted = item_address(start, suffix, width);
    const size_t length = to_size((values->count - suffix) * width);
    size_t clue = 0;
    size_t clue_length = to_size(min_u64(length, 128));
    size_t compared = 0;
    for (const char *at = item_address(start, from, width);; at++) {
        at = (const char *)memmem(at + clue, (size_t)(wanted - at) + clue_length, wanted + clue,
                                  clue_length) -
             clue;
        const size_t same = common_start(at, wanted, length);
        if (same == length && (size_t)(at - start) % width == 0)
            return (size_t)(at - start) / width;
        compared += same + clue_length;
        clue_length = compared > 16 * length ? length : clue_length;
        clue = to_size(min_u64(same, length - clue_length));
    }
}

/* Drops a prime factor from a period for as long as what is left is still one. */
static uint64_t drop_factor(const struct values *values, uint64_t start, uint64_t period,
                            uint64_t prime) {
    const char *first = item_address(values->items, start, values->width);
    while (period % prime == 0 && memcmp(first, first + period / prime * values->width,
                                         to_size((period - period / prime) * values->width)) == 0)
        period /= prime;
    return period;
}

static uint64_t least_period(const struct values *values, uint64_t start, uint64_t period) {
    uint64_t unfactored = period;
    for (uint64_t factor = 2; unfactored > 1; factor++) {
        if (factor * factor > unfactored)
            factor = unfactored;
        if (unfactored % factor == 0)
            period = drop_factor(values, start, period, factor);
        while (unfactored % factor == 0)
            unfactored /= factor;
    }
    return period;
}

bool period_find(const struct rule *rule, const struct values *values, sprague_period *period) {
    const struct bounds bounds = bounds_of(rule);
    if (!period_is_provable(rule) || values->count <= bounds.take)
        return false;
    /* A proof has e + p at most this, so the values from here on also stand p earlier. */
    const uint64_t suffix =
        min_u64((values->count - bounds.take) / bounds.parts, values->count - 1);
    const uint64_t earlier =
        suffix > bounds.least_start ? first_occurrence(values, bounds.least_start, suffix) : suffix;
    if (earlier == suffix)
        return false;
    *period = (sprague_period){.period = least_period(values, earlier, suffix - earlier)};
    period->preperiod = period_start(values, period->period, 0);
    period->proved_at =
        bounds.parts * (max_u64(period->preperiod, bounds.least_start) + period->period) +
        bounds.take - 1;
    return true;
}
