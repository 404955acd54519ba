#include "heap/rule.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/numbers.h"

const sprague_game more_heap_games[] = {
    {"kayles", "Knock down one pin of a row, or two neighbours: 0.77.", "kayles 10 7",
     HOW_TO_SPLIT},
    {"dawson", "Dawson's chess: 0.137.", "dawson 20", HOW_TO_SPLIT},
    {"dawson-kayles", "Knock down two neighbours: 0.07.", "dawson-kayles 20", HOW_TO_SPLIT},
    {"officers", "Take one, and leave one or two heaps: 0.6.", "officers 100", HOW_TO_SPLIT},
    {"grundy", "Split a heap into two unequal heaps.", "grundy 100", HOW_TO_SPLIT},
    {"lasker", "Take any number from a heap, or split it in two.", "lasker 6 3", HOW_TO_SPLIT},
    {"subtract:SET",
     "Take a member of a set: like 1,3,4 or 2..5,9; or squares, primes, fibonacci or powers-of-2.",
     "subtract:1,3,4 20", HOW_TO_SPLIT},
    {},
};

static const struct {
    const char *name, *code;
} named_codes[] = {{"kayles", "0.77"},
                   {"dawson", "0.137"},
                   {"dawson-kayles", "0.07"},
                   {"officers", "0.6"},
                   {"grundy", "4.0"}};

/* ---- Endless sets ---- */

/* Each lists its members up to `last`, which is below 2^63, in ascending order. */
struct endless_set {
    const char *name;
    sprague_status (*list)(struct job *job, struct rule *rule, uint64_t last);
};

static sprague_status add_member(struct job *job, struct rule *rule, uint64_t member) {
    return PUSH(job, &rule->ranges, (struct range){member, member});
}

static sprague_status list_squares(struct job *job, struct rule *rule, uint64_t last) {
    for (uint64_t root = 1; root * root <= last; root++)
        TRY(add_member(job, rule, root * root));
    return SPRAGUE_OK;
}

static sprague_status list_primes(struct job *job, struct rule *rule, uint64_t last) {
    uint64_t *composite = allocate(job, words_for(last + 1), sizeof *composite);
    sprague_status status = composite ? SPRAGUE_OK : job_failure(job);
    for (uint64_t number = 2; number <= last && status == SPRAGUE_OK; number++) {
        if (get_bit(composite, number))
            continue;
        for (uint64_t multiple = multiply_capped(number, number); multiple <= last;
             multiple += number)
            set_bit(composite, multiple);
        status = add_member(job, rule, number);
    }
    release(composite);
    return status;
}

static sprague_status list_fibonacci(struct job *job, struct rule *rule, uint64_t last) {
    for (uint64_t member = 1, before = 1; member <= last;
         member += before, before = member - before)
        TRY(add_member(job, rule, member));
    return SPRAGUE_OK;
}

static sprague_status list_powers(struct job *job, struct rule *rule, uint64_t last) {
    for (uint64_t power = 1; power <= last; power *= 2)
        TRY(add_member(job, rule, power));
    return SPRAGUE_OK;
}

static const struct endless_set endless_sets[] = {{"squares", list_squares},
                                                  {"primes", list_primes},
                                                  {"fibonacci", list_fibonacci},
                                                  {"powers-of-2", list_powers}};

sprague_status rule_list_to(struct job *job, struct rule *rule, uint64_t heap) {
    if (!rule->endless || heap <= rule->listed_to)
        return SPRAGUE_OK;
    const uint64_t last = min_u64(max_u64(heap, 2 * rule->listed_to), INT64_MAX);
    rule->listed_to = rule->ranges.count = 0;
    TRY(rule->endless->list(job, rule, last));
    rule->listed_to = last;
    return SPRAGUE_OK;
}

/* ---- Reading ---- */

static int by_first(const void *a, const void *b) {
    const uint64_t a_first = ((const struct range *)a)->first;
    const uint64_t b_first = ((const struct range *)b)->first;
    return (a_first > b_first) - (a_first < b_first);
}

static void join_ranges(struct rule *rule) {
    struct range *range = rule->ranges.at;
    qsort(range, rule->ranges.count, sizeof *range, by_first);
    size_t last = 0;
    for (size_t i = 1; i < rule->ranges.count; i++) {
        if (range[i].first <= range[last].last + 1)
            range[last].last = max_u64(range[last].last, range[i].last);
        else
            range[++last] = range[i];
    }
    rule->ranges.count = last + 1;
}

static sprague_status read_ranges(struct job *job, struct span text, struct rule *rule) {
    do {
        struct range range = {};
        if (span_length(text) > 1 && text.at[0] == '0' && is_digit(text.at[1]))
            return BAD_INPUT(job,
                             "commas stand between members, and a large one is written like 1_000");
        TRY(scan_number(job, &text, &range.first));
        range.last = range.first;
        if (scan_literal(&text, ".."))
            TRY(scan_number(job, &text, &range.last));
        if (range.first == 0)
            return BAD_INPUT(job, "taking 0 would let the game go on for ever");
        if (range.last < range.first)
            return BAD_INPUT(job, "the range %" PRIu64 "..%" PRIu64 " runs backwards", range.first,
                             range.last);
        TRY(PUSH(job, &rule->ranges, range));
    } while (scan_literal(&text, ","));
    join_ranges(rule);
    return scan_end(job, text);
}

static sprague_status read_set(struct job *job, struct span text, struct rule *rule) {
    for (size_t i = 0; i < COUNT_OF(endless_sets); i++)
        if (span_is(text, endless_sets[i].name))
            rule->endless = &endless_sets[i];
    rule->kind = rule->endless ? RULE_ENDLESS_SET : RULE_FINITE_SET;
    const sprague_status status = rule->endless ? SPRAGUE_OK : read_ranges(job, text, rule);
    if (status == SPRAGUE_BAD_INPUT)
        job_explain(job, "; write a set like subtract:1,3,4 or subtract:2..5,9, or name squares, "
                         "primes, fibonacci or powers-of-2");
    return status;
}

static sprague_status read_digit(struct job *job, char c, uint8_t *digit) {
    if (c == '.')
        return BAD_INPUT(job, "a code has only one point");
    if (!isxdigit((unsigned char)c))
        return BAD_INPUT(job, "a code's digits are 0 to 9 and A to F");
    *digit = (uint8_t)strtoul((const char[]){c, '\0'}, nullptr, 16);
    return SPRAGUE_OK;
}

static sprague_status read_digits(struct job *job, struct span code, struct rule *rule) {
    if (*code.at != '.')
        TRY(read_digit(job, *code.at++, &rule->digit[0]));
    if (!scan_literal(&code, ".") || rule->digit[0] & (LEAVES_NONE | LEAVES_ONE))
        return BAD_INPUT(job,
                         "before a code's point stands 0, or 4, 8 or C to split without taking");
    if (span_length(code) >= MOST_DIGITS)
        return FAIL(job, SPRAGUE_LIMIT, "a code may have at most %d digits after its point",
                    MOST_DIGITS - 1);
    for (unsigned take = 1; code.at < code.end; take++) {
        TRY(read_digit(job, *code.at++, &rule->digit[take]));
        if (rule->digit[take])
            rule->last_digit = take;
    }
    return SPRAGUE_OK;
}

static const char *code_named(struct span name) {
    for (size_t i = 0; i < COUNT_OF(named_codes); i++)
        if (span_is(name, named_codes[i].name))
            return named_codes[i].code;
    return nullptr;
}

/* A code has its point first or second. */
bool rule_claims(struct span name) {
    const bool code =
        span_length(name) > 1 &&
        (name.at[0] == '.' ? isxdigit((unsigned char)name.at[1])
                           : name.at[1] == '.' && isxdigit((unsigned char)name.at[0]));
    return code || code_named(name) || span_is(name, "lasker") || span_is(name, "subtract") ||
           scan_literal(&name, "subtract:");
}

sprague_status rule_read(struct job *job, struct span name, struct rule *rule) {
    *rule = (struct rule){};
    if (span_is(name, "nim") || span_is(name, "lasker")) {
        rule->kind = span_is(name, "nim") ? RULE_NIM : RULE_LASKER;
        rule->digit[0] = rule->kind == RULE_LASKER ? LEAVES_TWO : 0;
        return PUSH(job, &rule->ranges, (struct range){1, INT64_MAX});
    }
    if (scan_literal(&name, "subtract:") || scan_literal(&name, "subtract"))
        return read_set(job, name, rule);
    *rule = (struct rule){.kind = RULE_CODE, .unequal = span_is(name, "grundy")};
    const sprague_status status =
        read_digits(job, code_named(name) ? span_of(code_named(name)) : name, rule);
    if (status == SPRAGUE_BAD_INPUT)
        job_explain(job, ", so '%.*s' is none; write one like 0.77, 4.7 or 0.3F", QUOTED(name));
    return status;
}

bool rule_equals(const struct rule *a, const struct rule *b) {
    if (a->kind != b->kind || a->kind != RULE_FINITE_SET)
        return a->kind == b->kind && a->endless == b->endless && a->unequal == b->unequal &&
               memcmp(a->digit, b->digit, sizeof a->digit) == 0;
    return a->ranges.count == b->ranges.count &&
           memcmp(a->ranges.at, b->ranges.at, a->ranges.count * sizeof *a->ranges.at) == 0;
}

void rule_print(const struct rule *rule, struct text *out) {
    if (rule->kind == RULE_CODE) {
        for (unsigned take = 0; take <= rule->last_digit; take++)
            text_format(out, take ? "%X" : "%X.", rule->digit[take]);
        text_add(out, rule->unequal ? " unequal" : "");
        return;
    }
    text_format(out, "subtract:%s", rule->endless ? rule->endless->name : "");
    for (size_t i = 0; !rule->endless && i < rule->ranges.count; i++)
        text_format(out, "%s%" PRIu64 "..%" PRIu64, i ? "," : "", rule->ranges.at[i].first,
                    rule->ranges.at[i].last);
}

unsigned rule_leaves(const struct rule *rule, uint64_t take) {
    for (size_t i = 0; i < rule->ranges.count; i++)
        if (rule->ranges.at[i].first <= take && take <= rule->ranges.at[i].last)
            return LEAVES_NONE | LEAVES_ONE;
    return take < MOST_DIGITS ? rule->digit[take] : 0;
}

bool rule_ever_leaves(const struct rule *rule, unsigned leaves) {
    for (unsigned take = 0; take <= rule->last_digit; take++)
        if (rule->digit[take] & leaves)
            return true;
    return false;
}
