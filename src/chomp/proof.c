#include "chomp/proof.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "base/bits.h"
#include "checker/checker.h"
#include "chomp/budget.h"
#include "chomp/strategy.h"

enum { LOSERS_BETWEEN_POLLS = 1 << 16, CHUNK_BYTES = 1 << 16 };

struct proof {
    struct job *job;
    FILE *file;
    const struct ranks *ranks;
    uint64_t *listed; /* a bitmap by rank: all the losers at first, and then the entries */
    uint64_t losers;
    uint32_t *lengths, *previous;
    struct text unwritten;
};

/* Refuses before the sweep, which needs far less memory than what follows it. */
static sprague_status weigh(struct job *job, struct shape shape) {
    struct ranks ranks = {};
    bool turned = false;
    const sprague_status status = budget_rank(job, shape, &ranks, &turned);
    const double positions = status == SPRAGUE_OK ? (double)all_tails(ranks.row) : 0;
    const uint32_t rows = ranks.rows;
    ranks_free(&ranks);
    TRY(status);
    if (rows > PROOF_MOST_ROWS)
        return FAIL(job, SPRAGUE_LIMIT, "this has over 2^14 rows, which is the limit for a proof");
    return memory_expect(job, 2 * positions / 8);
}

static sprague_status add_loser(void *context, uint64_t rank) {
    struct proof *proof = context;
    set_bit(proof->listed, rank);
    return ++proof->losers % LOSERS_BETWEEN_POLLS ? SPRAGUE_OK : job_poll(proof->job, -1);
}

static sprague_status list_losers(struct proof *proof, struct cache *cache, struct shape shape,
                                  bool misere) {
    TRY(cache_find_own_losers(proof->job, cache, shape, misere));
    proof->ranks = &cache->table.plan.ranks;
    proof->listed = allocate(proof->job, words_for(all_tails(proof->ranks->row)), sizeof(uint64_t));
    if (!proof->listed)
        return job_failure(proof->job);
    return table_each(proof->job, &cache->table, add_loser, proof);
}

static sprague_status flush(struct proof *proof) {
    const char *text = nullptr;
    TRY(text_finish(&proof->unwritten, &text));
    if (fputs(text, proof->file) == EOF || fflush(proof->file) == EOF)
        return FAIL(proof->job, SPRAGUE_IO_ERROR, "cannot write the proof: %s", strerror(errno));
    text_clear(&proof->unwritten);
    return SPRAGUE_OK;
}

/* Ends a line with the lengths from a row up. */
static void add_lengths(struct proof *proof, const uint32_t *lengths, uint32_t row) {
    for (; row < proof->ranks->rows; row++) {
        text_number(&proof->unwritten, lengths[row]);
        text_add_bytes(&proof->unwritten, row + 1 < proof->ranks->rows ? " " : "\n", 1);
    }
}

static void add_claim(struct proof *proof, const struct chomp *chomp, bool misere) {
    text_format(&proof->unwritten, "sprague chomp proof 1\nplay %s\n%s ",
                misere ? "misere" : "normal", chomp->outcomes.turned ? "columns" : "rows");
    add_lengths(proof, chomp->outcomes.lengths, 0);
    for (size_t i = 0; i < chomp->bites.count; i++)
        text_format(&proof->unwritten, "wins %" PRIu64 " %" PRIu64 "\n", chomp->bites.at[i].row,
                    chomp->bites.at[i].column);
}

/* Leaves out the lower rows that are as in the entry before. */
static void add_entry(struct proof *proof, uint64_t rank) {
    unrank(proof->ranks, 0, rank, proof->lengths);
    uint32_t row = 0;
    while (proof->lengths[row] == proof->previous[row])
        row++;
    add_lengths(proof, proof->lengths, row);
    memcpy(proof->previous, proof->lengths, proof->ranks->rows * sizeof *proof->lengths);
}

static sprague_status write_entries(struct proof *proof) {
    proof->lengths = allocate(proof->job, proof->ranks->rows, sizeof *proof->lengths);
    proof->previous = allocate(proof->job, proof->ranks->rows, sizeof *proof->previous);
    if (!proof->lengths || !proof->previous)
        return job_failure(proof->job);
    for (uint64_t word = 0; word < words_for(all_tails(proof->ranks->row)); word++) {
        for (uint64_t left = proof->listed[word]; left; left &= left - 1)
            add_entry(proof, 64 * word + lowest_bit(left));
        if (proof->unwritten.chars.count >= CHUNK_BYTES) {
            TRY(flush(proof));
            TRY(job_poll(proof->job, -1));
        }
    }
    text_add(&proof->unwritten, "end\n");
    return flush(proof);
}

static sprague_status prove(struct proof *proof, struct chomp *chomp, struct shape shape,
                            bool misere) {
    TRY(weigh(proof->job, shape));
    TRY(chomp_winning_bites(chomp, shape, misere));
    TRY(list_losers(proof, &chomp->outcomes, shape, misere));
    TRY(strategy_choose(proof->job, proof->ranks, proof->listed));
    add_claim(proof, chomp, misere);
    return write_entries(proof);
}

sprague_status proof_write(struct chomp *chomp, struct shape shape, bool misere, FILE *file) {
    struct job *job = chomp->rules.job;
    struct proof proof = {.job = job, .file = file, .unwritten.job = job};
    const sprague_status status = prove(&proof, chomp, shape, misere);
    release(proof.listed);
    release(proof.lengths);
    release(proof.previous);
    text_free(&proof.unwritten);
    if (status == SPRAGUE_LIMIT)
        job_explain(job, ". Solving without --proof may need far less");
    return chomp_add_known(chomp, shape, misere, status);
}
