#include "chomp/notation.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/numbers.h"

enum mark { SPACE = 1, COMMA = 2, SLASH = 4, TIMES = 8 };

/* What was typed, as a list of runs: 5/3x2 is one row of 5, and three rows of 2. */
struct typed {
    ARRAY(struct run) runs;
    unsigned marks; /* those that stood between the numbers */
    bool bracketed;
};

static sprague_status scan_run(struct job *job, struct span *text, struct typed *typed) {
    struct run run = {.rows = 1};
    TRY(scan_number(job, text, &run.length));
    struct span ahead = *text;
    if (scan_times(&ahead)) {
        run.rows = run.length;
        typed->marks |= TIMES;
        TRY(scan_number(job, &ahead, &run.length));
        *text = ahead;
        if (run.rows == 0 || run.length == 0)
            return BAD_INPUT(job, "a side of 0 leaves no bar");
    }
    return PUSH(job, &typed->runs, run);
}

static sprague_status scan_mark(struct job *job, struct span *text, struct typed *typed) {
    const bool spaced = is_space(*text->at);
    scan_more(text);
    if (scan_literal(text, "/")) {
        typed->marks |= SLASH;
    } else if (scan_literal(text, ",")) {
        typed->marks |= COMMA;
        if (span_length(*text) > 1 && text->at[0] == '0' && is_digit(text->at[1]))
            return BAD_INPUT(job, "commas stand between rows; write a large number like 1_000");
    } else if (spaced) {
        typed->marks |= SPACE;
    } else {
        return scan_end(job, *text);
    }
    return SPRAGUE_OK;
}

static sprague_status scan_runs(struct job *job, struct span text, struct typed *typed) {
    typed->bracketed = scan_brackets(&text);
    if (!scan_more(&text))
        return BAD_INPUT(job, "the position is missing");
    while (is_space(text.end[-1]))
        text.end--;
    TRY(scan_run(job, &text, typed));
    while (text.at < text.end) {
        TRY(scan_mark(job, &text, typed));
        TRY(scan_run(job, &text, typed));
    }
    return SPRAGUE_OK;
}

static int longest_first(const void *a, const void *b) {
    const uint64_t a_length = ((const struct run *)a)->length;
    const uint64_t b_length = ((const struct run *)b)->length;
    return (a_length < b_length) - (a_length > b_length);
}

/* Ends the message with the typed rows in their right order and spelling. */
static sprague_status suggest_rows(struct job *job, struct typed *typed) {
    qsort(typed->runs.at, typed->runs.count, sizeof *typed->runs.at, longest_first);
    for (size_t i = 0; i < typed->runs.count; i++) {
        job_explain(job, "%s", i ? "/" : "");
        if (typed->runs.at[i].rows > 1)
            job_explain(job, "%" PRIu64 "x", typed->runs.at[i].rows);
        job_explain(job, "%" PRIu64, typed->runs.at[i].length);
    }
    return SPRAGUE_BAD_INPUT;
}

/* Refuses a list of numbers that people use for more than one thing. */
static sprague_status check_meaning(struct job *job, struct typed *typed) {
    const uint64_t first = typed->runs.at[0].length;
    if (typed->marks == 0)
        return BAD_INPUT(job,
                         "one number is ambiguous: write 1x%" PRIu64 " for a row, or %" PRIu64
                         "x%" PRIu64 " for a square",
                         first, first, first);
    if (typed->marks == TIMES || (typed->marks & ~(unsigned)TIMES) == SLASH)
        return SPRAGUE_OK;
    if (typed->marks != SPACE && typed->marks != COMMA)
        return BAD_INPUT(
            job, "the separators are mixed; write a bar like 5x3, or row lengths like 5/5/3");
    if (typed->runs.count == 2) {
        job_record(job, SPRAGUE_BAD_INPUT,
                   "this pair is ambiguous: write %" PRIu64 "x%" PRIu64
                   " for a bar, or for two rows ",
                   first, typed->runs.at[1].length);
        return suggest_rows(job, typed);
    }
    if (typed->marks == COMMA || typed->bracketed)
        return SPRAGUE_OK;
    job_record(job, SPRAGUE_BAD_INPUT,
               "%zu numbers are ambiguous: a bar has two, like 5x3; write row lengths as ",
               typed->runs.count);
    return suggest_rows(job, typed);
}

static sprague_status build(struct job *job, struct typed *typed, word_array *pieces) {
    struct run *run = typed->runs.at;
    if (typed->marks == SPACE && typed->runs.count == 2 && !typed->bracketed) {
        run[0] = (struct run){.length = run[1].length, .rows = run[0].length};
        typed->runs.count = 1;
        typed->marks = TIMES;
    }
    TRY(check_meaning(job, typed));
    struct shape_builder builder;
    TRY(shape_begin(&builder, job, pieces));
    for (size_t i = 0; i < typed->runs.count; i++) {
        if (i > 0 && run[i].length > run[i - 1].length) {
            job_record(
                job, SPRAGUE_BAD_INPUT,
                "a row is longer than the one before it; the poison's row comes first, as in ");
            return suggest_rows(job, typed);
        }
        TRY(shape_add(&builder, run[i].length, run[i].rows));
    }
    const struct shape shape = shape_of(pieces->at + builder.start);
    if (shape.runs == 0)
        return BAD_INPUT(job, "a side of 0 leaves no bar; the smallest is 1x1, the poison alone");
    if (shape_height(shape) > INT64_MAX)
        return BAD_INPUT(job, "there are too many rows: a shape has fewer than 2^63");
    return SPRAGUE_OK;
}

sprague_status shape_read(struct job *job, struct span text, word_array *pieces) {
    struct typed typed = {};
    sprague_status status = scan_runs(job, text, &typed);
    if (status == SPRAGUE_BAD_INPUT)
        job_explain(job, "; write a bar like 5x3, or row lengths like 5/5/3");
    if (status == SPRAGUE_OK)
        status = build(job, &typed, pieces);
    release(typed.runs.at);
    return status;
}

void shape_print(struct shape shape, struct text *out) {
    for (size_t i = 0; i < shape.runs; i++) {
        const struct run run = shape.run[i];
        const bool as_bar = shape.runs == 1 || run.rows > LONGEST_SPELLED_RUN;
        for (uint64_t row = 0; row < (as_bar ? 1 : run.rows); row++) {
            if (i > 0 || row > 0)
                text_add(out, "/");
            if (as_bar) {
                text_number(out, run.rows);
                text_add(out, "x");
            }
            text_number(out, run.length);
        }
    }
}
