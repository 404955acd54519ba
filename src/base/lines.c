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
        const size_t room = to_size(min_u64(lines->chars.capacity - lines->chars.count, INT_MAX));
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

/* An apostrophe inside a word, or at its end as in x', is part of it. `open` is the quote that
 * waits to be closed, if any. */
static bool is_quote(struct span rest, char before, char open) {
    if (*rest.at != '\'' || open == '"')
        return *rest.at == '"' && open != '\'';
    if (!open)
        return is_separator(before) || before == '>';
    rest.at++;
    return rest.at == rest.end || is_separator(*rest.at) || *rest.at == ';' ||
           scan_literal(&rest, "->");
}

/* Writes the mark for a semicolon, given where the last one's is. */
static char *mark_semicolon(char *last, char *out) {
    *out = '\t';
    if (last && span_length(trim_cell((struct span){last, out})) == 0)
        *last = *out = ',';
    return out;
}

/* Cleans the rest of a line in place, and gives its new end. */
static char *clean(struct lines *lines, const char *start, char *out, const char *end) {
    char open = '\0';
    char *semicolon = nullptr;
    for (struct span rest = {out, end}; rest.at < rest.end;) {
        const char before = *(out == start ? " " : out - 1);
        const bool kept = open && lines->keeps_quotes;
        if (!kept && starts_comment(rest, is_separator(before)))
            break;
        if (is_quote(rest, before, open)) {
            open = *(open ? "" : rest.at);
            *out++ = lines->keeps_quotes ? '"' : '\t';
            rest.at++;
        } else if (!kept && scan_literal(&rest, ";")) {
            semicolon = mark_semicolon(semicolon, out++);
        } else if (scan_literal(&rest, "\u00A0") || scan_literal(&rest, "\uFEFF")) {
            lines->groups_digits |= is_digit(before) && span_digits(rest) == 3;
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
    lines->starts_empty = *start == ',' || *start == ';';
    lines->groups_digits = false;
    const char *clean_end = clean(lines, start, plain_end, end);
    const struct span line = trim_cell((struct span){start, clean_end});
    lines->ends_empty = line.end < clean_end && (clean_end[-1] == ',' || clean_end[-1] == '\t');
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

void lines_free(struct lines *lines) {
    release(lines->chars.at);
}
