/* Say the values have period p and saltus s from heap e on, and call a heap of at least e large.
 * Adding s to a value leaves its low bits alone: those below the lowest one of s. The rest are its
 * high part. The proof looks at every move from 2p heaps in a row, from 3(e + p) + t or later.
 *
 * Every smaller value stays an option. A move "rises" if its largest heap is large and the others'
 * high parts cancel: with p more in that heap, it gives s more. It "stays" if two large heaps have
 * equal high parts: with p more in each, it gives the same. Each heap needs a run of 2s values
 * given by moves that do both, with those below it given by moves that stay, and those above it by
 * moves that rise. Then so has the heap 2p larger, and its run is longer.
 *
 * The heap's own value never becomes an option. Every later move is one of these with periods added
 * to its large heaps. That changes neither the low bits, nor how far the sum of the high parts lies
 * above the heap's own high part. An xor is at most that sum, and differs from it by an even
 * number. So a move is safe if its low bits are wrong, or if that excess is negative or odd. One
 * that rises and has just one large heap keeps its distance from the heap's value, and is safe too.
 *
 * These conditions are enough, but a game may have a saltus without meeting them. */
#include "heap/saltus.h"

#include <string.h>

#include "base/bits.h"
#include "base/numbers.h"
#include "heap/period.h"

enum { RISES = 1, STAYS = 2, BOTH = 4 };

/* Each heap tried costs its square. The conditions hold within a few periods if they ever do. */
enum { PERIODS_TRIED = 16, LAST_HEAP_TRIED = 4096 };

struct proof {
    const struct rule *rule;
    const struct values *values;
    uint64_t large, saltus;
    unsigned low_bits;

    uint64_t own;     /* the value of the heap in hand */
    uint8_t *witness; /* by smaller value: the kinds of move that give it */
    bool safe;
};

/* The heaps are in ascending order, and a missing one is 0. */
static void weigh_move(struct proof *proof, uint64_t a, uint64_t b, uint64_t c) {
    const uint64_t values[] = {a ? value_at(proof->values, a) : 0,
                               b ? value_at(proof->values, b) : 0, value_at(proof->values, c)};
    const uint64_t high[] = {values[0] >> proof->low_bits, values[1] >> proof->low_bits,
                             values[2] >> proof->low_bits};
    const uint64_t value = values[0] ^ values[1] ^ values[2];
    const bool all_large = a >= proof->large;
    const bool two_large = b >= proof->large;
    const bool rises_by_largest = high[0] == high[1];
    const bool rises_by_least = all_large && high[1] == high[2];
    const bool rises_by_middle = two_large && high[0] == high[2];
    const bool rises = rises_by_largest || rises_by_least || rises_by_middle;
    const bool stays = (two_large && high[1] == high[2]) || (all_large && rises);
    if (value < proof->own)
        proof->witness[value] |=
            (uint8_t)(rises * RISES | stays * STAYS | (all_large && rises) * BOTH);

    const uint64_t own_high = proof->own >> proof->low_bits;
    const uint64_t sum = high[0] + high[1] + high[2];
    const bool low_bits_differ = ((value ^ proof->own) & low_bits(proof->low_bits)) != 0;
    proof->safe &= low_bits_differ || sum < own_high || (sum - own_high) % 2 ||
                   (rises_by_largest && !two_large);
}

static void weigh_moves(struct proof *proof, unsigned digit, uint64_t rest) {
    if (digit & LEAVES_ONE)
        weigh_move(proof, 0, 0, rest);
    for (uint64_t b = 1; digit & LEAVES_TWO && 2 * b <= rest; b++)
        weigh_move(proof, 0, b, rest - b);
    for (uint64_t a = 1; digit & LEAVES_THREE && 3 * a <= rest; a++)
        for (uint64_t b = a; a + 2 * b <= rest; b++)
            weigh_move(proof, a, b, rest - a - b);
}

static bool has_run(const struct proof *proof) {
    uint64_t staying = 0;
    uint64_t rising = proof->own;
    while (staying < proof->own && proof->witness[staying] & STAYS)
        staying++;
    while (rising > 0 && proof->witness[rising - 1] & RISES)
        rising--;
    uint64_t run = 0;
    for (uint64_t value = rising; value < staying && run < 2 * proof->saltus; value++)
        run = proof->witness[value] & BOTH ? run + 1 : 0;
    return run == 2 * proof->saltus;
}

static bool holds_for(struct proof *proof, uint64_t heap) {
    proof->own = value_at(proof->values, heap);
    proof->safe = true;
    memset(proof->witness, 0, to_size(proof->own));
    for (unsigned take = 0; take <= proof->rule->last_digit; take++)
        weigh_moves(proof, proof->rule->digit[take], heap - take);
    return proof->safe && has_run(proof);
}

static uint64_t first_heap_tried(const struct rule *rule, const sprague_period *guess) {
    return 3 * (max_u64(guess->preperiod, 1) + guess->period) + rule->last_digit;
}

/* Looks for the first 2p heaps in a row for which the conditions hold. */
static sprague_status close_proof(struct job *job, struct proof *proof, struct saltus *search) {
    sprague_period *guess = &search->guess;
    const uint64_t last = min_u64(
        first_heap_tried(proof->rule, guess) + PERIODS_TRIED * guess->period, LAST_HEAP_TRIED);
    while (search->next_heap <= last && search->next_heap < proof->values->count &&
           !guess->proved_at) {
        TRY(job_poll(job, -1));
        search->in_a_row = holds_for(proof, search->next_heap) ? search->in_a_row + 1 : 0;
        if (search->in_a_row == 2 * guess->period)
            guess->proved_at = search->next_heap;
        /* A move that is not safe would be there in every later period. */
        search->next_heap = proof->safe ? search->next_heap + 1 : UINT64_MAX;
    }
    return SPRAGUE_OK;
}

/* The least period that has held for long enough to be worth trying. */
static bool guess_period(const struct rule *rule, const struct values *values,
                         sprague_period *guess) {
    const uint64_t last = values->count - 1;
    for (uint64_t period = 1; 5 * period <= min_u64(last, LAST_HEAP_TRIED); period++) {
        if (value_at(values, last) <= value_at(values, last - period))
            continue;
        const uint64_t saltus = value_at(values, last) - value_at(values, last - period);
        *guess = (sprague_period){
            .preperiod = period_start(values, period, saltus), .period = period, .saltus = saltus};
        if (first_heap_tried(rule, guess) + 2 * period <= values->count)
            return true;
    }
    return false;
}

sprague_status saltus_find(struct job *job, const struct rule *rule, struct saltus *search,
                           const struct values *values, sprague_period *period) {
    sprague_period guess;
    if (!rule_ever_leaves(rule, LEAVES_THREE) || values->count == 0 ||
        !guess_period(rule, values, &guess))
        return SPRAGUE_OK;
    if (memcmp(&guess, &search->guess, sizeof guess) != 0)
        *search = (struct saltus){.guess = guess, .next_heap = first_heap_tried(rule, &guess)};
    struct proof proof = {.rule = rule,
                          .values = values,
                          .large = max_u64(guess.preperiod, 1),
                          .saltus = guess.saltus,
                          .low_bits = lowest_bit(guess.saltus),
                          .witness = allocate(job, values_largest(values), 1)};
    const sprague_status status =
        proof.witness ? close_proof(job, &proof, search) : job_failure(job);
    release(proof.witness);
    if (search->guess.proved_at)
        *period = search->guess;
    return status;
}
