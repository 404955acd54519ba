#include "games/pairs.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "base/lines.h"
#include "base/numbers.h"
#include "base/text.h"

/* A header may stand below this many lines of titles. */
enum { MOST_TITLE_LINES = 5 };
static_assert(2 * MOST_TITLE_LINES < NAMES_AT_ONCE, "titles must still be waiting at the header");

struct reader {
    struct job *job;
    struct lines lines;
    struct pairs *pairs;
    struct text waiting; /* the names that have been read but not numbered, end to end */
    size_t waiting_end[NAMES_AT_ONCE];
    size_t waiting_count;
    bool reversed;     /* whether the header puts the second name first */
    struct text title; /* a pair above the header, end to end like the waiting names */
    size_t title_end[2];
    uint64_t header_line;
    bool in_columns; /* whether a line has had commas or tabs alone between its names */
};

struct cells {
    struct span cell[2];
    size_t count; /* of all that there are */
};

/* The first such character outside quotes, or null. */
static inline const char *find_unquoted(struct span line, char wanted) {
    for (;;) {
        const char *found = memchr(line.at, wanted, span_length(line));
        const char *quote = found ? memchr(line.at, '"', (size_t)(found - line.at)) : nullptr;
        if (!quote)
            return found;
        quote = memchr(quote + 1, '"', (size_t)(line.end - quote - 1));
        if (!quote)
            return nullptr;
        line.at = quote + 1;
    }
}

/* Runs of the separator count as one. */
static struct cells split(struct span line, char separator) {
    struct cells cells = {};
    while (line.at < line.end) {
        const char *found = find_unquoted(line, separator);
        const char *end = found ? found : line.end;
        const struct span cell = trim_cell((struct span){line.at, end});
        if (cell.at < cell.end && cells.count++ < 2)
            cells.cell[cells.count - 1] = cell;
        line.at = end + (end < line.end);
    }
    return cells;
}

/* Names may hold spaces or commas where the other, or a tab or quotes, makes the cells plain.
 * So does an earlier line, if the file is `in_columns`. Gives no cells where nothing does. */
static struct cells split_plainly(struct span line, bool in_columns) {
    if (find_unquoted(line, '\t'))
        return split(line, '\t');
    const struct cells by_space = split(line, ' ');
    if (!find_unquoted(line, ','))
        return by_space;
    const struct cells by_comma = split(line, ',');
    if (by_space.count != 2)
        return by_comma;
    if (by_comma.count != 2)
        return by_space;
    const bool agree = by_space.cell[0].end == by_comma.cell[0].end;
    return agree || in_columns || memchr(line.at, '"', span_length(line)) ? by_comma
                                                                          : (struct cells){};
}

/* Where the first arrow outside quotes starts, or null. */
static const char *find_arrow(struct span line) {
    const char *tip = find_unquoted(line, '>');
    while (tip && (tip == line.at || tip[-1] != '-'))
        tip = find_unquoted((struct span){tip + 1, line.end}, '>');
    return tip ? tip - 1 : nullptr;
}

static struct cells split_line(const struct reader *reader, struct span line) {
    const char *arrow = find_arrow(line);
    if (!arrow && reader->in_columns && reader->lines.ends_empty && !strpbrk(line.at, ",\t\""))
        return (struct cells){{line}, 1};
    if (!arrow)
        return split_plainly(line, reader->in_columns);
    const struct span after = trim_cell((struct span){arrow + 2, line.end});
    const struct cells from = split_plainly(trim_cell((struct span){line.at, arrow}), false);
    const struct cells to = split_plainly(after, false);
    if (from.count == 0 || to.count == 0 || find_arrow(after))
        return (struct cells){};
    return (struct cells){{from.cell[0], to.cell[0]}, from.count + to.count};
}

/* Tells whether the quotes, if any, stood round the whole cell. */
static bool unquote(struct span *cell) {
    const bool opens = *cell->at == '"';
    const bool closes = cell->end[-1] == '"';
    if (opens != closes || (opens && span_length(*cell) == 1))
        return false;
    *cell = (struct span){cell->at + opens, cell->end - closes};
    return true;
}

static bool is_column_break(char c) {
    return c == ',' || c == '\t';
}

/* Gives what is wrong with the line, or null. */
static const char *read_cells(struct reader *reader, struct span line, struct cells *cells) {
    *cells = split_line(reader, line);
    reader->in_columns |= cells->count == 2 && is_column_break(*cells->cell[0].end);
    if (cells->count > 2)
        return "this one has a third column";
    if (cells->count == 0)
        return "this one cannot be split into them";
    for (size_t i = 0; i < cells->count; i++)
        if (!unquote(&cells->cell[i]))
            return "a quote on this one is out of place";
    if (span_length(cells->cell[1]) == 0)
        cells->count = 1;
    const bool no_first =
        span_length(cells->cell[0]) == 0 || (cells->count == 1 && reader->lines.starts_empty);
    return no_first ? "the first on this one is empty" : nullptr;
}

/* Finds names that were written end to end. */
static sprague_status find_names(struct text *text, const size_t *ends, size_t count,
                                 struct span *names) {
    const char *chars = nullptr;
    TRY(text_finish(text, &chars));
    for (size_t i = 0; i < count; i++)
        names[i] = (struct span){i ? names[i - 1].end : chars, chars + ends[i]};
    return SPRAGUE_OK;
}

static sprague_status number_waiting(struct reader *reader) {
    struct span names[NAMES_AT_ONCE];
    TRY(find_names(&reader->waiting, reader->waiting_end, reader->waiting_count, names));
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
        const struct span name = cells.cell[i ^ reader->reversed];
        text_add_bytes(&reader->waiting, name.at, span_length(name));
        reader->waiting_end[reader->waiting_count++] = reader->waiting.chars.count;
    }
    return reader->waiting_count == NAMES_AT_ONCE ? number_waiting(reader) : SPRAGUE_OK;
}

static bool looks_like_header(struct cells cells, bool reversed) {
    static const char *const headers[][2] = {
        {"from", "to"}, {"source", "target"}, {"lower", "upper"}};
    for (size_t i = 0; cells.count == 2 && i < COUNT_OF(headers); i++)
        if (span_is(cells.cell[0], headers[i][reversed]) &&
            span_is(cells.cell[1], headers[i][!reversed]))
            return true;
    return false;
}

static bool has_name(struct cells cells, struct span name) {
    for (size_t i = 0; i < cells.count; i++)
        if (span_length(cells.cell[i]) == span_length(name) &&
            memcmp(cells.cell[i].at, name.at, span_length(name)) == 0)
            return true;
    return false;
}

static sprague_status refuse_header(struct reader *reader) {
    reader->lines.number = reader->header_line;
    return BAD_INPUT(reader->job, "this could be a header or a move. If it is a header, start the "
                                  "titles above it with '# '; if not, put 'from to' on top");
}

/* A pair that shares a name with one above it is a move. Of other pairs above a header, just one
 * may be a title. */
static sprague_status take_if_header(struct reader *reader, struct cells cells) {
    const bool reversed = looks_like_header(cells, true);
    if (!reversed && !looks_like_header(cells, false))
        return SPRAGUE_OK;
    const size_t count = reader->waiting_count;
    struct span above[NAMES_AT_ONCE];
    TRY(find_names(&reader->waiting, reader->waiting_end, count, above));
    for (size_t i = 0; i < count; i++)
        if (has_name(cells, above[i]))
            return SPRAGUE_OK;
    reader->header_line = reader->lines.number;
    if (count > 2)
        return refuse_header(reader);
    /* Only titles of one word have been numbered yet. */
    names_free(&reader->pairs->names);
    reader->pairs->names = (struct names){};
    reader->pairs->names_on_top = 0;
    reader->reversed = reversed;
    reader->title = reader->waiting;
    memcpy(reader->title_end, reader->waiting_end, sizeof reader->title_end);
    reader->waiting = (struct text){.job = reader->job};
    reader->waiting_count = 0;
    return SPRAGUE_OK;
}

/* A title that names a node may have been a move. */
static sprague_status check_title(struct reader *reader) {
    if (reader->title_end[1] == 0)
        return SPRAGUE_OK;
    struct span words[2];
    uint32_t number = 0;
    TRY(find_names(&reader->title, reader->title_end, 2, words));
    for (size_t i = 0; i < 2; i++)
        if (names_find(&reader->pairs->names, words[i], &number))
            return refuse_header(reader);
    return SPRAGUE_OK;
}

struct fault {
    const char *cause;
    uint64_t line;
};

static sprague_status refuse_line(struct reader *reader, struct fault fault) {
    reader->lines.number = fault.line;
    return BAD_INPUT(reader->job,
                     "a line needs two names, like 'a b', and %s. Quote a name that has a "
                     "space or a comma, and start a title or a comment with '# '",
                     fault.cause);
}

static sprague_status read_lines(struct reader *reader) {
    struct fault first = {}; /* forgiven if a header follows, which makes it a title */
    for (uint64_t seen = 0;; seen++) {
        struct span line;
        struct cells cells;
        TRY(lines_next(&reader->lines, &line));
        const bool on_top = seen <= MOST_TITLE_LINES && !reader->header_line && line.at < line.end;
        if (first.cause && !on_top)
            return refuse_line(reader, first);
        if (line.at == line.end)
            break;
        const char *cause = read_cells(reader, line, &cells);
        if (seen == 0)
            reader->pairs->names_on_top = cells.count;
        if (on_top && !cause)
            TRY(take_if_header(reader, cells));
        if (on_top && reader->header_line)
            first.cause = nullptr;
        else if (!cause)
            TRY(add_cells(reader, cells));
        else if (!first.cause)
            first = (struct fault){cause, reader->lines.number};
    }
    TRY(number_waiting(reader));
    return check_title(reader);
}

sprague_status pairs_read(struct job *job, const char *path, struct pairs *pairs) {
    FILE *file = fopen(path, "re");
    if (!file)
        return FAIL(job, SPRAGUE_IO_ERROR, "cannot read %.200s: %s", path, strerror(errno));
    struct reader reader = {.job = job,
                            .lines = {.job = job, .file = file, .keeps_quotes = true},
                            .pairs = pairs,
                            .waiting.job = job};
    const sprague_status status = read_lines(&reader);
    if (status == SPRAGUE_BAD_INPUT || status == SPRAGUE_IO_ERROR)
        job_explain(job, " (%.200s, line %" PRIu64 ")", path, reader.lines.number);
    text_free(&reader.waiting);
    text_free(&reader.title);
    lines_free(&reader.lines);
    fclose(file);
    return status;
}
