#include "base/lines.h"

#include <errno.h>
#include <string.h>

static sprague_status read_line(struct lines *lines, bool *at_end) {
    lines->chars.count = 0;
    int c = getc_unlocked(lines->file);
    if (c == '\n' && lines->after_return)
        c = getc_unlocked(lines->file);
    *at_end = c == EOF;
    for (; c != EOF && c != '\n' && c != '\r'; c = getc_unlocked(lines->file))
        TRY(PUSH(lines->job, &lines->chars, (char)c));
    lines->after_return = c == '\r';
    lines->number += !*at_end;
    if (c == EOF && ferror(lines->file))
        return FAIL(lines->job, SPRAGUE_IO_ERROR, "cannot read: %s", strerror(errno));
    return RESERVE(lines->job, &lines->chars, 1);
}

static bool is_separator(char c) {
    return c == ',' || c == ';' || is_space(c);
}

/* A comment is a word that is just "#", and the rest of its line. */
static bool starts_comment(struct span rest, bool word_starts) {
    return *rest.at == '#' && word_starts && (span_length(rest) == 1 || is_space(rest.at[1]));
}

/* An apostrophe inside a word is part of it. */
static bool is_quote(struct span rest, bool word_starts) {
    const bool word_ends = span_length(rest) == 1 || is_separator(rest.at[1]);
    return *rest.at == '"' || (*rest.at == '\'' && (word_starts || word_ends));
}

/* Takes the next character, and gives what it stands for: itself, a space, or zero for nothing. */
static char take_special(struct span *rest, bool word_starts) {
    if (scan_literal(rest, "\u00A0") || scan_literal(rest, ";") || scan_literal(rest, "\t"))
        return ' ';
    if (scan_literal(rest, "\uFEFF"))
        return '\0';
    if (!is_quote(*rest, word_starts))
        return *rest->at++;
    rest->at++;
    return '\0';
}

static bool is_ordinary(char c) {
    return c == ' ' || (c > '\'' && c <= '~' && c != ';');
}

static sprague_status clean_in_place(struct lines *lines, struct span *line) {
    char *start = lines->chars.at;
    char *out = start;
    for (struct span rest = {start, start + lines->chars.count}; rest.at < rest.end;) {
        if (is_ordinary(*rest.at)) {
            *out++ = *rest.at++;
            continue;
        }
        if (*rest.at == '\0')
            return BAD_INPUT(lines->job,
                             "this is not UTF-8 text; if it is UTF-16, save it as UTF-8");
        const bool word_starts = out == start || is_separator(out[-1]);
        if (starts_comment(rest, word_starts))
            break;
        const char c = take_special(&rest, word_starts);
        if (c)
            *out++ = c;
    }
    while (start < out && is_separator(*start))
        start++;
    while (start < out && is_separator(out[-1]))
        out--;
    *out = '\0';
    *line = (struct span){start, out};
    return SPRAGUE_OK;
}

sprague_status lines_next(struct lines *lines, struct span *line) {
    for (bool at_end = false;;) {
        TRY(read_line(lines, &at_end));
        TRY(clean_in_place(lines, line));
        if (at_end || line->at < line->end)
            return SPRAGUE_OK;
    }
}

void lines_drop_commas(struct lines *lines) {
    for (size_t i = 0; i < lines->chars.count; i++)
        if (lines->chars.at[i] == ',')
            lines->chars.at[i] = ' ';
}

bool line_is_header(struct span line, const char *first, const char *second) {
    if (!scan_literal(&line, first) || line.at == line.end || !is_separator(*line.at))
        return false;
    while (line.at < line.end && is_separator(*line.at))
        line.at++;
    return span_is(line, second);
}

void lines_free(struct lines *lines) {
    release(lines->chars.at);
}
