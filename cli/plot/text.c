#include "plot/text.h"

#include <inttypes.h>
#include <locale.h>
#include <stdarg.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

enum { REPLACEMENT = 0xFFFD };

void text_use_utf8() {
    setlocale(LC_CTYPE, "C.UTF-8");
}

/* Reads one character, and steps past it. */
static wchar_t next_character(const char **text) {
    wchar_t character = 0;
    const size_t left = strnlen(*text, 4);
    const size_t length = mbrtowc(&character, *text, left, &(mbstate_t){});
    *text += length <= left ? length : 1;
    return length <= left && iswprint((wint_t)character) ? character : REPLACEMENT;
}

static double width_in_ems(wchar_t character) {
    if (wcschr(L" ,.:;/()fijlrt", character))
        return 0.36;
    if (character > '~' || wcschr(L"%&+<=>@MWmw", character))
        return 1;
    return iswupper((wint_t)character) ? 0.75 : 0.64;
}

double text_width(const char *text, double size) {
    double ems = 0;
    while (*text)
        ems += width_in_ems(next_character(&text));
    return ems * size;
}

void text_write_xml(FILE *out, const char *text) {
    while (*text) {
        const char *start = text;
        const wchar_t character = next_character(&text);
        if (character == '&')
            fputs("&amp;", out);
        else if (character == '<')
            fputs("&lt;", out);
        else if (character == '>')
            fputs("&gt;", out);
        else if (character == REPLACEMENT)
            fputs("\uFFFD", out);
        else
            fwrite(start, 1, (size_t)(text - start), out);
    }
}

void phrase_add(struct phrase *phrase, const char *format, ...) {
    const size_t used = strlen(phrase->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase->text + used, sizeof phrase->text - used, format, arguments);
    va_end(arguments);
}

struct phrase phrase_of_number(uint64_t number) {
    uint64_t unit = 1;
    while (number >= 10000 && number / unit >= 1000)
        unit *= 1000;
    struct phrase phrase = {};
    phrase_add(&phrase, "%" PRIu64, number / unit);
    while (unit /= 1000)
        phrase_add(&phrase, ",%03" PRIu64, number / unit % 1000);
    return phrase;
}

struct phrase phrase_shortened(struct phrase phrase, double size, double width) {
    if (text_width(phrase.text, size) <= width)
        return phrase;
    const char *end = phrase.text;
    for (double used = 2 * size; *end && used < width;)
        used += size * width_in_ems(next_character(&end));
    phrase.text[end - phrase.text] = '\0';
    phrase_add(&phrase, "…");
    return phrase;
}
