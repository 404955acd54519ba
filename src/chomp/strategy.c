/* Follows the opponent's moves from the board and then from each chosen loser, the largest first.
 * Choosing a loser settles every position that can move to it, so a new one is chosen only for a
 * move that none of the earlier ones answers.
 *
 *   losing  settled
 *     0        0      a win, whose reply is not chosen
 *     0        1      a win, with a reply that leads to a chosen loser
 *     1        0      a loser that is not needed so far
 *     1        1      a chosen loser */
#include "chomp/strategy.h"

#include "base/bits.h"
#include "base/memory.h"
#include "theory/game.h"

enum { STEPS_BETWEEN_POLLS = 1 << 14, MOST_PENDING = 256 };

struct strategy {
    struct job *job;
    const struct ranks *ranks;
    const uint64_t *losing;
    uint64_t *settled;
    uint64_t steps;
    double fraction_done;

    /* The lengths before the opponent's move, and after it and then after the reply. */
    uint32_t *before, *after;

    /* Ranks to settle. Their bits lie far apart, so they are fetched together before any is set. */
    uint64_t pending[MOST_PENDING];
    size_t pending_count;
};

static sprague_status count_steps(struct strategy *strategy, uint64_t steps) {
    if ((strategy->steps += steps) < STEPS_BETWEEN_POLLS)
        return SPRAGUE_OK;
    strategy->steps = 0;
    return job_poll(strategy->job, strategy->fraction_done);
}

static void bite(const struct strategy *strategy, const uint32_t *from, uint32_t bitten_row,
                 uint32_t keep) {
    for (uint32_t row = 0; row < strategy->ranks->rows; row++)
        strategy->after[row] = row < bitten_row ? from[row] : min_u32(from[row], keep);
}

static void settle_pending(struct strategy *strategy) {
    const size_t count = strategy->pending_count;
    for (size_t i = 0; i < count; i++)
        set_bit(strategy->settled, strategy->pending[i]);
    strategy->pending_count = 0;
}

static void settle_soon(struct strategy *strategy, uint64_t rank) {
    __builtin_prefetch(&strategy->settled[rank / 64], 1);
    strategy->pending[strategy->pending_count++] = rank;
    if (strategy->pending_count == MOST_PENDING)
        settle_pending(strategy);
}

/* Settles the positions from which a bite in this row, no longer than `cap`, leads to `after`.
 * That bite also cuts the rows above, for as long as they are left with the same length. */
static sprague_status settle_from(struct strategy *strategy, uint32_t row, uint32_t cap,
                                  uint64_t rank) {
    const struct row *bitten = &strategy->ranks->row[row];
    const uint32_t keep = strategy->after[row];
    const uint32_t longest = min_u32(cap, bitten->length);
    const bool cuts_next = bitten[1].length > keep && strategy->after[row + 1] == keep;
    const uint64_t other_rows = rank - bitten->start[keep];
    for (uint32_t length = keep + 1; length <= longest; length++) {
        settle_soon(strategy, other_rows + bitten->start[length]);
        if (cuts_next)
            TRY(settle_from(strategy, row + 1, length, other_rows + bitten->start[length]));
    }
    return count_steps(strategy, longest - keep + 1);
}

/* Chooses the loser in `after`. */
static sprague_status choose(struct strategy *strategy, uint64_t rank) {
    set_bit(strategy->settled, rank);
    for (uint32_t row = 0; row < strategy->ranks->rows; row++)
        TRY(settle_from(strategy, row, row ? strategy->after[row - 1] : UINT32_MAX, rank));
    settle_pending(strategy);
    return count_steps(strategy, strategy->after[0]);
}

static sprague_status try_reply(void *context, uint32_t row, uint32_t keep, uint64_t rank) {
    struct strategy *strategy = context;
    if (!get_bit(strategy->losing, rank))
        return SPRAGUE_OK;
    bite(strategy, strategy->after, row, keep);
    TRY(choose(strategy, rank));
    return ENOUGH;
}

static sprague_status answer_move(void *context, uint32_t row, uint32_t keep, uint64_t rank) {
    struct strategy *strategy = context;
    if (get_bit(strategy->settled, rank))
        return SPRAGUE_OK;
    bite(strategy, strategy->before, row, keep);
    if (get_bit(strategy->losing, rank))
        return choose(strategy, rank); /* it is a winning first move */
    return unless_enough(each_bite(strategy->ranks, 0, strategy->after, try_reply, strategy));
}

static sprague_status answer_moves_from(struct strategy *strategy, uint64_t rank) {
    unrank(strategy->ranks, 0, rank, strategy->before);
    return each_bite(strategy->ranks, 0, strategy->before, answer_move, strategy);
}

/* A reply leads to a lower rank, so a loser that is not chosen by its turn never will be. */
static sprague_status follow_all(struct strategy *strategy, uint64_t *losing) {
    const uint64_t positions = all_tails(strategy->ranks->row);
    set_bit(strategy->settled, 0); /* the poison may not be bitten */
    TRY(answer_moves_from(strategy, positions - 1));
    for (uint64_t word = words_for(positions); word-- > 0;) {
        for (uint64_t left = losing[word]; left; left &= low_bits(bit_width(left) - 1)) {
            const uint64_t rank = 64 * word + bit_width(left) - 1;
            strategy->fraction_done = 1 - (double)rank / (double)positions;
            if (get_bit(strategy->settled, rank))
                TRY(answer_moves_from(strategy, rank));
        }
        losing[word] &= strategy->settled[word];
        TRY(count_steps(strategy, 1));
    }
    return SPRAGUE_OK;
}

sprague_status strategy_choose(struct job *job, const struct ranks *ranks, uint64_t *losing) {
    struct strategy strategy = {
        .job = job,
        .ranks = ranks,
        .losing = losing,
        .settled = allocate(job, words_for(all_tails(ranks->row)), sizeof *strategy.settled),
        .before = allocate(job, ranks->rows, sizeof *strategy.before),
        .after = allocate(job, ranks->rows, sizeof *strategy.after),
    };
    const sprague_status status = strategy.settled && strategy.before && strategy.after
                                      ? follow_all(&strategy, losing)
                                      : job_failure(job);
    release(strategy.settled);
    release(strategy.before);
    release(strategy.after);
    return status;
}
