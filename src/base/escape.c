#include "base/escape.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool is_safe(unsigned char c) {
    return is_digit((char)c) || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || strchr("_-.,:/=@", c);
}

/* The length of the UTF-8 character beyond ASCII that the text starts with, or 0. */
static size_t wide_length(struct span text) {
    static const uint32_t least[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    const unsigned char lead = (unsigned char)*text.at;
    const size_t length = lead >= 0xF0 ? 4 : 2U + (lead >= 0xE0);
    if (lead < 0xC0 || lead >= 0xF8 || length > span_length(text))
        return 0;
    uint32_t code = lead & 0x7FU >> length;
    for (size_t i = 1; i < length; i++) {
        if ((text.at[i] & 0xC0) != 0x80)
            return 0;
        code = code << 6 | (text.at[i] & 0x3F);
    }
    const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code >= least[length] && code <= 0x10FFFF && !is_surrogate ? length : 0;
}

void text_add_escaped(struct text *text, struct span name) {
    for (struct span rest = name; rest.at < rest.end;) {
        /* A dash in front would make an option. */
        const bool plain =
            is_safe((unsigned char)*rest.at) && !(rest.at == name.at && *rest.at == '-');
        const size_t length = plain ? 1 : wide_length(rest);
        if (length)
            text_add_bytes(text, rest.at, length);
        else
            text_format(text, "%%%02X", (unsigned char)*rest.at);
        rest.at += length ? length : 1;
    }
}

static char escaped_byte(struct span name) {
    if (span_length(name) < 3 || name.at[0] != '%' || !isxdigit((unsigned char)name.at[1]) ||
        !isxdigit((unsigned char)name.at[2]))
        return '\0';
    return (char)strtoul((const char[]){name.at[1], name.at[2], '\0'}, nullptr, 16);
}

void text_add_unescaped(struct text *text, struct span name) {
    while (name.at < name.end) {
        const char byte = escaped_byte(name);
        text_add_bytes(text, byte ? &byte : name.at, 1);
        name.at += byte ? 3 : 1;
    }
}
