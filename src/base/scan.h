/* Reads words and numbers from what a user typed. */
#ifndef SPRAGUE_BASE_SCAN_H
#define SPRAGUE_BASE_SCAN_H

#include <stddef.h>

#include "base/job.h"

/* The text that is still to be read. It need not end in a zero byte. */
struct span {
    const char *at, *end;
};

/* The two arguments for a "%.*s" that quotes a span, cut short if it is long. */
#define QUOTED(span) span_quoted_length(span), (span).at
int span_quoted_length(struct span span);

struct span span_of(const char *string);

static inline size_t span_length(struct span span) {
    return (size_t)(span.end - span.at);
}

static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

/* Whether the span is this word, in any letter case. */
bool span_is(struct span span, const char *word);

/* How many digits it starts with. */
size_t span_digits(struct span span);

/* Skips white space, and tells whether anything is left. */
bool scan_more(struct span *text);

/* Takes `expected`, in any letter case, if it comes next. */
bool scan_literal(struct span *text, const char *expected);

/* Skips white space, and takes an x or another sign for "times" if it comes next. */
bool scan_times(struct span *text);

/* Takes the next run of characters that are not white space. */
struct span scan_word(struct span *text);

/* Drops the white space at both ends, and then a pair of brackets. Tells whether there was one. */
bool scan_brackets(struct span *text);

/* Takes a whole number below 2^63, typed like 1000000, 1_000_000, 1e6, 1e+06 or 10^6. */
sprague_status scan_number(struct job *job, struct span *text, uint64_t *number);

/* Fails if anything but white space is left. */
sprague_status scan_end(struct job *job, struct span text);

#endif
