/* Reads a text file as people really save it. Any line ending will do, and a byte order mark,
 * empty lines, comments and empty cells at the ends are dropped. Semicolons and the quotes round a
 * cell become tabs, and no-break spaces become spaces. An empty cell between semicolons becomes one
 * between commas. */
#ifndef SPRAGUE_BASE_LINES_H
#define SPRAGUE_BASE_LINES_H

#include <stdio.h>

#include "base/array.h"
#include "base/scan.h"

struct lines {
    struct job *job;
    FILE *file;
    bool keeps_quotes;             /* quotes become " instead, and what they hold stays as it is */
    bool starts_empty, ends_empty; /* whether the last line's first cell was empty, and its last */
    bool groups_digits; /* whether it had a no-break space where one could mark thousands */
    uint64_t number;    /* of the last line read, from 1 */
    ARRAY(char) chars;  /* up to a line feed, which may be several lines that end in returns */
    size_t taken;
};

static inline bool is_separator(char c) {
    return c == ',' || is_space(c);
}

/* Drops the separators at both ends. */
static inline struct span trim_cell(struct span cell) {
    while (cell.at < cell.end && is_separator(*cell.at))
        cell.at++;
    while (cell.at < cell.end && is_separator(cell.end[-1]))
        cell.end--;
    return cell;
}

/* Gives the next line that has anything on it, or an empty span at the end of the file. The line
 * is followed by a zero byte. */
sprague_status lines_next(struct lines *lines, struct span *line);

/* Turns the commas of that line into spaces. */
void lines_drop_commas(struct lines *lines, struct span line);

void lines_free(struct lines *lines);

#endif
