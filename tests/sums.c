/* Random positions of every game, alone and in sums, against minimax over the whole sum. */
#include <unistd.h>

#include "support/plain_sum.h"
#include "support/support.h"
#include "theory/grundy.h"
#include "theory/position.h"

static const enum plain_kind LAST_KIND = PLAIN_OCTAL;

static void make_graph(struct plain_part *part) {
    strcpy(part->name, "graph:/tmp/sprague-XXXXXX");
    FILE *file = fdopen(mkstemp(strchr(part->name, '/')), "w");
    for (unsigned from = 0; from < PLAIN_NODES; from++) {
        fprintf(file, "n%u\n", from);
        for (unsigned to = from; to-- > 0;) {
            part->edge[from][to] = random_between(0, 2) == 0;
            for (unsigned copies = part->edge[from][to] ? random_between(1, 2) : 0; copies > 0;
                 copies--)
                fprintf(file, "n%u n%u\n", from, to);
        }
    }
    fclose(file);
}

static void make_code(struct plain_part *part) {
    part->digit[0] = random_between(0, 3) ? 0 : 4;
    for (unsigned i = 1; i < 4; i++)
        part->digit[i] = random_between(i == 1, 7);
    sprintf(part->name, "%u.%u%u%u", part->digit[0], part->digit[1], part->digit[2],
            part->digit[3]);
}

static uint32_t random_number(enum plain_kind kind, unsigned parts) {
    if (kind != PLAIN_CHOMP)
        return random_between(0, kind == PLAIN_GRAPH || parts == 1 ? PLAIN_NODES - 1 : 6);
    const struct board board = plain_random_board(parts < 3 ? 4 : 3, parts < 3 ? 4 : 3);
    return board.length[0] | board.length[1] << 8 | board.length[2] << 16 | board.length[3] << 24;
}

static struct plain_sum random_sum(struct plain_part *parts) {
    struct plain_sum sum = {.part = parts};
    const unsigned count = random_between(1, PLAIN_PARTS);
    for (unsigned i = 0; i < count; i++) {
        const enum plain_kind kind = random_between(PLAIN_NIM, LAST_KIND);
        parts[i].kind = kind;
        if (kind == PLAIN_GRAPH)
            make_graph(&parts[i]);
        else if (kind == PLAIN_OCTAL)
            make_code(&parts[i]);
        else
            sprintf(parts[i].name, "%s", kind == PLAIN_NIM ? "nim" : "chomp");
        for (unsigned n = kind == PLAIN_CHOMP ? 1 : random_between(1, count == 1 ? 3 : 4 - count);
             n > 0; n--)
            sum.piece[sum.pieces++] = (struct plain_piece){i, random_number(kind, count)};
    }
    return sum;
}

static void for_random_sums(sprague_solver *solver,
                            void (*check)(sprague_solver *, const struct plain_sum *,
                                          bool misere)) {
    for (unsigned trial = 0; trial < 600; trial++) {
        struct plain_part parts[PLAIN_PARTS] = {};
        const struct plain_sum sum = random_sum(parts);
        sprague_set_misere(solver, trial % 2);
        check(solver, &sum, trial % 2);
        plain_sum_reset();
        for (unsigned i = 0; i < PLAIN_PARTS; i++)
            if (parts[i].kind == PLAIN_GRAPH)
                unlink(strchr(parts[i].name, '/'));
    }
}

static void check_solution(sprague_solver *solver, const struct plain_sum *sum, bool misere) {
    sprague_position *position = parse(solver, "%s", plain_sum_text(sum));
    sprague_solution solution;
    assert_ok(sprague_solve(solver, position, &solution));
    char moves[TEXT_SIZE] = "";
    for (size_t i = 0; i < solution.move_count; i++)
        append(moves, "part %zu: %s;", solution.moves[i].part, solution.moves[i].text);
    const unsigned value = plain_sum_value(sum, misere);
    assert_string_equal(moves, plain_sum_moves(sum, misere));
    assert_int_equal(solution.first_wins, value != 0);
    assert_true(!solution.has_value || solution.value == value);
    assert_int_equal(value_of(solver, position), value);
}

static void solutions_agree_with_minimax(void **state) {
    for_random_sums(*state, check_solution);
}

static void check_search(sprague_solver *solver, const struct plain_sum *sum, bool misere) {
    sprague_position *position = parse(solver, "%s", plain_sum_text(sum));
    uint64_t total = 0;
    for (size_t i = 0; i < position->terms.count; i++) {
        FOR_EACH_PIECE (piece, term_pieces(&position->terms.at[i])) {
            uint64_t value = 0;
            assert_ok(grundy_value(position->terms.at[i].rules, piece_alone(piece), false, &value));
            total ^= value;
        }
    }
    assert_int_equal(total, plain_sum_value(sum, false));
    sprague_position_free(position);
}

static void the_general_search_agrees_with_minimax(void **state) {
    for_random_sums(*state, check_search);
}

/* Plays a move by way of its text, and reads the position back from its own. */
static void play_through_text(sprague_solver *solver, sprague_position **position,
                              const sprague_move *move) {
    char typed[TEXT_SIZE] = "";
    append(typed, "part %zu: %s", move->part, move->text);
    sprague_move read;
    sprague_position *after = nullptr;
    const char *text = nullptr;
    assert_ok(sprague_parse_move(solver, *position, typed, &read));
    assert_ok(sprague_apply(solver, *position, &read, &after));
    assert_ok(sprague_print(solver, after, &text));
    sprague_position_free(*position);
    *position = parse(solver, "%s", text);
    assert_int_equal((*position)->terms.count, after->terms.count);
    for (size_t i = 0; i < after->terms.count; i++) {
        const word_array *words = &(*position)->terms.at[i].words;
        assert_int_equal(words->count, after->terms.at[i].words.count);
        assert_memory_equal(words->at, after->terms.at[i].words.at,
                            words->count * sizeof(uint64_t));
    }
    sprague_position_free(after);
}

/* Types random moves until one is legal. */
static sprague_move random_move(sprague_solver *solver, const sprague_position *position) {
    for (sprague_move move;;) {
        const unsigned part = random_between(1, (unsigned)sprague_part_count(position));
        const char *node = position->terms.at[part - 1].rules->game->has_names ? "n" : "";
        char typed[TEXT_SIZE] = "";
        append(typed, "part %u: %s%u %s%u", part, node, random_between(0, PLAIN_PIECES), node,
               random_between(0, 9));
        if (random_between(0, 1))
            append(typed, " %u", random_between(1, 4));
        if (sprague_parse_move(solver, position, typed, &move) == SPRAGUE_OK)
            return move;
    }
}

static void check_game(sprague_solver *solver, const struct plain_sum *sum, bool misere) {
    sprague_position *position = parse(solver, "%s", plain_sum_text(sum));
    for (bool solvers_turn = plain_sum_value(sum, misere) != 0, over = false;;
         solvers_turn = !solvers_turn) {
        sprague_solution solution;
        assert_ok(sprague_is_over(solver, position, &over));
        assert_ok(sprague_solve(solver, position, &solution));
        assert_int_equal(solution.first_wins, solvers_turn);
        assert_int_equal(solution.stall != nullptr, !solvers_turn && !over);
        if (over) {
            assert_int_equal(solvers_turn, misere);
            break;
        }
        sprague_move move = solvers_turn ? solution.moves[0] : *solution.stall;
        if (!solvers_turn && random_between(0, 3))
            move = random_move(solver, position);
        play_through_text(solver, &position, &move);
    }
    sprague_position_free(position);
}

static void the_solver_wins_every_won_game(void **state) {
    for_random_sums(*state, check_game);
}

int main() {
    const struct CMUnitTest tests[] = {
        SOLVER_TEST(solutions_agree_with_minimax),
        SOLVER_TEST(the_general_search_agrees_with_minimax),
        SOLVER_TEST(the_solver_wins_every_won_game),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
