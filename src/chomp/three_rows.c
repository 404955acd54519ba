/* A position is (bottom, middle, top). For each top and middle, the loser's bottom is the least
 * length, from the middle's on, that no bite rules out:
 *
 *   a bite in the top row             leaves the same bottom and middle: a set for each middle
 *   a bite in the middle row          leaves the same bottom and top: a set for each top
 *   the same, shorter than the top    leaves two equal upper rows: the diagonal, one set for all
 *
 * Once a loser's bottom equals its middle, a bite in the bottom row reaches it from every longer
 * middle, and that top is finished. A band of tops goes through the middles together, so that a
 * middle's set comes from memory once for the band. */
#include "chomp/three_rows.h"

#include <string.h>

#include "base/bits.h"
#include "base/memory.h"
#include "base/numbers.h"

enum { BAND = 64, MIDDLES_BETWEEN_POLLS = 1024 };

/* The bottoms that a bite in the middle row rules out, for one top. It starts as the diagonal. */
struct top {
    uint64_t length;
    uint64_t *ruled_out;
    uint32_t *skip; /* by word, if that is full: how many words from it on are known to be */
};

/* The same for a bite in the top row and one middle. No bottom is shorter, so its words start at
 * the middle's own. */
struct middle {
    uint64_t first_word; /* in the solver's `by_middle` */
    uint64_t open;       /* the words before this one are full, with the diagonal */
};

struct solver {
    struct job *job;
    struct three_rows *request;
    uint64_t widest, words; /* the longest bottom that may lose, and the words of a set */
    struct middle *middle;
    uint64_t *by_middle, *by_top;
    uint32_t *skips;
    uint64_t *diagonal, *old_diagonal; /* the second as it was before the band */
    struct top band[BAND];
    size_t live;  /* the band's unfinished tops, which come first */
    bool stopped; /* by a full bar that loses, which every larger position can move to */
};

/* Every set ends with a word that stays empty, so this and each search end. */
static uint64_t skip_full(const struct top *top, uint64_t word) {
    uint64_t end = word;
    while (top->skip[end])
        end += top->skip[end];
    top->skip[word] = (uint32_t)(end - word);
    return end;
}

static uint64_t least_open(const struct top *top, const uint64_t *by_middle, uint64_t word) {
    uint64_t open = ~(by_middle[word] | top->ruled_out[word]);
    while (!open) {
        word = skip_full(top, word + 1);
        open = ~(by_middle[word] | top->ruled_out[word]);
    }
    return 64 * word + lowest_bit(open);
}

static sprague_status report(struct solver *solver, uint64_t bottom, uint64_t middle,
                             uint64_t top) {
    const struct three_rows *request = solver->request;
    if (middle == top)
        set_bit(solver->diagonal, bottom);
    solver->stopped |= bottom == top;
    return request->visit
               ? request->visit(request->context, (const uint64_t[]){bottom, middle, top})
               : SPRAGUE_OK;
}

/* Finds each live top's loser for one middle, and drops the tops that this finishes. */
static sprague_status solve_middle(struct solver *solver, uint64_t length) {
    const struct three_rows *request = solver->request;
    struct middle *middle = &solver->middle[length];
    uint64_t *by_middle = solver->by_middle + middle->first_word - length / 64;
    const bool report_all = request->visit_all || length == request->length[1];
    const uint64_t widest = solver->widest;
    uint64_t word = middle->open;
    uint64_t found = 0;
    size_t kept = 0;
    for (size_t i = 0, live = solver->live; i < live; i++) {
        const struct top top = solver->band[kept++] = solver->band[i];
        while (!~(by_middle[word] | solver->old_diagonal[word]))
            word++;
        const uint64_t bottom = least_open(&top, by_middle, word);
        if (bottom > widest)
            continue;
        found++;
        set_bit(by_middle, bottom);
        set_bit(top.ruled_out, bottom);
        top.skip[bottom / 64] = !~top.ruled_out[bottom / 64];
        if (report_all || bottom == length || top.length == length ||
            top.length == request->length[2]) {
            TRY(report(solver, bottom, length, top.length));
            kept -= bottom == length;
        }
    }
    middle->open = word;
    solver->live = kept;
    solver->request->losing += found;
    return SPRAGUE_OK;
}

static void start_top(struct solver *solver, uint64_t length) {
    const uint64_t offset = length % BAND * solver->words;
    const struct top top = {length, solver->by_top + offset, solver->skips + offset};
    for (uint64_t word = length / 64; word < solver->words; word++) {
        top.ruled_out[word] = solver->diagonal[word];
        top.skip[word] = !~solver->diagonal[word];
    }
    solver->band[solver->live++] = top;
}

static sprague_status solve_band(struct solver *solver, uint64_t first_top) {
    const uint64_t *length = solver->request->length;
    const double left = 1 - (double)first_top / ((double)length[2] + 1);
    memcpy(solver->old_diagonal, solver->diagonal, solver->words * sizeof *solver->diagonal);
    solver->live = 0;
    for (uint64_t middle = first_top; middle <= length[1]; middle++) {
        if (middle < first_top + BAND && middle <= length[2] && !solver->stopped)
            start_top(solver, middle);
        else if (solver->live == 0)
            break;
        if (middle % MIDDLES_BETWEEN_POLLS == 0)
            TRY(job_poll(solver->job, 1 - left * left));
        TRY(solve_middle(solver, middle));
    }
    return SPRAGUE_OK;
}

static sprague_status solve_bands(struct solver *solver) {
    const uint64_t *length = solver->request->length;
    for (uint64_t middle = 0, word = 0; middle <= length[1]; word += solver->words - middle++ / 64)
        solver->middle[middle] = (struct middle){.first_word = word, .open = middle / 64};
    for (uint64_t middle = 0; middle <= length[1]; middle++) {
        solver->by_middle[solver->middle[middle].first_word] = low_bits(middle % 64);
        if (middle % MIDDLES_BETWEEN_POLLS == 0)
            TRY(job_poll(solver->job, -1));
    }
    /* The empty bar is no position, and in misère play the lone poison wins. */
    solver->by_middle[0] = solver->request->misere ? 3 : 1;
    for (uint64_t top = 0; top <= length[2] && !solver->stopped; top += BAND)
        TRY(solve_band(solver, top));
    return SPRAGUE_OK;
}

sprague_status three_rows_solve(struct job *job, struct three_rows *request) {
    const uint64_t *length = request->length;
    /* Each square of the upper rows rules out at most one bottom. */
    const uint64_t widest =
        min_u64(length[0], add_capped(multiply_capped(length[1], 2), length[2] + 2));
    const uint64_t words = widest / 64 + 2;
    const double middles = (double)length[1] + 1;
    const double middle_words = middles * ((double)words + 1 - middles / 128);
    TRY(memory_expect(job, 8 * middle_words + 16 * middles + 12.0 * BAND * (double)words));
    struct solver solver = {
        .job = job,
        .request = request,
        .widest = widest,
        .words = words,
        .middle = allocate(job, length[1] + 1, sizeof(struct middle)),
        .by_middle = allocate(job, (uint64_t)middle_words + 1, sizeof(uint64_t)),
        .by_top = allocate(job, BAND * words, sizeof(uint64_t)),
        .skips = allocate(job, BAND * words, sizeof(uint32_t)),
        .diagonal = allocate(job, words, sizeof(uint64_t)),
        .old_diagonal = allocate(job, words, sizeof(uint64_t)),
    };
    request->losing = 0;
    const sprague_status status =
        job_status(job) == SPRAGUE_OK ? solve_bands(&solver) : job_failure(job);
    release(solver.middle);
    release(solver.by_middle);
    release(solver.by_top);
    release(solver.skips);
    release(solver.diagonal);
    release(solver.old_diagonal);
    return status;
}
