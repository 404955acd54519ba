/* Builds a string. Writers do not check each step: a failure stands in the job. */
#ifndef SPRAGUE_BASE_TEXT_H
#define SPRAGUE_BASE_TEXT_H

#include "base/array.h"

struct text {
    struct job *job;
    ARRAY(char) chars;
};

void text_add_bytes(struct text *text, const char *bytes, size_t count);
void text_add(struct text *text, const char *string);
void text_number(struct text *text, uint64_t number);
PRINTF_LIKE(2) void text_format(struct text *text, const char *format, ...);

/* A terminal's codes for them. */
enum colour { PLAIN = 0, RED = 91, GREEN = 92, BROWN = 33 };
void text_coloured(struct text *text, const char *string, enum colour colour);

static inline void text_clear(struct text *text) {
    text->chars.count = 0;
}

/* Gives the string, which lasts until the text changes, or the failure that spoiled it. */
sprague_status text_finish(struct text *text, const char **string);

static inline void text_free(struct text *text) {
    release(text->chars.at);
}

#endif
