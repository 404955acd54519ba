#include "main.h"

#include <signal.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

#include "input.h"
#include "output.h"
#include "progress.h"
#include "settings.h"

static const struct verb *const verbs[] = {&solve_verb,  &value_verb,    &count_verb,  &table_verb,
                                           &losing_verb, &sequence_verb, &period_verb, &play_verb,
                                           &plot_verb,   &verify_verb,   &games_verb,  nullptr};

static constexpr unsigned COMMON_OPTIONS =
    WITH(OUTPUT) | WITH(THREADS) | WITH(MEMORY) | WITH(TIME) | WITH(STORE) | WITH(TILE);

static void print_help(FILE *out) {
    fputs("Usage: sprague VERB [OPTIONS] [GAME [POSITION] [+ GAME POSITION]...]\n"
          "Solves impartial games. For example: sprague solve chomp 8 10\n"
          "Without a position, reads one a line from standard input.\n\nVerbs:\n",
          out);
    for (const struct verb *const *verb = verbs; *verb; verb++)
        fprintf(out, "  %-10s%s\n", (*verb)->name, (*verb)->help);
    fputs("\nOptions:\n", out);
    options_print_help(out);
    fputs("\nExit status: 0 solved, 1 failed, 2 bad input, 3 past a limit, 130 interrupted.\n",
          out);
}

static const struct verb *find_verb(const char *name) {
    for (const struct verb *const *verb = verbs; *verb; verb++)
        if (strcasecmp(name, (*verb)->name) == 0)
            return *verb;
    say("'%s' is not a verb; one comes first, as in 'sprague solve chomp 5 3', and --help lists "
        "them",
        name);
    return nullptr;
}

static bool options_suit(const struct app *app, const struct verb *verb) {
    const unsigned taken =
        verb->options | COMMON_OPTIONS | (verb->answer ? WITH(FILE) | WITH(CASES) : 0);
    for (enum option_id id = 0; id < OPTION_COUNT; id++) {
        if (has_option(app, id) && !(taken >> id & 1)) {
            say("--%s does not go with %s", option_name(id), verb->name);
            return false;
        }
    }
    if (has_option(app, OPTION_JSON) && has_option(app, OPTION_TSV)) {
        say("choose --json or --tsv, not both");
        return false;
    }
    return true;
}

static enum outcome dispatch(struct app *app) {
    if (has_option(app, OPTION_VERSION)) {
        fprintf(app->out, "sprague %s (%s)\n", SPRAGUE_VERSION, sprague_isa(app->solver));
        return DONE;
    }
    if (has_option(app, OPTION_HELP) || !app->arguments.verb) {
        print_help(has_option(app, OPTION_HELP) ? app->out : stderr);
        return has_option(app, OPTION_HELP) ? DONE : BAD_USAGE;
    }
    const struct verb *verb = find_verb(app->arguments.verb);
    if (!verb || !options_suit(app, verb))
        return BAD_USAGE;
    return verb->answer ? answer_positions(app, verb) : verb->run(app);
}

static void use_output(struct app *app, FILE *out, bool in_cluster) {
    static char buffer[1 << 16]; /* the usual size would slow down lists of millions */
    const char *no_colour = getenv("NO_COLOR");
    app->out = out;
    /* A cluster's launcher gives each rank a terminal, wherever the output then goes. */
    app->terminal = !in_cluster && isatty(fileno(out));
    app->colour = app->terminal && !(no_colour && *no_colour);
    if (!app->terminal)
        setvbuf(out, buffer, _IOFBF, sizeof buffer);
}

static enum outcome run(struct app *app, int argc, char **argv, bool in_cluster) {
    if (!arguments_read(&app->arguments, argc, argv) || !settings_apply(app))
        return BAD_USAGE;
    CHECK(app, sprague_set_store(app->solver, app->arguments.option[OPTION_STORE]));
    progress_watch(app->solver);
    signal(SIGXFSZ, SIG_IGN); /* a file that may grow no more is then reported like a full disk */
    signal(SIGPIPE, SIG_DFL); /* a closed pipe ends it quietly, whatever its parent had set */
    struct output output;
    if (output_open(&output, app->arguments.option[OPTION_OUTPUT]) != DONE)
        return FAILED;
    use_output(app, output.file, in_cluster);
    enum outcome outcome = dispatch(app);
    if (interrupted()) {
        say("interrupted");
        outcome = INTERRUPTED;
    }
    return output_close(&output, outcome);
}

int command_main(int argc, char **argv, const sprague_cluster *cluster) {
    struct app app = {.solver = sprague_solver_new(), .started = seconds_now()};
    if (!app.solver)
        return (int)out_of_memory();
    if (cluster)
        sprague_set_cluster(app.solver, cluster);
    enum outcome outcome = DONE;
    if (cluster && cluster->rank > 0)
        sprague_serve(app.solver);
    else
        outcome = run(&app, argc, argv, cluster != nullptr);
    free(app.arguments.words);
    sprague_solver_free(app.solver);
    return (int)outcome;
}
