/* The text in a picture. It may hold a file's name, and so any bytes at all. */
#ifndef SPRAGUE_CLI_PLOT_TEXT_H
#define SPRAGUE_CLI_PLOT_TEXT_H

#include <stdint.h>
#include <stdio.h>

/* A zeroed phrase is empty. */
struct phrase {
    char text[320];
};

/* Has the functions below read UTF-8, whatever the user's locale. */
void text_use_utf8();

/* What does not fit is dropped. */
[[gnu::format(printf, 2, 3)]] void phrase_add(struct phrase *phrase, const char *format, ...);

/* Like 1000 or 10,000. */
struct phrase phrase_of_number(uint64_t number);

/* Cut short with an ellipsis if it is wider than this. */
struct phrase phrase_shortened(struct phrase phrase, double size, double width);

/* The viewer chooses the font, so this is an estimate that errs on the wide side. */
double text_width(const char *text, double size);

/* Escapes markup, and replaces whatever is not a printable character with U+FFFD. */
void text_write_xml(FILE *out, const char *text);

#endif
