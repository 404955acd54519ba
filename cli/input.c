#include "input.h"

#include <errno.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

/* Books often call ordinary Chomp misère, so the option may not do what a player expects. */
static void warn_of_chomp(struct app *app, const sprague_position *position) {
    if (app->warned_of_chomp || !has_option(app, OPTION_MISERE))
        return;
    for (size_t part = 1; part <= sprague_part_count(position); part++)
        app->warned_of_chomp |= part_is(position, part, "chomp");
    if (app->warned_of_chomp)
        say("with --misere, whoever takes the last safe square loses; for ordinary Chomp, leave it "
            "out");
}

enum outcome read_position(struct app *app, sprague_position **position) {
    const enum outcome outcome =
        outcome_of(app, sprague_parse(app->solver, app->arguments.words, position));
    if (outcome == DONE)
        warn_of_chomp(app, *position);
    return outcome;
}

/* Sets `more` to whether there is any point in reading on. */
static enum outcome answer_next(struct app *app, const struct verb *verb, sprague_batch *batch,
                                bool *more) {
    const uint64_t titles = sprague_batch_titles(batch);
    sprague_position *position = nullptr;
    const sprague_status status = sprague_batch_next(batch, &position);
    app->line = sprague_batch_line(batch);
    if (sprague_batch_titles(batch) > titles)
        say("skipped the title on top");
    *more = position || status == SPRAGUE_BAD_INPUT;
    enum outcome outcome = outcome_of(app, status);
    if (position && outcome == DONE) {
        warn_of_chomp(app, position);
        outcome = verb->answer(app, position);
        app->answers += outcome == DONE;
    }
    if (outcome == PAST_LIMIT && time_is_up(app))
        *more = false;
    sprague_position_free(position);
    return outcome;
}

static enum outcome answer_batch(struct app *app, const struct verb *verb, FILE *file) {
    const char *game = *app->arguments.words ? app->arguments.words : nullptr;
    sprague_batch *batch = nullptr;
    CHECK(app, sprague_batch_open(app->solver, file, game,
                                  has_option(app, OPTION_CASES) ? SPRAGUE_CASES : SPRAGUE_LINES,
                                  &batch));
    /* Whoever writes to a pipe or a terminal may be waiting for each answer. */
    struct stat about;
    const bool conversing = fstat(fileno(file), &about) != 0 || !S_ISREG(about.st_mode);
    enum outcome worst = DONE;
    for (bool more = true; more && can_go_on(app);) {
        enum outcome outcome = PAST_LIMIT;
        if ((more = give_time_left(app)))
            outcome = answer_next(app, verb, batch, &more);
        worst = outcome > worst ? outcome : worst;
        if (conversing)
            fflush(app->out);
    }
    sprague_batch_close(batch);
    return worst;
}

static enum outcome answer_file(struct app *app, const struct verb *verb) {
    const char *path = app->arguments.option[OPTION_FILE];
    if (!path || strcmp(path, "-") == 0) {
        if (isatty(STDIN_FILENO))
            say("type one position a line, and Ctrl-D to end");
        return answer_batch(app, verb, stdin);
    }
    FILE *file = fopen(path, "r");
    if (!file) {
        say("cannot read %s: %s", path, strerror(errno));
        return FAILED;
    }
    const enum outcome outcome = answer_batch(app, verb, file);
    fclose(file);
    return outcome;
}

enum outcome answer_positions(struct app *app, const struct verb *verb) {
    const char *words = app->arguments.words;
    const char *rest = words + sprague_game_name_length(words);
    const bool reads = has_option(app, OPTION_FILE) || has_option(app, OPTION_CASES);
    const bool is_whole = strncasecmp(words, "poset:", strlen("poset:")) == 0 && !reads;
    const bool is_batch = rest[strspn(rest, " \t")] == '\0' && !is_whole;
    if (is_batch && has_option(app, OPTION_PROOF)) {
        say("a proof is of one position, so name it: sprague solve chomp 8x10 --proof FILE");
        return BAD_USAGE;
    }
    if (is_batch)
        return answer_file(app, verb);
    if (reads) {
        say("--file and --cases read the positions, so give only the game's name");
        return BAD_USAGE;
    }
    sprague_position *position = nullptr;
    enum outcome outcome = read_position(app, &position);
    if (outcome == DONE)
        outcome = give_time_left(app) ? verb->answer(app, position) : PAST_LIMIT;
    sprague_position_free(position);
    return outcome;
}
