/* Reads many positions from a file. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "api/games.h"
#include "base/lines.h"

struct sprague_batch {
    sprague_solver *solver;
    struct rules *rules; /* of the game that positions may leave out; or null */
    struct lines lines;
    bool begun; /* whether the titles and the header are past */
    bool pairs_are_bars;
    uint64_t titles;

    /* Lines on top that only a header would make titles, and the line that was read past them. */
    word_array strays;
    size_t strays_refused;
    uint64_t stray; /* the number of the one in hand, or 0 */
    struct span held;

    /* The contest layout. */
    bool in_cases, counted, finished;
    uint64_t cases, cases_read;
    struct span rest;  /* of the line in hand */
    struct text words; /* of the case in hand */
};

sprague_status sprague_batch_open(sprague_solver *solver, FILE *file, const char *game,
                                  sprague_layout layout, sprague_batch **batch) {
    struct job *job = &solver->job;
    job_begin(job);
    *batch = nullptr;
    struct rules *rules = nullptr;
    if (game || layout == SPRAGUE_CASES) {
        struct span rest = span_of(game ? game : "");
        TRY(scan_rules(solver, &rest, &rules));
        TRY(scan_end(job, rest));
    }
    *batch = allocate(job, 1, sizeof **batch);
    if (!*batch)
        return job_failure(job);
    **batch = (sprague_batch){.solver = solver,
                              .rules = rules,
                              .lines = {.job = job, .file = file},
                              .in_cases = layout == SPRAGUE_CASES,
                              .words.job = job};
    return SPRAGUE_OK;
}

void sprague_batch_close(sprague_batch *batch) {
    if (!batch)
        return;
    lines_free(&batch->lines);
    text_free(&batch->words);
    release(batch->strays.at);
    release(batch);
}

uint64_t sprague_batch_line(const sprague_batch *batch) {
    return batch->stray ? batch->stray : batch->lines.number;
}

uint64_t sprague_batch_titles(const sprague_batch *batch) {
    return batch->titles;
}

/* A position that is made of names needs no digit, so there a title must be a comment. */
static bool is_title(const sprague_batch *batch, struct span line) {
    const bool of_names = batch->rules && batch->rules->game->has_names && !batch->in_cases;
    const char *symbols = batch->rules ? batch->rules->game->symbols : nullptr;
    const bool drawn = symbols && strspn(line.at, symbols) == span_length(line);
    return !of_names && !drawn && !strpbrk(line.at, "0123456789") &&
           !starts_with_game(batch->solver, line);
}

/* Whether a line is just these two column names, in any letter case. */
static bool names_columns(struct span line, const char *first, const char *second) {
    return scan_literal(&line, first) && line.at < line.end && is_separator(*line.at) &&
           span_is(trim_cell(line), second);
}

/* Chomp is symmetric, so the sides may come in either order. */
static bool is_header(struct span line) {
    return names_columns(line, "rows", "columns") || names_columns(line, "columns", "rows") ||
           names_columns(line, "width", "height") || names_columns(line, "height", "width");
}

static sprague_status read_line(sprague_batch *batch, struct span *line) {
    *line = span_of("");
    const sprague_status status = batch->finished ? SPRAGUE_OK : lines_next(&batch->lines, line);
    batch->finished = status != SPRAGUE_OK || line->at == line->end;
    return status;
}

/* The first line may be a title, and so may any above a header. */
static sprague_status read_top(sprague_batch *batch) {
    while (!batch->begun) {
        struct span line;
        TRY(read_line(batch, &line));
        if (is_header(line)) {
            batch->begun = batch->pairs_are_bars = true;
            batch->titles += batch->strays.count;
            batch->strays.count = 0;
        } else if (batch->finished || !is_title(batch, line)) {
            batch->begun = true;
            batch->held = line;
        } else if (batch->titles == 0) {
            batch->titles++;
        } else {
            TRY(PUSH(batch->lines.job, &batch->strays, batch->lines.number));
        }
    }
    return SPRAGUE_OK;
}

/* A header may come late: below a title that was taken for a position, or where files were joined.
 */
static sprague_status read_past_headers(sprague_batch *batch, struct span *line) {
    for (;; batch->pairs_are_bars = true) {
        TRY(read_line(batch, line));
        if (is_digit(*line->at) || !is_header(*line))
            return SPRAGUE_OK;
    }
}

/* The next line after the titles and the header, or an empty one at the end. */
static sprague_status next_line(sprague_batch *batch, struct span *line) {
    batch->stray = 0;
    TRY(read_top(batch));
    if (batch->strays_refused < batch->strays.count) {
        batch->stray = batch->strays.at[batch->strays_refused++];
        return BAD_INPUT(batch->lines.job, "this line has no number; start a comment with '# '");
    }
    *line = batch->held;
    batch->held = (struct span){};
    if (!line->at)
        TRY(read_past_headers(batch, line));
    if (batch->lines.groups_digits && line->at < line->end)
        return BAD_INPUT(batch->lines.job,
                         "a no-break space here could be marking thousands: write 1_200 for one "
                         "number, or a plain space between two");
    return SPRAGUE_OK;
}

/* How many single words a line has with commas between, as a spreadsheet saves a row; or 0 if it is
 * not like that. */
static uint64_t count_cells(struct span line) {
    for (uint64_t count = 1;; count++) {
        const char *comma = memchr(line.at, ',', span_length(line));
        struct span cell = {line.at, comma ? comma : line.end};
        if (span_length(scan_word(&cell)) == 0 || scan_more(&cell))
            return 0;
        if (!comma)
            return count;
        line.at = comma + 1;
    }
}

/* Where the game is given, 4.0 is far more likely a spreadsheet's number than another game's code.
 */
static bool names_its_game(const sprague_batch *batch, struct span line) {
    struct span rest = line;
    if (batch->rules && (is_digit(*line.at) || *line.at == '.'))
        return span_is(scan_word(&rest), batch->rules->name);
    return starts_with_game(batch->solver, line);
}

static sprague_status next_from_lines(sprague_batch *batch, sprague_position **position) {
    struct span line;
    TRY(next_line(batch, &line));
    if (line.at == line.end)
        return SPRAGUE_OK;
    const uint64_t cells = batch->pairs_are_bars ? count_cells(line) : 0;
    if (cells > 2 && is_digit(*line.at))
        return BAD_INPUT(batch->lines.job,
                         "the header has two columns, and this line has %" PRIu64
                         "; write row lengths like 5/5/3",
                         cells);
    if (cells == 2)
        lines_drop_commas(&batch->lines, line);
    return position_read(batch->solver, names_its_game(batch, line) ? nullptr : batch->rules, line,
                         position);
}

/* For `due` below: a count, and then as many words as it says. */
static constexpr uint64_t COUNTED_WORDS = 0;

/* The next word in any white space, or an empty one at the end. Commas could be marking thousands,
 * so they part words only on a line that has just as many cells as are `due`. */
static sprague_status next_word(sprague_batch *batch, uint64_t due, struct span *word) {
    if (!scan_more(&batch->rest)) {
        TRY(next_line(batch, &batch->rest));
        if (strchr(batch->rest.at, ',') &&
            count_cells(batch->rest) ==
                (due == COUNTED_WORDS ? strtoull(batch->rest.at, nullptr, 10) + 1 : due))
            lines_drop_commas(&batch->lines, batch->rest);
    }
    *word = trim_cell(scan_word(&batch->rest));
    batch->rest = trim_cell(batch->rest);
    return SPRAGUE_OK;
}

static sprague_status next_case_word(sprague_batch *batch, uint64_t due, struct span *word) {
    TRY(next_word(batch, due, word));
    if (word->at < word->end)
        return SPRAGUE_OK;
    if (!batch->counted)
        return BAD_INPUT(batch->lines.job,
                         "the input is empty; it should start with the number of cases");
    return BAD_INPUT(batch->lines.job,
                     "there are fewer cases than the %" PRIu64
                     " announced: the input ends after %" PRIu64,
                     batch->cases, batch->cases_read);
}

static sprague_status next_count(sprague_batch *batch, uint64_t *count) {
    struct span word;
    TRY(next_case_word(batch, batch->counted ? COUNTED_WORDS : 1, &word));
    TRY(scan_number(batch->lines.job, &word, count));
    return scan_end(batch->lines.job, word);
}

/* Leaves the case's words in `batch->words`, or none after the last. */
static sprague_status gather_case(sprague_batch *batch) {
    struct span word;
    text_clear(&batch->words);
    if (!batch->counted)
        TRY(next_count(batch, &batch->cases));
    batch->counted = true;
    if (batch->cases_read == batch->cases) {
        TRY(next_word(batch, 1, &word));
        return word.at == word.end
                   ? SPRAGUE_OK
                   : BAD_INPUT(batch->lines.job,
                               "there are more cases than the %" PRIu64 " announced", batch->cases);
    }
    uint64_t count = batch->rules->game->case_words;
    if (count == 0)
        TRY(next_count(batch, &count));
    text_add(&batch->words, count ? "" : "0");
    for (uint64_t i = 0; i < count; i++) {
        TRY(next_case_word(batch, count - i, &word));
        text_add_bytes(&batch->words, word.at, span_length(word));
        text_add(&batch->words, " ");
    }
    batch->cases_read++;
    return SPRAGUE_OK;
}

static sprague_status next_from_cases(sprague_batch *batch, sprague_position **position) {
    const sprague_status status = gather_case(batch);
    if (status != SPRAGUE_OK) {
        /* Once the count is lost, nothing after it can be read. */
        batch->in_cases = false;
        batch->finished = true;
        batch->held = (struct span){};
        return status;
    }
    const char *text = nullptr;
    TRY(text_finish(&batch->words, &text));
    return *text ? position_read(batch->solver, batch->rules, span_of(text), position) : SPRAGUE_OK;
}

sprague_status sprague_batch_next(sprague_batch *batch, sprague_position **position) {
    job_begin(&batch->solver->job);
    *position = nullptr;
    return batch->in_cases ? next_from_cases(batch, position) : next_from_lines(batch, position);
}
