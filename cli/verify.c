/* sprague verify: whether a proof holds, and what it proves. */
#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "app.h"

static void print_proved(FILE *out, const sprague_verdict *verdict) {
    fprintf(out, "The proof holds: the %s player wins %s%s.\n",
            verdict->first_wins ? "first" : "second", verdict->position,
            verdict->misere ? " in misère play" : "");
    if (verdict->move_count)
        fputs("Every winning move, as row and column:\n", out);
    for (size_t i = 0; i < verdict->move_count; i++)
        fprintf(out, "%" PRIu64 " %" PRIu64 "\n", verdict->moves[i].row, verdict->moves[i].column);
}

static enum outcome verify_file(const struct app *app, FILE *file) {
    sprague_verdict verdict;
    CHECK(app, sprague_verify(app->solver, file, &verdict));
    if (!verdict.holds) {
        say("the proof does not hold: %s", verdict.flaw);
        return FAILED;
    }
    print_proved(app->out, &verdict);
    return DONE;
}

static enum outcome run(struct app *app) {
    const char *path = app->arguments.words;
    if (!*path) {
        say("verify needs the file that solve --proof wrote, or - for standard input");
        return BAD_USAGE;
    }
    if (strcmp(path, "-") == 0)
        return verify_file(app, stdin);
    FILE *file = fopen(path, "r");
    if (!file) {
        say("cannot read %s: %s", path, strerror(errno));
        return FAILED;
    }
    const enum outcome outcome = verify_file(app, file);
    fclose(file);
    return outcome;
}

const struct verb verify_verb = {
    .name = "verify",
    .help = "whether a proof from solve --proof holds",
    .run = run,
};
