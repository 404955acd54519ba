/* The queries that solve: winners, values, sequences and periods. */
#include "module.h"
#include "reply.h"

enum { HEAPS_SHOWN = 200 };

/* A period is looked for unasked, so not for long. */
static constexpr uint64_t HEAPS_TRIED = 1000000;
static constexpr double SECONDS_TRIED = 2;

TO_SCRIPT("solve") sprague_status query_solve(const char *text);
TO_SCRIPT("value") sprague_status query_value(const char *text);
TO_SCRIPT("biteValues") sprague_status query_bite_values(const char *text);
TO_SCRIPT("sequence") sprague_status query_sequence(const char *game);
TO_SCRIPT("period") sprague_status query_period(const char *game);
TO_SCRIPT("games") sprague_status query_games();

static sprague_status reply_move(const char *name, const sprague_position *position,
                                 const sprague_move *move) {
    reply_object(name);
    reply_text("text", move->text);
    reply_number("part", move->part);
    TRY(with_after(position, move, reply_position, "after"));
    reply_end();
    return SPRAGUE_OK;
}

static void reply_values(const sprague_position *position, const sprague_solution *solution) {
    if (solution->has_value)
        reply_bigint("value", solution->value);
    reply_list("partValues");
    for (size_t i = 0; solution->part_values && i < sprague_part_count(position); i++)
        reply_bigint("", solution->part_values[i]);
    reply_end();
}

static sprague_status reply_solution(const sprague_position *position, const void *unused) {
    sprague_solution solution;
    TRY(sprague_solve(solver, position, &solution));
    TRY(reply_position(position, "position"));
    reply_flag("firstWins", solution.first_wins);
    reply_flag("truncated", solution.truncated);
    reply_values(position, &solution);
    reply_list("moves");
    for (size_t i = 0; i < solution.move_count; i++)
        TRY(reply_move("", position, &solution.moves[i]));
    reply_end();
    return solution.stall ? reply_move("stall", position, solution.stall) : SPRAGUE_OK;
}

sprague_status query_solve(const char *text) {
    return with_position(text, reply_solution, nullptr);
}

static sprague_status reply_value(const sprague_position *position, const void *unused) {
    uint64_t value = 0;
    TRY(sprague_value(solver, position, &value));
    reply_bigint("value", value);
    return SPRAGUE_OK;
}

sprague_status query_value(const char *text) {
    return with_position(text, reply_value, nullptr);
}

static bool reply_bite(void *data, sprague_bite bite, uint64_t value) {
    reply_object("");
    reply_number("row", (double)bite.row);
    reply_number("column", (double)bite.column);
    reply_bigint("value", value);
    reply_end();
    return true;
}

static sprague_status reply_bites(const sprague_position *position, const void *unused) {
    reply_list("bites");
    TRY(sprague_chomp_bite_values(solver, position, reply_bite, nullptr));
    reply_end();
    return SPRAGUE_OK;
}

sprague_status query_bite_values(const char *text) {
    return with_position(text, reply_bites, nullptr);
}

static bool reply_run(void *data, uint64_t first, const uint64_t *values, size_t count) {
    for (size_t i = 0; i < count; i++)
        reply_bigint("", values[i]);
    return true;
}

sprague_status query_sequence(const char *game) {
    reply_list("values");
    TRY(sprague_heap_sequence(solver, game, 0, HEAPS_SHOWN - 1, reply_run, nullptr));
    reply_end();
    return SPRAGUE_OK;
}

sprague_status query_period(const char *game) {
    sprague_period period;
    sprague_set_time_limit(solver, SECONDS_TRIED);
    const sprague_status status = sprague_heap_period(solver, game, HEAPS_TRIED, &period);
    sprague_set_time_limit(solver, 0);
    TRY(status);
    reply_bigint("preperiod", period.preperiod);
    reply_bigint("period", period.period);
    reply_bigint("saltus", period.saltus);
    return SPRAGUE_OK;
}

sprague_status query_games() {
    const sprague_game *game = nullptr;
    reply_list("games");
    for (size_t i = 0; (game = sprague_game_at(i)); i++) {
        reply_object("");
        reply_text("name", game->name);
        reply_text("rule", game->rule);
        reply_text("example", game->example);
        reply_end();
    }
    reply_end();
    return SPRAGUE_OK;
}
