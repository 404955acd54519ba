#include "settings.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const struct {
    enum option_id id;
    uint64_t least, most;
} whole_numbers[] = {
    {OPTION_MAX_MOVES, 0, INT64_MAX}, {OPTION_MOD, 1, INT64_MAX}, {OPTION_FROM, 0, INT64_MAX},
    {OPTION_LIMIT, 0, INT64_MAX},     {OPTION_THREADS, 1, 4096},  {OPTION_TILE, 1, INT64_MAX},
};

static bool read_whole_numbers(struct app *app) {
    for (size_t i = 0; i < sizeof whole_numbers / sizeof *whole_numbers; i++) {
        const enum option_id id = whole_numbers[i].id;
        const char *text = app->arguments.option[id];
        if (text &&
            (sprague_parse_number(app->solver, text, &app->number[id]) != SPRAGUE_OK ||
             app->number[id] < whole_numbers[i].least || app->number[id] > whole_numbers[i].most)) {
            say("--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                option_name(id), whole_numbers[i].least, whole_numbers[i].most, text);
            return false;
        }
    }
    return true;
}

/* 500M, 1.5G, 8GB and 8GiB are all in powers of 1024. */
static bool read_memory(struct app *app, const char *text) {
    static const char units[] = "KMGTP";
    char *rest = nullptr;
    double bytes = strtod(text, &rest);
    const char *unit = *rest ? strchr(units, toupper((unsigned char)*rest)) : nullptr;
    if (unit) {
        bytes *= pow(1024, (double)(unit - units + 1));
        rest += rest[1] == 'i' ? 2 : 1;
    }
    if (!(bytes >= 1 && bytes < 0x1p63) || (*rest && strcasecmp(rest, "B") != 0)) {
        say("--memory takes a size like 500M or 8G, not '%s'", text);
        return false;
    }
    sprague_set_memory_limit(app->solver, (uint64_t)bytes);
    return true;
}

static bool read_time(struct app *app, const char *text) {
    char *rest = nullptr;
    app->seconds = strtod(text, &rest);
    if (!(app->seconds > 0) || (*rest && strcmp(rest, "s") != 0)) {
        say("--time takes a positive number of seconds, like 60 or 0.5, not '%s'", text);
        return false;
    }
    sprague_set_time_limit(app->solver, app->seconds);
    return true;
}

static bool read_isa(struct app *app) {
    const char *name = getenv("SPRAGUE_ISA");
    if (!name || !*name || sprague_set_isa(app->solver, name) == SPRAGUE_OK)
        return true;
    say("SPRAGUE_ISA: %s", sprague_message(app->solver));
    return false;
}

bool settings_apply(struct app *app) {
    const char *const *option = app->arguments.option;
    if (!read_isa(app) || !read_whole_numbers(app) ||
        (option[OPTION_TIME] && !read_time(app, option[OPTION_TIME])) ||
        (option[OPTION_MEMORY] && !read_memory(app, option[OPTION_MEMORY])))
        return false;
    if (option[OPTION_THREADS])
        sprague_set_threads(app->solver, (unsigned)app->number[OPTION_THREADS]);
    if (option[OPTION_MAX_MOVES])
        sprague_set_max_moves(app->solver, app->number[OPTION_MAX_MOVES]);
    sprague_set_tile_size(app->solver, app->number[OPTION_TILE]);
    sprague_set_misere(app->solver, option[OPTION_MISERE]);
    return true;
}
