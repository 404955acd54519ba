#include "heap/splits.h"

#include "base/numbers.h"

/* A few seconds' worth. Only a saltus or a split in three can need more than the values did. */
static const uint64_t SPLITS_TRIED_UNASKED = 1000000000;

static sprague_status count_try(struct splitter *splitter) {
    if (++splitter->tried % 65536)
        return SPRAGUE_OK;
    if (splitter->tried > SPLITS_TRIED_UNASKED + splitter->sequence->values.count * MOST_DIGITS &&
        splitter->job->time_limit == 0)
        return FAIL(splitter->job, SPRAGUE_LIMIT,
                    "listing the moves needs more than the 10^9 splits that are tried unasked; "
                    "--time SECONDS allows more");
    return job_poll(splitter->job, -1);
}

/* The two heaps of a pair, after a third of `before` that is no larger, or 0. */
struct pairs {
    uint64_t before, total, value;
    bool any;
};

static sprague_status offer_pair(struct splitter *splitter, struct pairs *pairs, uint64_t smaller) {
    pairs->any = true;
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
    for (uint64_t shift = period; found->count > 0 && from + shift < to; shift += period)
        for (size_t i = 0; i < found->count && found->at[i] + shift < to; i++)
            TRY(offer_pair(splitter, pairs, found->at[i] + shift));
    return SPRAGUE_OK;
}

/* The least number past `number` whose ones are all in `bits`; or 0 after the last. */
static uint64_t next_subset(uint64_t number, uint64_t bits) {
    return (number - bits) & bits;
}

/* In Lasker's Nim, heap 4i + r has the value 4(i + d) + e, where d and e depend on r alone. So for
 * each r the two high parts have a known sum and a known xor. They share the ones of half the
 * difference, and the xor's ones are dealt out between them in every way. */
struct dealing {
    uint64_t next; /* smaller heap; UINT64_MAX after the last */
    uint64_t offset, dealt;
};

static struct dealing first_dealing(const struct sequence *sequence, const struct pairs *pairs,
                                    uint64_t least) {
    const struct dealing none = {.next = UINT64_MAX};
    if (least >= pairs->total)
        return none;
    const uint64_t a = sequence_value(sequence, least);
    const uint64_t b = sequence_value(sequence, pairs->total - least);
    const uint64_t sum = a / 4 + b / 4;
    const uint64_t bits = pairs->value / 4;
    if ((a ^ b ^ pairs->value) % 4 || sum < bits || (sum - bits) % 2 || (sum - bits) / 2 & bits)
        return none;
    const uint64_t offset = least + 4 * ((sum - bits) / 2 - a / 4); /* may wrap below zero */
    const uint64_t dealt = (sum - bits) / 2 < a / 4 ? next_subset(0, bits) : 0;
    return (sum - bits) / 2 + dealt < a / 4 ? none
                                            : (struct dealing){offset + 4 * dealt, offset, dealt};
}

static sprague_status deal_pairs(struct splitter *splitter, struct pairs *pairs, uint64_t to) {
    struct dealing dealings[4];
    for (uint64_t i = 0; i < 4; i++)
        dealings[i] = first_dealing(splitter->sequence, pairs, i + 1);
    for (;;) {
        struct dealing *least = dealings;
        for (size_t i = 1; i < 4; i++)
            least = dealings[i].next < least->next ? &dealings[i] : least;
        if (least->next >= to)
            return SPRAGUE_OK;
        TRY(offer_pair(splitter, pairs, least->next));
        least->dealt = next_subset(least->dealt, pairs->value / 4);
        least->next = least->dealt ? least->offset + 4 * least->dealt : UINT64_MAX;
    }
}

static bool repeats_exactly(const struct sequence *sequence) {
    return sequence->period.period && !sequence->period.saltus;
}

static sprague_status find_pairs(struct splitter *splitter, struct pairs *pairs) {
    const struct sequence *sequence = splitter->sequence;
    const uint64_t from = max_u64(pairs->before, 1);
    const uint64_t to = (pairs->total + 2 - sequence->rule.unequal) / 2;
    if (sequence->rule.kind == RULE_LASKER)
        return deal_pairs(splitter, pairs, to);
    if (!repeats_exactly(sequence))
        return try_pairs(splitter, pairs, from, to, NULL);
    const uint64_t periodic = max_u64(from, sequence->period.preperiod);
    TRY(try_pairs(splitter, pairs, from, min_u64(periodic, to), NULL));
    word_array found = {0};
    const sprague_status status = repeat_pairs(splitter, pairs, periodic, to, &found);
    release(found.at);
    return status;
}

sprague_status offer_pairs(struct splitter *splitter, uint64_t rest, uint64_t value) {
    return find_pairs(splitter, &(struct pairs){.total = rest, .value = value});
}

/* Past the preperiod, a triple stays one when its least heap gives a period to its largest. So
 * after a whole period of least heaps without one, there is no more. */
sprague_status offer_triples(struct splitter *splitter, uint64_t rest, uint64_t value) {
    const struct sequence *sequence = splitter->sequence;
    uint64_t last_hope = sequence->period.preperiod;
    for (uint64_t least = 1; least <= rest / 3; least++) {
        if (repeats_exactly(sequence) && least > last_hope + sequence->period.period)
            break;
        struct pairs pairs = {.before = least,
                              .total = rest - least,
                              .value = value ^ sequence_value(sequence, least)};
        TRY(find_pairs(splitter, &pairs));
        if (pairs.any)
            last_hope = max_u64(last_hope, least);
    }
    return SPRAGUE_OK;
}
