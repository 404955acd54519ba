#include "heap/splits.h"

#include "base/bits.h"
#include "base/numbers.h"

/* A few seconds' worth. Only a split in three can need more than the values did. */
static constexpr uint64_t SPLITS_TRIED_UNASKED = 100000000;

static sprague_status count_try(struct splitter *splitter) {
    if (++splitter->tried % 65536)
        return SPRAGUE_OK;
    if (splitter->tried > SPLITS_TRIED_UNASKED + splitter->sequence->values.count * MOST_DIGITS &&
        splitter->job->time_limit == 0)
        return FAIL(splitter->job, SPRAGUE_LIMIT,
                    "listing the moves needs more than the 10^8 splits that are tried unasked; "
                    "--time SECONDS allows more");
    return job_poll(splitter->job, -1);
}

/* The two heaps of a pair, after a third of `before` that is no larger, or 0. */
struct pairs {
    uint64_t before, total, value;
    uint64_t next_before; /* no `before` that is whole periods larger has a pair until this one */
};

static sprague_status offer_pair(struct splitter *splitter, struct pairs *pairs, uint64_t smaller) {
    const struct move move = {splitter->take, pairs->before ? pairs->before : smaller,
                              pairs->before ? smaller : 0};
    return splitter->visitor->visit(splitter->visitor, move);
}

/* Tries the smaller heaps in [from, to), and lists those that serve if there is a list. */
static sprague_status try_pairs(struct splitter *splitter, struct pairs *pairs, uint64_t from,
                                uint64_t to, word_array *found) {
    for (uint64_t smaller = from; smaller < to; smaller++) {
        TRY(count_try(splitter));
        if ((sequence_value(splitter->sequence, smaller) ^
             sequence_value(splitter->sequence, pairs->total - smaller)) != pairs->value)
            continue;
        TRY(offer_pair(splitter, pairs, smaller));
        if (found)
            TRY(PUSH(splitter->job, found, smaller));
    }
    return SPRAGUE_OK;
}

/* Once both heaps are past the preperiod, moving a period from one to the other changes nothing. */
static sprague_status repeat_pairs(struct splitter *splitter, struct pairs *pairs, uint64_t from,
                                   uint64_t to, word_array *found) {
    const uint64_t period = splitter->sequence->period.period;
    TRY(try_pairs(splitter, pairs, from, min_u64(from + period, to), found));
    if (found->count > 0)
        pairs->next_before = pairs->before + period;
    for (uint64_t shift = period; found->count > 0 && from + shift < to; shift += period)
        for (size_t i = 0; i < found->count && found->at[i] + shift < to; i++)
            TRY(offer_pair(splitter, pairs, found->at[i] + shift));
    return SPRAGUE_OK;
}

/* The least number from `least` on that has all of some ones, and any of some others; or
 * UINT64_MAX if there is none. */
static uint64_t deal_at_least(uint64_t least, uint64_t all_of, uint64_t any_of) {
    const uint64_t rest = least - min_u64(least, all_of);
    if (rest > any_of)
        return UINT64_MAX;
    const uint64_t wrong = rest & ~any_of;
    return all_of + (wrong ? ((rest | low_bits(bit_width(wrong)) | ~any_of) + 1) & any_of : rest);
}

/* With a saltus, moving a period from one heap to the other keeps the values' low bits, below the
 * saltus's lowest one, and the sum of their high parts. Two numbers with a known sum and xor share
 * the ones of half the difference, and the xor's ones are dealt out between them. */
struct dealing {
    uint64_t first, first_high; /* the least smaller heap of this kind, and its high part */
    uint64_t shared;
    uint64_t next, next_high; /* the next that serves; UINT64_MAX after the last */
};

struct dealer {
    struct splitter *splitter;
    unsigned low_bits;
    uint64_t bits, to;
    ARRAY(struct dealing) dealings;
};

/* Finds the next smaller heap that serves, with a high part of at least `high`. */
static sprague_status deal_from(struct dealer *dealer, struct dealing *dealing, uint64_t high) {
    const sprague_period *period = &dealer->splitter->sequence->period;
    const uint64_t step = period->saltus >> dealer->low_bits;
    for (dealing->next = UINT64_MAX;; high = dealing->next_high + 1) {
        TRY(count_try(dealer->splitter));
        dealing->next_high = deal_at_least(high, dealing->shared, dealer->bits);
        if (dealing->next_high == UINT64_MAX)
            return SPRAGUE_OK;
        const uint64_t rise = dealing->next_high - dealing->first_high;
        const uint64_t heap =
            add_capped(dealing->first, multiply_capped(rise / step, period->period));
        if (heap >= dealer->to)
            return SPRAGUE_OK;
        if (rise % step == 0) {
            dealing->next = heap;
            return SPRAGUE_OK;
        }
    }
}

/* The same for three numbers: each bit is in as many of them as the xor and twice the shared ones
 * say. It must be in the first where that is three, and may be where it is one or two. */
static uint64_t next_before(const struct dealer *dealer, uint64_t before, uint64_t others_sum) {
    const struct sequence *sequence = dealer->splitter->sequence;
    const uint64_t high = sequence_value(sequence, before) >> dealer->low_bits;
    const uint64_t bits = dealer->bits ^ high;
    if (high + others_sum < bits)
        return UINT64_MAX;
    const uint64_t shared = (high + others_sum - bits) / 2;
    const uint64_t next = deal_at_least(high + 1, bits & shared, bits ^ shared);
    if (next == UINT64_MAX)
        return UINT64_MAX;
    const uint64_t periods = divide_up(next - high, sequence->period.saltus >> dealer->low_bits);
    return add_capped(before, multiply_capped(periods, sequence->period.period));
}

static sprague_status add_dealing(struct dealer *dealer, struct pairs *pairs, uint64_t first) {
    const struct sequence *sequence = dealer->splitter->sequence;
    const uint64_t a = sequence_value(sequence, first);
    const uint64_t b = sequence_value(sequence, pairs->total - first);
    const uint64_t sum = (a >> dealer->low_bits) + (b >> dealer->low_bits);
    TRY(count_try(dealer->splitter));
    if ((a ^ b ^ pairs->value) & low_bits(dealer->low_bits) || (sum - dealer->bits) % 2)
        return SPRAGUE_OK;
    if (pairs->before)
        pairs->next_before = min_u64(pairs->next_before, next_before(dealer, pairs->before, sum));
    struct dealing dealing = {
        .first = first, .first_high = a >> dealer->low_bits, .shared = (sum - dealer->bits) / 2};
    if (sum < dealer->bits || dealing.shared & dealer->bits)
        return SPRAGUE_OK;
    TRY(deal_from(dealer, &dealing, dealing.first_high));
    return PUSH(dealer->splitter->job, &dealer->dealings, dealing);
}

static sprague_status deal_pairs(struct dealer *dealer, struct pairs *pairs, uint64_t from) {
    const uint64_t end = min_u64(from + dealer->splitter->sequence->period.period, dealer->to);
    for (uint64_t first = from; first < end; first++)
        TRY(add_dealing(dealer, pairs, first));
    for (;;) {
        struct dealing *least = dealer->dealings.at;
        for (size_t i = 1; i < dealer->dealings.count; i++)
            least = dealer->dealings.at[i].next < least->next ? &dealer->dealings.at[i] : least;
        if (!least || least->next == UINT64_MAX)
            return SPRAGUE_OK;
        TRY(offer_pair(dealer->splitter, pairs, least->next));
        TRY(deal_from(dealer, least, least->next_high + 1));
    }
}

static sprague_status find_periodic_pairs(struct splitter *splitter, struct pairs *pairs,
                                          uint64_t from, uint64_t to) {
    const uint64_t saltus = splitter->sequence->period.saltus;
    const unsigned low = saltus ? lowest_bit(saltus) : 0;
    struct dealer dealer = {
        .splitter = splitter, .low_bits = low, .bits = pairs->value >> low, .to = to};
    word_array found = {};
    const sprague_status status =
        saltus ? deal_pairs(&dealer, pairs, from) : repeat_pairs(splitter, pairs, from, to, &found);
    release(found.at);
    release(dealer.dealings.at);
    return status;
}

static sprague_status find_pairs(struct splitter *splitter, struct pairs *pairs) {
    const struct sequence *sequence = splitter->sequence;
    const uint64_t from = max_u64(pairs->before, 1);
    const uint64_t to = (pairs->total + 2 - sequence->rule.unequal) / 2;
    const uint64_t periodic =
        sequence->period.period ? max_u64(from, sequence->period.preperiod) : to;
    TRY(try_pairs(splitter, pairs, from, min_u64(periodic, to), nullptr));
    return periodic < to ? find_periodic_pairs(splitter, pairs, periodic, to) : SPRAGUE_OK;
}

sprague_status offer_pairs(struct splitter *splitter, uint64_t rest, uint64_t value) {
    return find_pairs(splitter, &(struct pairs){.total = rest, .value = value});
}

/* Past the preperiod, each whole period of least heaps tells how far the next one can be. */
sprague_status offer_triples(struct splitter *splitter, uint64_t rest, uint64_t value) {
    const struct sequence *sequence = splitter->sequence;
    uint64_t resume = UINT64_MAX;
    for (uint64_t least = 1, in_period = 0; least <= rest / 3;) {
        struct pairs pairs = {.before = least,
                              .total = rest - least,
                              .value = value ^ sequence_value(sequence, least),
                              .next_before = UINT64_MAX};
        TRY(find_pairs(splitter, &pairs));
        if (least++ < sequence->period.preperiod)
            continue;
        resume = min_u64(resume, pairs.next_before);
        if (++in_period == sequence->period.period) {
            least = max_u64(least, resume);
            resume = UINT64_MAX;
            in_period = 0;
        }
    }
    return SPRAGUE_OK;
}
