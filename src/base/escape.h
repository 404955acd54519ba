/* Users' file and node names inside a position. Any character that a shell or the notation would
 * take for something else is written as in a URL: "New York" is New%20York. So is a byte
 * that is not UTF-8. */
#ifndef SPRAGUE_BASE_ESCAPE_H
#define SPRAGUE_BASE_ESCAPE_H

#include "base/scan.h"
#include "base/text.h"

void text_add_escaped(struct text *text, struct span name);

/* A % that is not followed by two hexadecimal digits stands for itself. */
void text_add_unescaped(struct text *text, struct span name);

#endif
