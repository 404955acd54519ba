/* Writes numbers by the million, for which printf would take five times as long as all the rest. */
#ifndef SPRAGUE_CLI_DIGITS_H
#define SPRAGUE_CLI_DIGITS_H

#include <stdint.h>

enum { MOST_DIGITS = 20 };

/* Text is built from its end, where a number's digits come from. Gives its new start. */
static inline char *prepend_number(char *text, uint64_t number) {
    do
        *--text = (char)('0' + number % 10);
    while (number /= 10);
    return text;
}

#endif
