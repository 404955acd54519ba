#include "base/escape.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool is_safe(unsigned char c) {
    return c >= 0x80 || is_digit((char)c) || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') ||
           strchr("_-.,:/=@", c);
}

void text_add_escaped(struct text *text, struct span name) {
    for (const char *c = name.at; c < name.end; c++) {
        /* A dash in front would make an option. */
        if (is_safe((unsigned char)*c) && !(c == name.at && *c == '-'))
            text_add_bytes(text, c, 1);
        else
            text_format(text, "%%%02X", (unsigned char)*c);
    }
}

static char escaped_byte(struct span name) {
    if (span_length(name) < 3 || name.at[0] != '%' || !isxdigit((unsigned char)name.at[1]) ||
        !isxdigit((unsigned char)name.at[2]))
        return '\0';
    return (char)strtoul((const char[]){name.at[1], name.at[2], '\0'}, NULL, 16);
}

void text_add_unescaped(struct text *text, struct span name) {
    while (name.at < name.end) {
        const char byte = escaped_byte(name);
        text_add_bytes(text, byte ? &byte : name.at, 1);
        name.at += byte ? 3 : 1;
    }
}
