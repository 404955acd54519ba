#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void text_add_bytes(struct text *text, const char *bytes, size_t count) {
    if (RESERVE(text->job, &text->chars, count + 1) != SPRAGUE_OK)
        return;
    memcpy(text->chars.at + text->chars.count, bytes, count);
    text->chars.count += count;
}

void text_add(struct text *text, const char *string) {
    text_add_bytes(text, string, strlen(string));
}

/* Several times faster than printf, which matters in lists of millions. */
void text_number(struct text *text, uint64_t number) {
    char digits[20];
    size_t first = sizeof digits;
    do
        digits[--first] = (char)('0' + number % 10);
    while (number /= 10);
    text_add_bytes(text, digits + first, sizeof digits - first);
}

void text_format(struct text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const size_t length = (size_t)vsnprintf(nullptr, 0, format, arguments);
    va_end(arguments);
    if (RESERVE(text->job, &text->chars, length + 1) != SPRAGUE_OK)
        return;
    va_start(arguments, format);
    vsnprintf(text->chars.at + text->chars.count, length + 1, format, arguments);
    va_end(arguments);
    text->chars.count += length;
}

void text_coloured(struct text *text, const char *string, enum colour colour) {
    if (colour == PLAIN)
        text_add(text, string);
    else
        text_format(text, "\033[%dm%s\033[0m", (int)colour, string);
}

sprague_status text_finish(struct text *text, const char **string) {
    TRY(job_status(text->job));
    TRY(RESERVE(text->job, &text->chars, 1));
    text->chars.at[text->chars.count] = '\0';
    *string = text->chars.at;
    return SPRAGUE_OK;
}
