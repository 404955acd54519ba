/* Games defined by callbacks: random ones against a plain mex, in each form that keys take. */
#include <inttypes.h>

#include "support/support.h"

enum { NODES = 20000, MOST_MOVES = 6, LEVELS = 20 };

/* A node is written as `numbers` digits, each times `scale`. A move leaves up to two nodes. */
struct random_game {
    size_t numbers;
    uint64_t scale;
    struct node {
        unsigned moves, value;
        unsigned left[MOST_MOVES][2]; /* 0, which has no moves, for none */
    } node[NODES];
};

enum { BASE = 150 };

static void spell(const struct random_game *game, unsigned node, uint64_t *numbers) {
    for (size_t i = 0; i < game->numbers; i++, node /= BASE)
        numbers[i] = game->scale * (i + 1 < game->numbers ? node % BASE : node);
}

static bool random_moves(void *data, const uint64_t *numbers, size_t count,
                         sprague_options *options) {
    const struct random_game *game = data;
    uint64_t from = 0;
    for (size_t i = count; i-- > 0;)
        from = from * BASE + numbers[i] / game->scale;
    for (unsigned i = 0; i < game->node[from].moves; i++) {
        const unsigned *left = game->node[from].left[i];
        uint64_t part[3];
        spell(game, left[1], part);
        if (left[1])
            sprague_add_part(options, part, count);
        spell(game, left[0], part);
        sprague_add_move(options, part, left[0] ? count : 0);
    }
    return true;
}

/* A shallow game turns the search lazy, and a deep one does not. */
static void make_game(struct random_game *game, bool shallow, bool misere) {
    for (unsigned from = 0; from < NODES; from++) {
        struct node *node = &game->node[from];
        const unsigned below = shallow ? from - from % (NODES / LEVELS) : from;
        const unsigned reach = shallow ? 2 * NODES / LEVELS : 30;
        unsigned seen = 0;
        node->moves = below ? random_between(1, MOST_MOVES) : 0;
        for (unsigned i = 0; i < node->moves; i++) {
            unsigned *left = node->left[i];
            left[0] = random_between(below > reach ? below - reach : 0, below - 1);
            left[1] = !misere && random_between(0, 3) == 0 ? random_between(0, below - 1) : 0;
            const unsigned value =
                game->node[left[0]].value ^ (left[1] ? game->node[left[1]].value : 0);
            seen |= 1U << value;
        }
        node->value = node->moves ? (unsigned)__builtin_ctz(~seen) : misere;
    }
}

static sprague_position *position_of(sprague_solver *solver, const struct random_game *game,
                                     unsigned node, const char *rest) {
    uint64_t numbers[3];
    char text[TEXT_SIZE] = "random";
    spell(game, node, numbers);
    for (size_t i = 0; i < game->numbers; i++)
        append(text, " %" PRIu64, numbers[i]);
    return parse(solver, "%s%s", text, rest);
}

static void check_node(sprague_solver *solver, const struct random_game *game, unsigned node) {
    sprague_position *position = position_of(solver, game, node, "");
    sprague_solution solution;
    assert_ok(sprague_solve(solver, position, &solution));
    assert_int_equal(solution.value, game->node[node].value);
    assert_int_equal(solution.first_wins, game->node[node].value != 0);
    for (size_t i = 0; i < solution.move_count; i++) {
        sprague_position *after = nullptr;
        sprague_move read_back;
        assert_ok(sprague_parse_move(solver, position, solution.moves[i].text, &read_back));
        assert_memory_equal(read_back.key, solution.moves[i].key, sizeof read_back.key);
        assert_ok(sprague_apply(solver, position, &read_back, &after));
        assert_int_equal(value_of(solver, after), 0);
    }
    sprague_position_free(position);
}

static void random_games_agree_with_a_plain_mex(void **state) {
    static struct random_game game;
    static const uint64_t scales[] = {1, 1000, UINT64_C(1) << 45};
    for (unsigned trial = 0; trial < 27; trial++) {
        const bool misere = trial / 9 == 2;
        game.numbers = 1 + trial % 3;
        game.scale = scales[trial / 3 % 3];
        make_game(&game, trial / 9 == 0, misere);
        sprague_set_misere(*state, misere);
        assert_ok(sprague_define(
            *state, &(sprague_rules){.name = "random", .data = &game, .moves = random_moves}));
        for (unsigned i = 0; i < 200; i++)
            check_node(*state, &game, trial % 2 ? 100 * i : NODES - 1 - 100 * i);
    }
}

/* Nim with all the heaps in one position. It gives up on a heap of 99. */
static bool nim_moves(void *calls, const uint64_t *heaps, size_t count, sprague_options *options) {
    ++*(unsigned *)calls;
    for (size_t i = 0; i < count; i++) {
        uint64_t after[] = {heaps[0], heaps[1]};
        for (after[i] = 0; after[i] < heaps[i]; after[i]++)
            sprague_add_move(options, after, 2);
    }
    return heaps[0] != 99;
}

static bool smaller_first(void *calls, uint64_t *heaps, size_t *count) {
    const uint64_t first = heaps[0];
    *count = 2;
    if (first > heaps[1]) {
        heaps[0] = heaps[1];
        heaps[1] = first;
    }
    return true;
}

static void symmetric_positions_are_listed_once(void **state) {
    unsigned calls = 0;
    assert_ok(sprague_define(*state, &(sprague_rules){"pair", &calls, nim_moves, smaller_first}));
    assert_int_equal(value_of(*state, parse(*state, "pair 50 41")), 50 ^ 41);
    assert_int_equal(calls, 42 * 51 - 42 * 41 / 2);
    assert_string_equal(moves_of(*state, parse(*state, "Pair 50 41")), "50 41 -> 41 41;");
}

static void a_callback_can_cancel(void **state) {
    unsigned calls = 0;
    uint64_t value = 0;
    assert_ok(sprague_define(*state, &(sprague_rules){"pair", &calls, nim_moves, nullptr}));
    sprague_position *position = parse(*state, "pair 100 3");
    assert_int_equal(sprague_value(*state, position, &value), SPRAGUE_CANCELLED);
    sprague_position_free(position);
    assert_int_equal(value_of(*state, parse(*state, "pair 98 3")), 98 ^ 3);
}

static void bad_names_are_refused(void **state) {
    static const char *const names[] = {nullptr, "", "Nim", "kayles", "2d", "a b", "a+b", "lua"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        assert_int_equal(
            sprague_define(*state, &(sprague_rules){names[i], nullptr, nim_moves, nullptr}),
            SPRAGUE_BAD_INPUT);
}

int main() {
    const struct CMUnitTest tests[] = {
        SOLVER_TEST(random_games_agree_with_a_plain_mex),
        SOLVER_TEST(symmetric_positions_are_listed_once),
        SOLVER_TEST(a_callback_can_cancel),
        SOLVER_TEST(bad_names_are_refused),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
