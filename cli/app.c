#include "app.h"

#include <inttypes.h>
#include <stdarg.h>
#include <string.h>
#include <time.h>

#include "json.h"
#include "progress.h"

void say(const char *format, ...) {
    progress_erase();
    va_list arguments;
    va_start(arguments, format);
    fputs("sprague: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
}

void say_of_position(const struct app *app, const char *message) {
    if (app->line)
        say("line %" PRIu64 ": %s", app->line, message);
    else
        say("%s", message);
}

enum outcome out_of_memory() {
    say("out of memory");
    return FAILED;
}

enum outcome outcome_of(const struct app *app, sprague_status status) {
    progress_erase();
    if (interrupted())
        return INTERRUPTED;
    if (status == SPRAGUE_OK)
        return DONE;
    if (status == SPRAGUE_CANCELLED)
        return FAILED; /* by a failed write, which is reported on closing the output */
    say_of_position(app, sprague_message(app->solver));
    if (status == SPRAGUE_BAD_INPUT)
        return BAD_USAGE;
    return status == SPRAGUE_IO_ERROR ? FAILED : PAST_LIMIT;
}

bool part_is(const sprague_position *position, size_t part, const char *game) {
    return strcmp(sprague_part_game(position, part)->name, game) == 0;
}

double seconds_now() {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

bool time_is_up(const struct app *app) {
    return app->seconds > 0 && seconds_now() - app->started >= app->seconds;
}

bool give_time_left(const struct app *app) {
    if (time_is_up(app)) {
        say("the time limit of %g s has passed; --time raises it", app->seconds);
        return false;
    }
    if (app->seconds > 0)
        sprague_set_time_spent(app->solver, seconds_now() - app->started);
    return true;
}

bool can_go_on(const struct app *app) {
    return !ferror_unlocked(app->out) && !interrupted();
}

void print_move(const struct app *app, const sprague_position *position, const sprague_move *move) {
    if (sprague_part_count(position) > 1)
        fprintf(app->out, "part %zu: ", move->part);
    fputs(move->text, app->out);
}

enum outcome print_number(struct app *app, const sprague_position *position, const char *name,
                          const char *digits, bool quoted) {
    const char *text = nullptr;
    if (has_option(app, OPTION_JSON) || has_option(app, OPTION_TSV))
        CHECK(app, sprague_print(app->solver, position, &text));
    if (has_option(app, OPTION_JSON))
        return print_json(app, json_pack("{s:s, s:o}", "position", text, name,
                                         quoted ? json_string(digits)
                                                : json_loads(digits, JSON_DECODE_ANY, nullptr)));
    if (has_option(app, OPTION_TSV) && app->answers == 0)
        fprintf(app->out, "position\t%s\n", name);
    if (text)
        fprintf(app->out, "%s\t", text);
    fprintf(app->out, "%s\n", digits);
    return DONE;
}
