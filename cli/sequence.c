/* sprague sequence: a heap game's values as an OEIS b-file, or a summary of them. */
#include <inttypes.h>
#include <string.h>

#include "digits.h"
#include "json.h"
#include "progress.h"

enum { LONGEST_LINE = 2 * (MOST_DIGITS + 1), LINES_AT_ONCE = 1024 };

static void print_lines(FILE *out, uint64_t first, const uint64_t *values, size_t count) {
    char buffer[LINES_AT_ONCE * LONGEST_LINE];
    char *text = buffer + sizeof buffer;
    for (size_t i = count; i-- > 0;) {
        *--text = '\n';
        text = prepend_number(text, values[i]);
        *--text = ' ';
        text = prepend_number(text, first + i);
    }
    fwrite(text, 1, (size_t)(buffer + sizeof buffer - text), out);
}

static bool print_values(void *data, uint64_t first, const uint64_t *values, size_t count) {
    const struct app *app = data;
    progress_make_way(app->terminal);
    for (size_t i = 0; has_option(app, OPTION_JSON) && i < count; i++)
        if (print_json(app, json_pack("{s:o, s:o}", "heap", json_whole(first + i), "value",
                                      json_whole(values[i]))) != DONE)
            return false;
    for (size_t i = 0; !has_option(app, OPTION_JSON) && i < count; i += LINES_AT_ONCE)
        print_lines(app->out, first + i, values + i,
                    count - i < LINES_AT_ONCE ? count - i : LINES_AT_ONCE);
    return can_go_on(app);
}

static enum outcome print_summary_json(const struct app *app, const char *game,
                                       const sprague_summary *summary) {
    json_t *zeros = json_array();
    for (size_t i = 0; i < summary->zeros && i < SPRAGUE_ZEROS_LISTED; i++)
        zeros = with_item(zeros, json_whole(summary->first_zeros[i]));
    json_t *object =
        json_pack("{s:s, s:o, s:o, s:o, s:o}", "game", game, "largest",
                  json_whole(summary->largest), "largest_heap", json_whole(summary->largest_heap),
                  "zeros", json_whole(summary->zeros), "first_zeros", zeros);
    if (summary->zeros)
        object = with_member(object, "last_zero", json_whole(summary->last_zero));
    if (summary->has_mask) {
        object = with_member(object, "mask", json_whole(summary->mask));
        object = with_member(object, "mask_has_parity", json_boolean(summary->mask_has_parity));
        object = with_member(object, "rare", json_whole(summary->rare));
    }
    if (summary->rare)
        object = with_member(object, "last_rare", json_whole(summary->last_rare));
    return print_json(app, object);
}

static void print_summary(FILE *out, const sprague_summary *summary) {
    fprintf(out, "largest value: %" PRIu64 ", first at heap %" PRIu64 "\nzeros: %" PRIu64,
            summary->largest, summary->largest_heap, summary->zeros);
    for (size_t i = 0; i < summary->zeros && i < SPRAGUE_ZEROS_LISTED; i++)
        fprintf(out, "%s %" PRIu64, i ? "" : ", at", summary->first_zeros[i]);
    if (summary->zeros > SPRAGUE_ZEROS_LISTED)
        fprintf(out, " ... %" PRIu64, summary->last_zero);
    fputs("\n", out);
    if (!summary->has_mask)
        return;
    fprintf(out, "rare heaps: %" PRIu64, summary->rare);
    if (summary->rare)
        fprintf(out, ", the last at %" PRIu64, summary->last_rare);
    fprintf(out, ", under the mask 0x%" PRIx64 "%s\n", summary->mask,
            summary->mask_has_parity ? " with the heap's parity" : "");
}

static enum outcome print_sequence(struct app *app, const char *game, uint64_t last) {
    const uint64_t first = app->number[OPTION_FROM];
    if (!has_option(app, OPTION_SUMMARY))
        return outcome_of(app,
                          sprague_heap_sequence(app->solver, game, first, last, print_values, app));
    sprague_summary summary;
    CHECK(app, sprague_heap_summary(app->solver, game, first, last, &summary));
    if (has_option(app, OPTION_JSON))
        return print_summary_json(app, game, &summary);
    print_summary(app->out, &summary);
    return DONE;
}

static enum outcome tell_of_repeat(const struct app *app, const char *game, uint64_t last) {
    uint64_t preperiod = 0;
    uint64_t period = 0;
    CHECK(app, sprague_heap_repeat(app->solver, game, last, &preperiod, &period));
    fflush(app->out);
    if (period)
        say("unproved: from %" PRIu64 " to %" PRIu64 ", the values repeat with period %" PRIu64,
            preperiod, last, period);
    return DONE;
}

static enum outcome run(struct app *app) {
    char *game = app->arguments.words;
    char *space = strrchr(game, ' ');
    if (!space) {
        say("sequence takes a heap game and the last heap, as in 'sequence kayles 100'");
        return BAD_USAGE;
    }
    *space = '\0';
    uint64_t last = 0;
    CHECK(app, sprague_parse_number(app->solver, space + 1, &last));
    const enum outcome outcome = print_sequence(app, game, last);
    return outcome == DONE && app->number[OPTION_FROM] == 0 ? tell_of_repeat(app, game, last)
                                                            : outcome;
}

const struct verb sequence_verb = {
    .name = "sequence",
    .help = "a heap game's values up to a heap, as an OEIS b-file",
    .options = WITH(JSON) | WITH(FROM) | WITH(SUMMARY),
    .run = run,
};
