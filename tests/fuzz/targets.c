#include "fuzz/targets.h"

#include <string.h>

#include "base/numbers.h"
#include "fuzz/forge.h"
#include "fuzz/scratch.h"

enum {
    MEMORY_LIMIT = 16 << 20,
    TOO_LITTLE_TO_KEEP_VALUES = 9 << 20,
    MOST_MOVES = 4,
    TEXT_SIZE = 4096
};

static constexpr double SECONDS_FOR_A_CALL = 0.01;

/* A failure must have its message. */
static bool succeeds(const sprague_solver *solver, sprague_status status) {
    REQUIRE(status == SPRAGUE_OK || *sprague_message(solver));
    return status == SPRAGUE_OK;
}

static bool is_understood(const sprague_solver *solver, sprague_status status) {
    if (status != SPRAGUE_OK && status != SPRAGUE_LIMIT)
        fprintf(stderr, "%s\n", sprague_message(solver));
    REQUIRE(status == SPRAGUE_OK || status == SPRAGUE_LIMIT);
    return status == SPRAGUE_OK;
}

/* Takes a line as a string, cut to TEXT_SIZE. */
static const char *take_line(struct span *input, char *line) {
    const struct span taken = take_until(input, "\n");
    snprintf(line, TEXT_SIZE, "%.*s", (int)span_length(taken), taken.at);
    return line;
}

static FILE *file_of(struct span content) {
    scratch_write("input", content);
    FILE *file = fopen("input", "rb");
    REQUIRE(file);
    return file;
}

static void check_reads_back(sprague_solver *solver, const sprague_position *position) {
    const char *text = nullptr;
    if (!is_understood(solver, sprague_print(solver, position, &text)))
        return;
    char *printed = strdup(text);
    sprague_position *again = nullptr;
    REQUIRE(printed && !strpbrk(printed, "\t\n\r!\"#$&'()*;<>?[\\]`{|}~"));
    if (is_understood(solver, sprague_parse(solver, printed, &again)) &&
        is_understood(solver, sprague_print(solver, again, &text)))
        REQUIRE(strcmp(text, printed) == 0);
    sprague_position_free(again);
    free(printed);
}

/* The move must read back too, and so must the position after it. */
static void check_move(sprague_solver *solver, const sprague_position *position,
                       const sprague_move *move) {
    char text[TEXT_SIZE];
    sprague_move again;
    sprague_position *after = nullptr;
    if (snprintf(text, sizeof text, "part %zu: %s", move->part, move->text) < TEXT_SIZE)
        is_understood(solver, sprague_parse_move(solver, position, text, &again));
    if (is_understood(solver, sprague_apply(solver, position, move, &after)))
        check_reads_back(solver, after);
    sprague_position_free(after);
}

static void check_answers(sprague_solver *solver, const sprague_position *position) {
    sprague_solution solution;
    uint64_t value = 0;
    const char *text = nullptr;
    check_reads_back(solver, position);
    if (!succeeds(solver, sprague_solve(solver, position, &solution)))
        return;
    succeeds(solver, sprague_draw(solver, position, &solution, false, &text));
    for (size_t i = 0; i < solution.move_count; i++)
        check_move(solver, position, &solution.moves[i]);
    if (solution.stall)
        check_move(solver, position, solution.stall);
    if (succeeds(solver, sprague_value(solver, position, &value)))
        REQUIRE(solution.first_wins == (value != 0));
}

/* A position, and then moves that are typed for it, one a line. */
static void play_lines(sprague_solver *solver, struct span input) {
    char line[TEXT_SIZE];
    sprague_position *position = nullptr;
    if (might_leave_scratch(input) ||
        !succeeds(solver, sprague_parse(solver, take_line(&input, line), &position)))
        return;
    check_answers(solver, position);
    for (int i = 0; i < MOST_MOVES && input.at < input.end; i++) {
        sprague_move move;
        if (succeeds(solver, sprague_parse_move(solver, position, take_line(&input, line), &move)))
            check_move(solver, position, &move);
    }
    sprague_position_free(position);
}

static void read_position(sprague_solver *solver, struct span input) {
    scratch_write("pairs", span_of("a b\na c\nb d\nc d\n'd' 'e f'\n"));
    scratch_write("rules", span_of("function moves(n, m)\n"
                                   "  if n > 1 then move(n // 2, m) split({1, m}, {n - 2, 0}) end\n"
                                   "end\n"));
    play_lines(solver, input);
}

/* A position and its moves as above, a divider, and the file that the position names. */
static void read_pairs(sprague_solver *solver, struct span input) {
    const struct span lines = take_until(&input, DIVIDER);
    scratch_write("pairs", input);
    play_lines(solver, lines);
}

static void read_in_layout(sprague_solver *solver, const char *game, struct span content,
                           sprague_layout layout) {
    FILE *file = file_of(content);
    sprague_batch *batch = nullptr;
    bool more = succeeds(solver, sprague_batch_open(solver, file, game, layout, &batch));
    for (size_t calls = 0; more; calls++) {
        sprague_position *position = nullptr;
        more = !succeeds(solver, sprague_batch_next(batch, &position)) || position;
        REQUIRE(calls <= span_length(content) + 1);
        if (position)
            check_reads_back(solver, position);
        sprague_position_free(position);
    }
    sprague_batch_close(batch);
    fclose(file);
}

/* A line with a game's name or nothing, and then the batch. */
static void read_batch(sprague_solver *solver, struct span input) {
    char game[TEXT_SIZE];
    if (might_leave_scratch(input))
        return;
    take_line(&input, game);
    read_in_layout(solver, *game ? game : nullptr, input, SPRAGUE_LINES);
    read_in_layout(solver, game, input, SPRAGUE_CASES);
}

static bool take_any_text(void *data, const char *text) {
    return true;
}

/* A position, perhaps a line "misere" or "value", a divider, and a store's files. A forged store
 * can hold any answer, so only its safety is checked. */
static void read_store(sprague_solver *solver, struct span input) {
    char line[TEXT_SIZE];
    const bool sealed = span_length(input) % 4 != 0;
    struct span request = take_until(&input, DIVIDER);
    sprague_position *position = nullptr;
    sprague_solution solution;
    scratch_clear();
    if (might_leave_scratch(request) ||
        !succeeds(solver, sprague_parse(solver, take_line(&request, line), &position)))
        return;
    sprague_set_misere(solver, span_is(request, "misere"));
    REQUIRE(sprague_set_store(solver, ".") == SPRAGUE_OK);
    forge_store(input, sealed);
    if (span_is(request, "value")) {
        sprague_set_memory_limit(solver, TOO_LITTLE_TO_KEEP_VALUES);
        succeeds(solver, sprague_value(solver, position, &(uint64_t){}));
    } else {
        succeeds(solver, sprague_solve(solver, position, &solution));
        succeeds(solver, sprague_chomp_losing(solver, position, take_any_text, nullptr));
    }
    sprague_position_free(position);
}

/* A proof that holds must say what the solver says. */
static void read_proof(sprague_solver *solver, struct span input) {
    FILE *file = file_of(input);
    sprague_verdict verdict;
    sprague_solution solution;
    sprague_position *position = nullptr;
    const bool holds = succeeds(solver, sprague_verify(solver, file, &verdict)) && verdict.holds;
    fclose(file);
    if (!holds || !is_understood(solver, sprague_parse(solver, verdict.position, &position)))
        return;
    sprague_set_misere(solver, verdict.misere);
    if (is_understood(solver, sprague_solve(solver, position, &solution))) {
        REQUIRE(solution.first_wins == verdict.first_wins);
        REQUIRE(solution.move_count == min_u64(verdict.move_count, MOST_MOVES));
        for (size_t i = 0; i < solution.move_count; i++)
            REQUIRE(solution.moves[i].row == verdict.moves[i].row &&
                    solution.moves[i].column == verdict.moves[i].column);
    }
    sprague_position_free(position);
}

const struct target *target_at(size_t index) {
    static const struct target targets[] = {
        {"position", read_position}, {"batch", read_batch}, {"graph", read_pairs},
        {"poset", read_pairs},       {"store", read_store}, {"proof", read_proof},
    };
    return index < COUNT_OF(targets) ? &targets[index] : nullptr;
}

void target_run(const struct target *target, struct span input) {
    sprague_solver *solver = sprague_solver_new();
    REQUIRE(solver);
    sprague_set_threads(solver, 1);
    sprague_set_memory_limit(solver, MEMORY_LIMIT);
    sprague_set_time_limit(solver, SECONDS_FOR_A_CALL);
    sprague_set_max_moves(solver, MOST_MOVES);
    sprague_set_misere(solver, span_length(input) % 4 == 0);
    target->read(solver, input);
    sprague_solver_free(solver);
}
