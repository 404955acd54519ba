#include "games/pairs.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "base/lines.h"
#include "base/text.h"

/* A header may stand below this many lines of titles. */
enum { MOST_TITLE_LINES = 5 };

struct reader {
    struct job *job;
    struct lines lines;
    struct pairs *pairs;
    struct text waiting; /* the names that have been read but not numbered, end to end */
    size_t waiting_end[NAMES_AT_ONCE];
    size_t waiting_count;
};

struct cells {
    struct span cell[2];
    size_t count; /* of all that there are */
};

/* Runs of the separator count as one, and an arrow between two cells is dropped. */
static struct cells split(struct span line, char separator) {
    struct cells cells = {0};
    while (line.at < line.end) {
        const char *found = memchr(line.at, separator, span_length(line));
        const char *end = found ? found : line.end;
        const struct span cell = trim_cell((struct span){line.at, end});
        const bool arrow =
            cells.count == 1 && span_length(cell) == 2 && memcmp(cell.at, "->", 2) == 0;
        if (cell.at < cell.end && !arrow && cells.count++ < 2)
            cells.cell[cells.count - 1] = cell;
        line.at = end + (end < line.end);
    }
    return cells;
}

/* Names may hold spaces or commas where the other, or a tab or quotes, makes the two cells plain.
 */
static bool read_cells(struct span line, struct cells *cells) {
    if (memchr(line.at, '\t', span_length(line))) {
        *cells = split(line, '\t');
        return cells->count == 2;
    }
    *cells = split(line, ' ');
    if (!memchr(line.at, ',', span_length(line)))
        return cells->count <= 2;
    const struct cells by_comma = split(line, ',');
    if (by_comma.count != 2)
        return cells->count == 2;
    const bool agree = cells->count != 2 || cells->cell[0].end == by_comma.cell[0].end;
    *cells = by_comma;
    return agree;
}

static sprague_status number_waiting(struct reader *reader) {
    struct span names[NAMES_AT_ONCE];
    const char *chars = NULL;
    TRY(text_finish(&reader->waiting, &chars));
    for (size_t i = 0; i < reader->waiting_count; i++)
        names[i] = (struct span){i ? names[i - 1].end : chars, chars + reader->waiting_end[i]};
    struct pairs *pairs = reader->pairs;
    TRY(RESERVE(reader->job, &pairs->ends, NAMES_AT_ONCE));
    TRY(names_add(reader->job, &pairs->names, names, reader->waiting_count,
                  pairs->ends.at + pairs->ends.count));
    pairs->ends.count += reader->waiting_count;
    reader->waiting_count = 0;
    text_clear(&reader->waiting);
    return job_poll(reader->job, -1);
}

static sprague_status add_cells(struct reader *reader, struct cells cells) {
    if (cells.count == 1) {
        uint32_t number = 0;
        return names_add(reader->job, &reader->pairs->names, cells.cell, 1, &number);
    }
    for (size_t i = 0; i < 2; i++) {
        text_add_bytes(&reader->waiting, cells.cell[i].at, span_length(cells.cell[i]));
        reader->waiting_end[reader->waiting_count++] = reader->waiting.chars.count;
    }
    return reader->waiting_count == NAMES_AT_ONCE ? number_waiting(reader) : SPRAGUE_OK;
}

static bool is_header(struct span line) {
    return line_is_header(line, "from", "to") || line_is_header(line, "source", "target") ||
           line_is_header(line, "lower", "upper");
}

static sprague_status refuse_line(struct reader *reader, uint64_t number) {
    reader->lines.number = number;
    return BAD_INPUT(reader->job, "a line needs two names, like 'a b'. Quote a name that has a "
                                  "space or a comma, and start a title or a comment with '# '");
}

static sprague_status read_lines(struct reader *reader) {
    uint64_t first_bad = 0; /* forgiven if a header follows, which makes it a title */
    for (uint64_t seen = 0;; seen++) {
        struct span line;
        struct cells cells;
        TRY(lines_next(&reader->lines, &line));
        const bool on_top = seen <= MOST_TITLE_LINES && line.at < line.end;
        if (first_bad && !on_top)
            return refuse_line(reader, first_bad);
        if (line.at == line.end)
            return number_waiting(reader);
        if (on_top && is_header(line)) {
            first_bad = reader->waiting_count = 0;
            text_clear(&reader->waiting);
            seen = MOST_TITLE_LINES;
        } else if (read_cells(line, &cells)) {
            TRY(add_cells(reader, cells));
        } else if (!first_bad) {
            first_bad = reader->lines.number;
        }
    }
}

sprague_status pairs_read(struct job *job, const char *path, struct pairs *pairs) {
    FILE *file = fopen(path, "re");
    if (!file)
        return FAIL(job, SPRAGUE_IO_ERROR, "cannot read %.200s: %s", path, strerror(errno));
    struct reader reader = {
        .job = job, .lines = {.job = job, .file = file}, .pairs = pairs, .waiting.job = job};
    const sprague_status status = read_lines(&reader);
    if (status == SPRAGUE_BAD_INPUT || status == SPRAGUE_IO_ERROR)
        job_explain(job, " (%.200s, line %" PRIu64 ")", path, reader.lines.number);
    text_free(&reader.waiting);
    lines_free(&reader.lines);
    fclose(file);
    return status;
}
