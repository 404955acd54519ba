/* A heap's moves to a value, found by way of its period, against a plain list of all its moves. */
#include "support/plain_heap.h"
#include "support/support.h"

struct comparison {
    unsigned heap;
    uint64_t wanted;
    const sprague_move *next, *end;
};

static void expect_if_wanted(void *data, unsigned take, const unsigned part[3], uint64_t value) {
    struct comparison *comparison = data;
    if (value != comparison->wanted)
        return;
    char text[TEXT_SIZE] = "";
    append(text, "heap 1: take %u (%u ->", take, comparison->heap);
    for (size_t i = 0; i < 3; i++)
        if (part[i] || i == 2)
            append(text, " %u", part[i]);
    append(text, ")");
    assert_true(comparison->next < comparison->end);
    assert_string_equal(comparison->next++->text, text);
}

/* Beside a Nim heap, the winning moves in a heap are those to that heap's value. */
static void check_heap(sprague_solver *solver, const char *game, const struct plain_heaps *plain,
                       unsigned heap, uint64_t wanted) {
    sprague_position *position = parse(solver, "%s %u + nim %u", game, heap, (unsigned)wanted);
    sprague_solution solution;
    assert_ok(sprague_solve(solver, position, &solution));
    struct comparison comparison = {heap, wanted, solution.moves,
                                    solution.moves + solution.move_count};
    plain_heap_moves(plain, heap, expect_if_wanted, &comparison);
    assert_true(comparison.next == comparison.end || comparison.next->part == 2);
    for (size_t i = 0; i < solution.move_count; i += 1 + solution.move_count / 8) {
        char typed[TEXT_SIZE] = "";
        sprague_move read;
        append(typed, "%zu: %s", solution.moves[i].part, solution.moves[i].text);
        assert_ok(sprague_parse_move(solver, position, typed, &read));
        assert_string_equal(read.text, solution.moves[i].text);
    }
    sprague_position_free(position);
}

static void moves_agree_with_the_plain_list(void **state) {
    static const char *const games[] = {"0.77",
                                        "0.137",
                                        "4.7",
                                        "0.6",
                                        "grundy",
                                        "lasker",
                                        "0.3F",
                                        "0.F",
                                        "0.B",
                                        "0.1C",
                                        "0.8",
                                        "0.06C",
                                        "0.C",
                                        "8.2",
                                        "0.2F",
                                        "subtract:2..5,9..9",
                                        "subtract:squares"};
    sprague_set_max_moves(*state, SIZE_MAX);
    for (size_t i = 0; i < sizeof games / sizeof *games; i++) {
        struct plain_heaps plain = plain_heaps_new(games[i], 500);
        for (unsigned trial = 0; trial < 150; trial++) {
            const unsigned heap = trial < 30 ? trial : random_between(0, 499);
            const unsigned other = random_between(0, heap);
            const uint64_t wanted = plain.value[other] ^ plain.value[random_between(0, heap)];
            check_heap(*state, games[i], &plain, heap, wanted);
        }
        plain_heaps_free(&plain);
    }
}

static void huge_heaps_have_legal_winning_moves(void **state) {
    static const char *const positions[] = {
        "0.16 10^15 12345",      "kayles 10^18",
        "0.3F 10^5 12345",       "0.3F 10^18",
        "lasker 10^18 10^17",    "0.F 10^18 3",
        "subtract:3..7 10^18 1", "dawson 9223372036854775807 5"};
    sprague_set_max_moves(*state, 20);
    /* Unasked, the look for a period ends after seconds, which an emulator may need. */
    sprague_set_time_limit(*state, 600);
    for (size_t i = 0; i < sizeof positions / sizeof *positions; i++) {
        sprague_position *position = parse(*state, "%s + nim 1", positions[i]);
        sprague_solution solution;
        assert_ok(sprague_solve(*state, position, &solution));
        assert_true(solution.move_count > 0 || solution.value == 0);
        for (size_t m = 0; m < solution.move_count; m++) {
            sprague_position *after = nullptr;
            assert_ok(sprague_apply(*state, position, &solution.moves[m], &after));
            assert_int_equal(value_of(*state, after), 0);
        }
        sprague_position_free(position);
    }
}

int main() {
    const struct CMUnitTest tests[] = {SOLVER_TEST(moves_agree_with_the_plain_list),
                                       SOLVER_TEST(huge_heaps_have_legal_winning_moves)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
