/* sprague count: how many positions can arise, or how many of them lose. */
#include <inttypes.h>

#include "app.h"

static enum outcome answer(struct app *app, const sprague_position *position) {
    if (!has_option(app, OPTION_LOSING)) {
        say("count needs --losing");
        return BAD_USAGE;
    }
    uint64_t count = 0;
    CHECK(app, sprague_chomp_count_losing(app->solver, position, &count));
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRIu64, count);
    return print_number(app, position, "count", digits, true);
}

const struct verb count_verb = {
    .name = "count",
    .help = "how many positions can arise",
    .options = WITH(MISERE) | WITH(JSON) | WITH(TSV) | WITH(LOSING),
    .answer = answer,
};
