/* sprague losing: each losing position inside a Chomp position. */
#include "json.h"
#include "progress.h"

static bool print_loser(void *data, const char *text) {
    const struct app *app = data;
    progress_make_way(app->terminal);
    if (has_option(app, OPTION_JSON))
        return print_json(app, json_pack("{s:s+}", "position", "chomp ", text)) == DONE &&
               can_go_on(app);
    fputs_unlocked(text, app->out);
    putc_unlocked('\n', app->out);
    return can_go_on(app);
}

static enum outcome answer(struct app *app, const sprague_position *position) {
    fputs(app->answers && !has_option(app, OPTION_JSON) ? "\n" : "", app->out);
    return outcome_of(app, sprague_chomp_losing(app->solver, position, print_loser, app));
}

const struct verb losing_verb = {
    .name = "losing",
    .help = "each losing position inside a Chomp position",
    .options = WITH(MISERE) | WITH(JSON),
    .answer = answer,
};
