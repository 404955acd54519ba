#include "base/scan.h"

#include <string.h>
#include <strings.h>

#include "base/numbers.h"

int span_quoted_length(struct span span) {
    size_t length = to_size(min_u64(span_length(span), 80));
    while (length > 0 && length < span_length(span) && (span.at[length] & 0xC0) == 0x80)
        length--; /* not inside a UTF-8 character */
    return (int)length;
}

struct span span_of(const char *string) {
    return (struct span){string, string + strlen(string)};
}

bool span_is(struct span span, const char *word) {
    return scan_literal(&span, word) && span.at == span.end;
}

size_t span_digits(struct span span) {
    size_t count = 0;
    while (count < span_length(span) && is_digit(span.at[count]))
        count++;
    return count;
}

bool scan_more(struct span *text) {
    while (text->at < text->end && is_space(*text->at))
        text->at++;
    return text->at < text->end;
}

bool scan_literal(struct span *text, const char *expected) {
    const size_t length = strlen(expected);
    if (span_length(*text) < length || strncasecmp(text->at, expected, length) != 0)
        return false;
    text->at += length;
    return true;
}

bool scan_times(struct span *text) {
    scan_more(text);
    return scan_literal(text, "x") || scan_literal(text, "×") || scan_literal(text, "*");
}

struct span scan_word(struct span *text) {
    scan_more(text);
    const char *start = text->at;
    while (text->at < text->end && !is_space(*text->at))
        text->at++;
    return (struct span){start, text->at};
}

bool scan_brackets(struct span *text) {
    if (!scan_more(text))
        return false;
    while (is_space(text->end[-1]))
        text->end--;
    const bool paired =
        (*text->at == '(' && text->end[-1] == ')') || (*text->at == '[' && text->end[-1] == ']');
    text->at += paired;
    text->end -= paired;
    return paired;
}

static bool digit_at(struct span text, size_t index) {
    return index < span_length(text) && is_digit(text.at[index]);
}

/* Takes one of the marks if a digit follows it. */
static bool scan_mark(struct span *text, char mark, char other_mark) {
    const bool found = digit_at(*text, 1) && (*text->at == mark || *text->at == other_mark);
    text->at += found;
    return found;
}

/* R and spreadsheets write a plus after the e. */
static bool scan_exponent_mark(struct span *text) {
    if (digit_at(*text, 2) && text->at[1] == '+')
        return scan_literal(text, "e+");
    return scan_mark(text, 'e', 'E');
}

static uint64_t scan_digits(struct span *text) {
    /* Nineteen digits cannot overflow, and a list of heaps spends its time in this loop. */
    const char *at = text->at;
    uint64_t number = 0;
    for (const char *end = at + min_u64(span_length(*text), 19); at < end && is_digit(*at); at++)
        number = number * 10 + (uint64_t)(*at - '0');
    text->at = at;
    while (digit_at(*text, 0) || scan_mark(text, '_', '_'))
        number = add_capped(multiply_capped(number, 10), (uint64_t)(*text->at++ - '0'));
    return number;
}

static uint64_t power_capped(uint64_t base, uint64_t exponent) {
    uint64_t power = 1;
    for (uint64_t i = 0; i < min_u64(exponent, 64); i++)
        power = multiply_capped(power, base);
    return power;
}

sprague_status scan_number(struct job *job, struct span *text, uint64_t *number) {
    if (!scan_more(text))
        return BAD_INPUT(job, "a number is missing");
    struct span from_start = *text;
    if (!digit_at(*text, 0)) {
        const bool negative = scan_mark(text, '-', '-');
        const struct span word = scan_word(&from_start);
        return BAD_INPUT(job, "'%.*s' is %s", QUOTED(word), negative ? "negative" : "not a number");
    }
    *number = scan_digits(text);
    if (scan_exponent_mark(text))
        *number = multiply_capped(*number, power_capped(10, scan_digits(text)));
    else if (scan_mark(text, '^', '^'))
        *number = power_capped(*number, scan_digits(text));
    if (scan_mark(text, '.', '.')) {
        const struct span word = scan_word(&from_start);
        return BAD_INPUT(job, "'%.*s' is not written as a whole number", QUOTED(word));
    }
    from_start.end = text->at;
    if (*number > INT64_MAX)
        return BAD_INPUT(job, "%.*s is too large: numbers must be below 2^63", QUOTED(from_start));
    return SPRAGUE_OK;
}

sprague_status scan_end(struct job *job, struct span text) {
    return scan_more(&text) ? BAD_INPUT(job, "'%.*s' is not expected there", QUOTED(text))
                            : SPRAGUE_OK;
}
