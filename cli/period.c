/* sprague period: a heap game's proved preperiod and period. */
#include <inttypes.h>

#include "json.h"

static enum outcome run(struct app *app) {
    const char *game = app->arguments.words;
    sprague_period found;
    CHECK(app, sprague_heap_period(
                   app->solver, game,
                   has_option(app, OPTION_LIMIT) ? app->number[OPTION_LIMIT] : UINT64_MAX, &found));
    if (has_option(app, OPTION_JSON))
        return print_json(app,
                          json_pack("{s:s, s:o, s:o, s:o, s:o}", "game", game, "preperiod",
                                    json_whole(found.preperiod), "period", json_whole(found.period),
                                    "saltus", json_whole(found.saltus), "proved_at",
                                    json_whole(found.proved_at)));
    fprintf(app->out, "preperiod %" PRIu64 "\nperiod %" PRIu64 "\nsaltus %" PRIu64 "\n",
            found.preperiod, found.period, found.saltus);
    if (found.proved_at)
        fprintf(app->out, "proved at heap %" PRIu64 "\n", found.proved_at);
    else
        fputs("proved by a theorem, from no heaps\n", app->out);
    return DONE;
}

const struct verb period_verb = {
    .name = "period",
    .help = "a heap game's least preperiod and period, once proved",
    .options = WITH(JSON) | WITH(LIMIT),
    .run = run,
};
