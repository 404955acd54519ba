/* Reads a text file as people really save it. Any line ending will do, and a byte order mark,
 * empty lines, comments, quotes round cells and empty cells at the ends are dropped. Tabs,
 * semicolons and no-break spaces become spaces. */
#ifndef SPRAGUE_BASE_LINES_H
#define SPRAGUE_BASE_LINES_H

#include <stdio.h>

#include "base/array.h"
#include "base/scan.h"

struct lines {
    struct job *job;
    FILE *file;
    uint64_t number; /* of the last line read, from 1 */
    bool after_return;
    ARRAY(char) chars;
};

/* Gives the next line that has anything on it, or an empty span at the end of the file. The line
 * is followed by a zero byte. After bad input, the next call goes on with the next line. */
sprague_status lines_next(struct lines *lines, struct span *line);

/* Turns the commas of the last line into spaces. */
void lines_drop_commas(struct lines *lines);

/* Whether a line is just these two column names, in any letter case. */
bool line_is_header(struct span line, const char *first, const char *second);

void lines_free(struct lines *lines);

#endif
