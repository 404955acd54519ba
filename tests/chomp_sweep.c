/* The sweep against brute force, on each code path and cut up in many ways. */
#include "support/chomp_checks.h"

static struct board random_board(unsigned trial) {
    static const unsigned sides[][2] = {{8, 8}, {4, 20}, {20, 4}, {6, 11}, {2, 50}};
    return plain_random_board(sides[trial % 5][0], sides[trial % 5][1]);
}

static void tiny_pieces_agree_with_brute_force(void **state) {
    for (int path = 0; next_path(*state, &path);) {
        for (unsigned trial = 0; trial < 150; trial++) {
            const struct grain grain = {.threads = random_between(1, 3),
                                        .head_rows = random_between(1, 4),
                                        .block = random_between(1, 200),
                                        .leaf = random_between(1, 40)};
            force_grain(*state, &grain);
            check_board(*state, random_board(trial), trial % 2);
        }
    }
}

static void full_leaves_agree_with_brute_force(void **state) {
    static const char *const boards[] = {"9x10", "5x21", "14/12/12/9/8/8/5/3/3/1/1"};
    for (int path = 0; next_path(*state, &path);) {
        for (unsigned trial = 0; trial < 6; trial++) {
            const struct grain grain = {.threads = 1 + trial % 2,
                                        .head_rows = 1 + trial / 3,
                                        .block = random_between(LEAF_BITS, 4 * LEAF_BITS),
                                        .leaf = LEAF_BITS};
            force_grain(*state, &grain);
            check_board(*state, read_board(boards[trial % 3]), false);
        }
    }
}

static void kept_tables_agree_with_brute_force(void **state) {
    for (unsigned trial = 0; trial < 200; trial++)
        check_board(*state, plain_random_board(7, 8), trial >= 100);
}

static void tables_agree_with_brute_force(void **state) {
    for (unsigned kind = 0; kind < 4; kind++) {
        struct trial trial = {.misere = kind / 2};
        sprague_set_misere(*state, trial.misere);
        sprague_position *position = parse(*state, "chomp 6/6/6/5/5/4/4/4/2/1");
        assert_ok(sprague_chomp_table(*state, position, kind % 2, check_bar, &trial));
        assert_int_equal(trial.losing, 43); /* a bar for each square */
        sprague_position_free(position);
    }
}

static void values_agree_when_there_is_no_room_to_keep_them(void **state) {
    sprague_set_memory_limit(*state, 5400 << 10);
    assert_int_equal(value_of(*state, parse(*state, "chomp 9x10")),
                     plain_value(read_board("9x10"), false));
    assert_int_equal(value_of(*state, parse(*state, "chomp 3x4")),
                     plain_value(read_board("3x4"), false));
}

int main() {
    const struct CMUnitTest tests[] = {
        SOLVER_TEST(tiny_pieces_agree_with_brute_force),
        SOLVER_TEST(full_leaves_agree_with_brute_force),
        SOLVER_TEST(kept_tables_agree_with_brute_force),
        SOLVER_TEST(tables_agree_with_brute_force),
        SOLVER_TEST(values_agree_when_there_is_no_room_to_keep_them),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
