#include "base/lines.h"

#include <errno.h>
#include <limits.h>
#include <string.h>

#include "base/numbers.h"

/* The first bytes of whatever cleaning would change. Most lines have none. */
static const char SPECIAL[] = "\r\n\"'#;\xC2\xEF";

/* Reads through the next line feed. Unlike getline, it keeps within the memory limit. */
static sprague_status refill(struct lines *lines) {
    lines->chars.count = lines->taken = 0;
    for (;;) {
        TRY(RESERVE(lines->job, &lines->chars, 256));
        char *end = lines->chars.at + lines->chars.count;
        const size_t room = min_u64(lines->chars.capacity - lines->chars.count, INT_MAX);
        *end = '\0';
        if (!fgets_unlocked(end, (int)room, lines->file))
            return ferror(lines->file)
                       ? FAIL(lines->job, SPRAGUE_IO_ERROR, "cannot read: %s", strerror(errno))
                       : SPRAGUE_OK;
        const size_t length = strlen(end);
        lines->chars.count += length;
        if (length > 0 && end[length - 1] == '\n')
            return SPRAGUE_OK;
        /* fgets stops short only at a line feed or the end, so a zero byte came before it. */
        if (length + 1 < room && !feof(lines->file)) {
            lines->taken = lines->chars.count;
            lines->number++;
            return BAD_INPUT(lines->job,
                             "this is not UTF-8 text; if it is UTF-16, save it as UTF-8");
        }
    }
}

/* A comment is a word that is just "#", and the rest of its line. */
static bool starts_comment(struct span rest, bool word_starts) {
    return *rest.at == '#' && word_starts && (span_length(rest) == 1 || is_space(rest.at[1]));
}

/* An apostrophe inside a word, or at its end as in x', is part of it. */
static bool is_quote(struct span rest, bool word_starts, bool *in_apostrophes) {
    const bool word_ends = span_length(rest) == 1 || is_separator(rest.at[1]) || rest.at[1] == ';';
    if (*rest.at != '\'' || !(*in_apostrophes ? word_ends : word_starts))
        return *rest.at == '"';
    *in_apostrophes = !*in_apostrophes;
    return true;
}

/* Cleans the rest of a line in place, and gives its new end. */
static char *clean(const char *start, char *out, const char *end) {
    bool in_apostrophes = false;
    for (struct span rest = {out, end}; rest.at < rest.end;) {
        const bool word_starts = out == start || is_separator(out[-1]);
        if (starts_comment(rest, word_starts))
            break;
        if (*rest.at == ';' || is_quote(rest, word_starts, &in_apostrophes)) {
            *out++ = '\t';
            rest.at++;
        } else if (scan_literal(&rest, "\u00A0") || scan_literal(&rest, "\uFEFF")) {
            *out++ = ' ';
        } else {
            *out++ = *rest.at++;
        }
    }
    return out;
}

static struct span take_line(struct lines *lines) {
    char *start = lines->chars.at + lines->taken;
    char *plain_end = start + strcspn(start, SPECIAL);
    const char *end = *plain_end == '\n' ? plain_end : plain_end + strcspn(plain_end, "\r\n");
    const size_t ending = end[0] == '\r' && end[1] == '\n' ? 2 : end[0] != '\0';
    lines->taken += (size_t)(end - start) + ending;
    lines->number++;
    const struct span line = trim_cell((struct span){start, clean(start, plain_end, end)});
    start[line.end - start] = '\0';
    return line;
}

sprague_status lines_next(struct lines *lines, struct span *line) {
    for (*line = span_of(""); line->at == line->end; *line = take_line(lines)) {
        if (lines->taken == lines->chars.count)
            TRY(refill(lines));
        if (lines->chars.count == 0)
            break;
    }
    return SPRAGUE_OK;
}

void lines_drop_commas(struct lines *lines, struct span line) {
    for (char *c = lines->chars.at + (line.at - lines->chars.at); c < line.end; c++)
        if (*c == ',')
            *c = ' ';
}

bool line_is_header(struct span line, const char *first, const char *second) {
    return scan_literal(&line, first) && line.at < line.end && is_separator(*line.at) &&
           span_is(trim_cell(line), second);
}

void lines_free(struct lines *lines) {
    release(lines->chars.at);
}
