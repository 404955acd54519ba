/* sprague count: how many positions can arise, or how many of them lose. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "app.h"

static enum outcome count_losing(struct app *app, const sprague_position *position) {
    uint64_t count = 0;
    CHECK(app, sprague_chomp_count_losing(app->solver, position, &count));
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRIu64,
             has_option(app, OPTION_MOD) ? count % app->number[OPTION_MOD] : count);
    return print_number(app, position, "count", digits, true);
}

static enum outcome answer(struct app *app, const sprague_position *position) {
    if (has_option(app, OPTION_LOSING))
        return count_losing(app, position);
    const char *digits = nullptr;
    CHECK(app, sprague_count(app->solver, position, app->number[OPTION_MOD], &digits));
    /* Printing the position would take over the solver's text. */
    char *kept = strdup(digits);
    const enum outcome outcome =
        kept ? print_number(app, position, "count", kept, true) : out_of_memory();
    free(kept);
    return outcome;
}

const struct verb count_verb = {
    .name = "count",
    .help = "how many positions can arise",
    .options = WITH(MISERE) | WITH(JSON) | WITH(TSV) | WITH(LOSING) | WITH(MOD),
    .answer = answer,
};
