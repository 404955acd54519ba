#include "chomp/thin.h"

/* Below this length a sweep takes a few milliseconds, and its table serves later requests too. */
static constexpr uint64_t LEAST_LENGTH = 500;

/* Only a sweep can be stored, and up to this length it takes seconds. */
static constexpr uint64_t LONGEST_STORED = 10000;

bool thin_suits(const struct chomp *chomp, struct shape shape) {
    const uint64_t height = shape_height(shape);
    const uint64_t width = shape_width(shape);
    if (chomp->rules.job->store && max_u64(height, width) <= LONGEST_STORED)
        return false;
    return min_u64(height, width) == 3 &&
           (chomp->always_thin || max_u64(height, width) >= LEAST_LENGTH);
}

struct three_rows thin_request(struct shape shape, bool misere, bool *turned) {
    struct three_rows request = {.misere = misere};
    *turned = shape_height(shape) != 3;
    for (size_t i = 0; i < 3; i++) {
        request.length[i] = *turned ? 0 : shape_row(shape, i + 1);
        for (size_t run = 0; *turned && run < shape.runs && shape.run[run].length > i; run++)
            request.length[i] += shape.run[run].rows;
    }
    return request;
}

static sprague_status add_bite(struct chomp *chomp, uint64_t row, uint64_t column, bool turned) {
    return PUSH(chomp->rules.job, &chomp->bites,
                turned ? (sprague_bite){column, row} : (sprague_bite){row, column});
}

struct seeker {
    struct chomp *chomp;
    const uint64_t *length;
    bool turned;
};

static sprague_status keep_if_option(void *context, const uint64_t loser[static 3]) {
    const struct seeker *seeker = context;
    size_t row = 0;
    while (row < 3 && loser[row] == seeker->length[row])
        row++;
    for (size_t above = row + 1; above < 3; above++)
        if (loser[above] != min_u64(seeker->length[above], loser[row]))
            return SPRAGUE_OK;
    return row < 3 ? add_bite(seeker->chomp, row + 1, loser[row] + 1, seeker->turned) : SPRAGUE_OK;
}

sprague_status thin_winning_bites(struct chomp *chomp, struct shape shape, bool misere) {
    struct seeker seeker = {.chomp = chomp};
    struct three_rows request = thin_request(shape, misere, &seeker.turned);
    seeker.length = request.length;
    request.visit = keep_if_option;
    request.context = &seeker;
    return three_rows_solve(chomp->rules.job, &request);
}

/* A bite in the bottom row would leave a full bar, and no bar of three rows loses. */
static sprague_status note_bar(void *context, const uint64_t loser[static 3]) {
    const struct thin_bars *bars = context;
    if (loser[1] == loser[2])
        bars->column[loser[0]][0] = loser[1] + 1;
    else if (loser[0] == loser[1])
        bars->column[loser[0]][1] = loser[2] + 1;
    return SPRAGUE_OK;
}

sprague_status thin_bars_find(struct job *job, struct shape shape, struct thin_bars *bars) {
    bool turned = false;
    const uint64_t widest = thin_request(shape, false, &turned).length[2];
    struct three_rows request = {
        .length = {widest, widest, widest}, .visit = note_bar, .context = bars};
    bars->column = allocate(job, widest + 1, sizeof *bars->column);
    return bars->column ? three_rows_solve(job, &request) : job_failure(job);
}

sprague_status thin_bars_bites(struct chomp *chomp, const struct thin_bars *bars, struct run bar) {
    const bool turned = bar.rows != 3;
    const uint64_t *column = bars->column[turned ? bar.rows : bar.length];
    chomp->bites.count = 0;
    for (uint64_t i = 0; i < 2; i++)
        if (column[i])
            TRY(add_bite(chomp, i + 2, column[i], turned));
    chomp_sort_bites(chomp);
    return SPRAGUE_OK;
}
