/* sprague solve: who wins, and every winning move. */
#include "json.h"
#include "output.h"

/* Past this many heaps, JSON leaves out the position after each move. */
enum { MOST_HEAPS_REPEATED = 1000 };

static const char *winner(const sprague_solution *solution) {
    return solution->first_wins ? "first" : "second";
}

static void print_moves(const struct app *app, const sprague_position *position,
                        const sprague_solution *solution, const char *between) {
    for (size_t i = 0; i < solution->move_count; i++) {
        fputs(i ? between : "", app->out);
        print_move(app, position, &solution->moves[i]);
    }
}

/* Says what the list of moves alone does not. */
static void remark(const struct app *app, const sprague_solution *solution) {
    if (solution->truncated)
        say_of_position(app, "there are more winning moves; --max-moves lists them");
    else if (solution->first_wins && solution->move_count == 0)
        say_of_position(app, "the game is over, and in misère play the first player has won");
    else if (!solution->first_wins)
        say_of_position(app, "there is no winning move: the second player wins");
}

static enum outcome show_bare(const struct app *app, const sprague_position *position,
                              const sprague_solution *solution) {
    fputs(app->answers ? "\n" : "", app->out);
    print_moves(app, position, solution, "\n");
    fputs(solution->move_count ? "\n" : "", app->out);
    remark(app, solution);
    return DONE;
}

static enum outcome show_row(const struct app *app, const sprague_position *position,
                             const sprague_solution *solution) {
    const char *text = nullptr;
    CHECK(app, sprague_print(app->solver, position, &text));
    fprintf(app->out, "%s%s\t%s\t", app->answers ? "" : "position\twinner\tmoves\n", text,
            winner(solution));
    print_moves(app, position, solution, "; ");
    fputs("\n", app->out);
    if (solution->truncated)
        remark(app, solution);
    return DONE;
}

static enum outcome show_drawn(const struct app *app, const sprague_position *position,
                               const sprague_solution *solution) {
    const char *drawing = nullptr;
    CHECK(app, sprague_draw(app->solver, position, solution, app->colour, &drawing));
    fprintf(app->out, "%s%s%sThe %s player wins.", app->answers ? "\n" : "", drawing,
            *drawing ? "\n" : "", winner(solution));
    if (solution->move_count) {
        fprintf(app->out, " Winning move%s%s:\n", solution->move_count > 1 ? "s" : "",
                solution->moves->row && sprague_part_count(position) == 1 ? ", as row and column"
                                                                          : "");
        print_moves(app, position, solution, "\n");
    } else if (solution->stall) {
        fputs(" To keep the game long:\n", app->out);
        print_move(app, position, solution->stall);
    }
    fputs("\n", app->out);
    if (solution->truncated)
        remark(app, solution);
    return DONE;
}

static sprague_status add_after(const struct app *app, const sprague_position *position,
                                const sprague_move *move, json_t **object) {
    sprague_position *after = nullptr;
    const char *text = nullptr;
    sprague_status status = sprague_apply(app->solver, position, move, &after);
    if (status == SPRAGUE_OK)
        status = sprague_print(app->solver, after, &text);
    if (status == SPRAGUE_OK)
        *object = with_member(*object, "after", json_string(text));
    sprague_position_free(after);
    return status;
}

static enum outcome write_move(const struct app *app, const char *before,
                               const sprague_position *position, const sprague_move *move,
                               bool with_after) {
    json_t *object = json_pack("{s:o, s:s}", "part", json_whole(move->part), "move", move->text);
    const sprague_status status = with_after ? add_after(app, position, move, &object) : SPRAGUE_OK;
    if (status != SPRAGUE_OK) {
        json_decref(object);
        return outcome_of(app, status);
    }
    if (move->row)
        object = with_member(with_member(object, "row", json_whole(move->row)), "column",
                             json_whole(move->column));
    if (move->heap)
        object = with_member(with_member(object, "heap", json_whole(move->heap)), "take",
                             json_whole(move->take));
    return write_json(app, before, object, 0);
}

/* One at a time, since together they could take far more than the memory limit. */
static enum outcome write_moves(const struct app *app, const sprague_position *position,
                                const sprague_solution *solution) {
    const bool with_after = sprague_heap_count(position) <= MOST_HEAPS_REPEATED;
    enum outcome outcome = DONE;
    fputs(",\"moves\":[", app->out);
    for (size_t i = 0; i < solution->move_count && outcome == DONE; i++)
        outcome = write_move(app, i ? "," : "", position, &solution->moves[i], with_after);
    fputs("]", app->out);
    if (solution->stall && outcome == DONE)
        outcome = write_move(app, ",\"stall\":", position, solution->stall, with_after);
    return outcome;
}

static enum outcome show_json(const struct app *app, const sprague_position *position,
                              const sprague_solution *solution) {
    const char *text = nullptr;
    CHECK(app, sprague_print(app->solver, position, &text));
    json_t *object =
        json_pack("{s:s, s:s, s:s}", "position", text, "play",
                  has_option(app, OPTION_MISERE) ? "misere" : "normal", "winner", winner(solution));
    if (solution->has_value)
        object = with_member(object, "value", json_whole(solution->value));
    object = with_member(object, "truncated", json_boolean(solution->truncated));
    if (write_json(app, "{", object, JSON_EMBED) != DONE)
        return FAILED;
    const enum outcome outcome = write_moves(app, position, solution);
    /* A line that a failure cut short is left open, so that it cannot pass for an answer. */
    fputs(outcome == DONE ? "}\n" : "\n", app->out);
    return outcome;
}

static enum outcome show_solution(const struct app *app, const sprague_position *position) {
    sprague_solution solution;
    CHECK(app, sprague_solve(app->solver, position, &solution));
    if (has_option(app, OPTION_JSON))
        return show_json(app, position, &solution);
    if (has_option(app, OPTION_TSV))
        return show_row(app, position, &solution);
    return (app->terminal || has_option(app, OPTION_EXPLAIN) ? show_drawn
                                                             : show_bare)(app, position, &solution);
}

static enum outcome answer(struct app *app, const sprague_position *position) {
    if (!has_option(app, OPTION_PROOF))
        return show_solution(app, position);
    struct output proof;
    enum outcome outcome = output_open(&proof, app->arguments.option[OPTION_PROOF]);
    if (outcome != DONE)
        return outcome;
    outcome = outcome_of(app, sprague_prove(app->solver, position, proof.file));
    /* A proof lists the winning moves, so it can stand in for them. */
    if (proof.file == app->out)
        return outcome;
    outcome = output_close(&proof, outcome);
    return outcome == DONE ? show_solution(app, position) : outcome;
}

const struct verb solve_verb = {
    .name = "solve",
    .help = "every winning move",
    .options =
        WITH(MISERE) | WITH(JSON) | WITH(TSV) | WITH(EXPLAIN) | WITH(MAX_MOVES) | WITH(PROOF),
    .answer = answer,
};
