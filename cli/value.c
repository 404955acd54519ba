/* sprague value: the Grundy value. */
#include <inttypes.h>

#include "app.h"

static enum outcome answer(struct app *app, const sprague_position *position) {
    uint64_t value = 0;
    CHECK(app, sprague_value(app->solver, position, &value));
    if (app->terminal && !has_option(app, OPTION_JSON) && !has_option(app, OPTION_TSV) &&
        !has_option(app, OPTION_MISERE)) {
        fprintf(app->out, "%" PRIu64 "    (in any sum it plays like nim %" PRIu64 ")\n", value,
                value);
        return DONE;
    }
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRIu64, value);
    return print_number(app, position, "value", digits, false);
}

const struct verb value_verb = {
    .name = "value",
    .help = "the Grundy value: the Nim heap that the position equals",
    .options = WITH(MISERE) | WITH(JSON) | WITH(TSV),
    .answer = answer,
};
