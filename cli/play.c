/* sprague play: a game against the solver. */
#include <stdlib.h>
#include <strings.h>

#include "input.h"
#include "prompt.h"

/* The positions of a game, from the newest back. */
struct turn {
    sprague_position *position;
    bool players; /* whether the player is to move, rather than the solver */
    struct turn *before;
};

struct match {
    struct app *app;
    struct prompt prompt;
    struct turn *now;
    bool left;
};

/* Takes over the position. */
static enum outcome add_turn(struct match *match, sprague_position *position, bool players) {
    struct turn *turn = malloc(sizeof *turn);
    if (!turn) {
        sprague_position_free(position);
        return out_of_memory();
    }
    *turn = (struct turn){.position = position, .players = players, .before = match->now};
    match->now = turn;
    return DONE;
}

static void drop_turn(struct match *match) {
    struct turn *turn = match->now;
    match->now = turn->before;
    sprague_position_free(turn->position);
    free(turn);
}

static enum outcome make_move(struct match *match, const sprague_move *move) {
    sprague_position *after = nullptr;
    CHECK(match->app, sprague_apply(match->app->solver, match->now->position, move, &after));
    return add_turn(match, after, !match->now->players);
}

static enum outcome show_board(const struct match *match) {
    const struct app *app = match->app;
    const char *text = nullptr;
    CHECK(app, sprague_draw(app->solver, match->now->position, nullptr, app->colour, &text));
    if (!*text)
        CHECK(app, sprague_print(app->solver, match->now->position, &text));
    fprintf(app->out, "\n%s\n", text);
    return DONE;
}

static void show_help(const struct match *match) {
    const sprague_position *position = match->now->position;
    const size_t parts = sprague_part_count(position);
    for (size_t part = 1; part <= parts; part++) {
        if (parts > 1)
            fprintf(match->app->out, "To move in part %zu, type '%zu:' and ", part, part);
        fprintf(match->app->out, "%s%s.\n", parts > 1 ? "" : "Type ",
                sprague_part_game(position, part)->move);
    }
    fputs("You may also type hint, undo or quit.\n", match->app->out);
}

/* Finds the best move, which there must be, and says it between two texts. */
static enum outcome announce_best(const struct match *match, const char *if_winning,
                                  const char *if_losing, const sprague_move **best) {
    const struct app *app = match->app;
    sprague_solution solution;
    CHECK(app, sprague_solve(app->solver, match->now->position, &solution));
    *best = solution.first_wins ? solution.moves : solution.stall;
    fputs(solution.first_wins ? if_winning : if_losing, app->out);
    print_move(app, match->now->position, *best);
    fputs("\n", app->out);
    return DONE;
}

static enum outcome solver_moves(struct match *match) {
    const sprague_move *move = nullptr;
    const enum outcome outcome =
        announce_best(match, "The solver plays ", "The solver plays ", &move);
    return outcome == DONE && move ? make_move(match, move) : outcome;
}

/* The player can go on without a hint that is past a limit. */
static enum outcome give_hint(const struct match *match) {
    const sprague_move *best = nullptr;
    const enum outcome outcome = announce_best(
        match, "You can win with ", "You cannot force a win. To keep the game long, play ", &best);
    return outcome == PAST_LIMIT ? DONE : outcome;
}

/* Goes back to the player's last turn. Tells whether there was one. */
static bool undo(struct match *match) {
    if (!match->now->before || !match->now->before->before) {
        fputs("There is no move of yours to undo.\n", match->app->out);
        return false;
    }
    drop_turn(match);
    drop_turn(match);
    return true;
}

/* Asks until the position changes or the player leaves. */
static enum outcome player_moves(struct match *match) {
    struct app *app = match->app;
    for (enum outcome outcome = DONE;;) {
        if (outcome != DONE)
            return outcome;
        const char *line = prompt_read(&match->prompt, app);
        sprague_move move;
        match->left = !line || strcasecmp(line, "quit") == 0;
        if (match->left || (strcasecmp(line, "undo") == 0 && undo(match)))
            return DONE;
        if (strcasecmp(line, "hint") == 0)
            outcome = give_hint(match);
        else if (strcasecmp(line, "help") == 0)
            show_help(match);
        else if (!*line || strcasecmp(line, "undo") == 0)
            continue;
        else if (sprague_parse_move(app->solver, match->now->position, line, &move) == SPRAGUE_OK)
            return make_move(match, &move);
        else
            fprintf(app->out, "That is no move: %s.\n", sprague_message(app->solver));
    }
}

static enum outcome show_how_to_resume(const struct match *match) {
    const struct app *app = match->app;
    const char *text = nullptr;
    if (sprague_print(app->solver, match->now->position, &text) != SPRAGUE_OK)
        return out_of_memory();
    fprintf(app->out, "To go on: sprague play %s%s%s\n", text,
            has_option(app, OPTION_MISERE) ? " --misere" : "",
            match->now->players ? "" : " --second");
    return DONE;
}

static enum outcome play_out(struct match *match, bool *over) {
    struct app *app = match->app;
    enum outcome outcome = DONE;
    while (outcome == DONE && !match->left && can_go_on(app)) {
        CHECK(app, sprague_is_over(app->solver, match->now->position, over));
        if (*over || match->now->players || !match->now->before)
            outcome = show_board(match);
        if (*over) {
            const bool player_wins = match->now->players == has_option(app, OPTION_MISERE);
            fprintf(app->out, "%s no move left. %s\n",
                    match->now->players ? "You have" : "The solver has",
                    player_wins ? "You win." : "The solver wins.");
            break;
        }
        if (outcome == DONE)
            outcome = match->now->players ? player_moves(match) : solver_moves(match);
    }
    return outcome;
}

static enum outcome run(struct app *app) {
    struct match match = {.app = app};
    sprague_position *start = nullptr;
    enum outcome outcome = read_position(app, &start);
    if (outcome != DONE ||
        (outcome = add_turn(&match, start, !has_option(app, OPTION_SECOND))) != DONE)
        return outcome;
    sprague_set_max_moves(app->solver, 1);
    prompt_open(&match.prompt, app);
    show_help(&match);
    bool over = false;
    outcome = play_out(&match, &over);
    if (!over && show_how_to_resume(&match) != DONE)
        outcome = FAILED;
    prompt_close(&match.prompt);
    while (match.now)
        drop_turn(&match);
    return outcome;
}

const struct verb play_verb = {
    .name = "play",
    .help = "a game against the solver",
    .options = WITH(MISERE) | WITH(SECOND),
    .run = run,
};
