/* What the verbs share: the solver, the options, the output and the way to report a failure. */
#ifndef SPRAGUE_CLI_APP_H
#define SPRAGUE_CLI_APP_H

#include "options.h"

/* Also the process's exit status. */
enum outcome { DONE = 0, FAILED = 1, BAD_USAGE = 2, PAST_LIMIT = 3, INTERRUPTED = 130 };

struct app {
    sprague_solver *solver;
    struct arguments arguments;
    uint64_t number[OPTION_COUNT]; /* the values of the options that take a whole number */
    double seconds;                /* the value of --time, or 0 */
    double started;
    FILE *out;
    bool terminal, colour; /* of `out` */
    uint64_t line;         /* of the position in hand; 0 for one from the arguments */
    uint64_t answers;      /* so far */
    bool warned_of_chomp;
};

struct verb {
    const char *name, *help;
    unsigned options; /* those that it takes besides the limits and --output */

    /* A verb has one of these: it answers each position, or reads its own words. */
    enum outcome (*answer)(struct app *app, const sprague_position *position);
    enum outcome (*run)(struct app *app);
};

extern const struct verb solve_verb, value_verb, count_verb, table_verb, losing_verb, sequence_verb,
    period_verb, play_verb, plot_verb, verify_verb, games_verb;

static inline bool has_option(const struct app *app, enum option_id id) {
    return app->arguments.option[id] != nullptr;
}

/* Writes a line to standard error. */
[[gnu::format(printf, 1, 2)]] void say(const char *format, ...);

/* The same, with the number of the line in hand if there is one. */
void say_of_position(const struct app *app, const char *message);

/* Says so, and gives FAILED. */
enum outcome out_of_memory();

/* Reports the library's failure, if it is one. */
enum outcome outcome_of(const struct app *app, sprague_status status);

/* Leaves a verb if a library call fails. */
#define CHECK(app, call)                                    \
    do {                                                    \
        const enum outcome checked = outcome_of(app, call); \
        if (checked != DONE)                                \
            return checked;                                 \
    } while (0)

/* Whether a part of the position, counted from 1, is of this game. */
bool part_is(const sprague_position *position, size_t part, const char *game);

double seconds_now();
bool time_is_up(const struct app *app);

/* The solver's time limit is for one call, and --time is for them all. This hands it what is
 * left, or says that nothing is and returns false. */
bool give_time_left(const struct app *app);

/* Whether there is any point in writing more. */
bool can_go_on(const struct app *app);

/* Writes a move, with its part if the position is a sum. */
void print_move(const struct app *app, const sprague_position *position, const sprague_move *move);

/* Writes one number about a position: bare, or with the position under --tsv and --json. */
enum outcome print_number(struct app *app, const sprague_position *position, const char *name,
                          const char *digits, bool quoted);

#endif
