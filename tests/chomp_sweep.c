/* The sweep against brute force, on each code path and cut up in many ways. */
#include "chomp/chomp.h"
#include "support/plain_chomp.h"
#include "support/support.h"
#include "theory/position.h"

struct trial {
    sprague_solver *solver;
    bool misere;
    uint64_t losing;
};

static struct chomp *chomp_in(sprague_solver *solver) {
    sprague_position *any = parse(solver, "chomp 1x1");
    struct chomp *chomp = chomp_of(any->terms.at[0].rules);
    sprague_position_free(any);
    return chomp;
}

static void force_grain(sprague_solver *solver, const struct grain *grain) {
    struct chomp *chomp = chomp_in(solver);
    chomp->outcomes.forced_grain = chomp->values.forced_grain = grain;
    cache_clear(&chomp->outcomes);
    cache_clear(&chomp->values);
    chomp->outcomes.credit = chomp->values.credit = 0;
}

static void count_if_losing(struct board board, void *data) {
    struct trial *trial = data;
    trial->losing += plain_value(board, trial->misere) == 0;
}

static struct board read_board(const char *text) {
    struct board board = {{0}};
    char *end = NULL;
    for (unsigned row = 0; *text; text = end + (*end != '\0')) {
        const unsigned number = (unsigned)strtoul(text, &end, 10);
        const unsigned length = *end == 'x' ? (unsigned)strtoul(end + 1, &end, 10) : 0;
        for (unsigned i = 0; i < (length ? number : 1); i++)
            board.length[row++] = length ? length : number;
    }
    return board;
}

static bool check_loser(void *data, const char *text) {
    struct trial *trial = data;
    assert_int_equal(plain_value(read_board(text), trial->misere), 0);
    trial->losing--;
    return true;
}

static void check_board(sprague_solver *solver, struct board board, bool misere) {
    struct trial trial = {.solver = solver, .misere = misere};
    sprague_set_misere(solver, misere);
    plain_each_inside(board, count_if_losing, &trial);
    sprague_position *position = parse(solver, "chomp %s", plain_text(board));
    uint64_t count = 0;
    assert_ok(sprague_chomp_count_losing(solver, position, &count));
    assert_int_equal(count, trial.losing);
    assert_ok(sprague_chomp_losing(solver, position, check_loser, &trial));
    assert_int_equal(trial.losing, 0);
    assert_string_equal(moves_of(solver, position), plain_moves(board, misere));
    assert_int_equal(value_of(solver, parse(solver, "chomp %s", plain_text(board))),
                     plain_value(board, misere));
}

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

static bool check_bar(void *data, const sprague_bar *bar) {
    struct trial *trial = data;
    struct board board = {{0}};
    for (unsigned row = 0; row < bar->rows; row++)
        board.length[row] = (unsigned)bar->columns;
    char moves[TEXT_SIZE] = "";
    for (size_t i = 0; i < bar->move_count; i++)
        append(moves, "%u %u;", (unsigned)bar->moves[i].row, (unsigned)bar->moves[i].column);
    if (bar->moves)
        assert_string_equal(moves, plain_moves(board, trial->misere));
    else
        assert_int_equal(bar->value, plain_value(board, trial->misere));
    trial->losing++;
    return true;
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

static void thin_shapes_agree_with_brute_force(void **state) {
    chomp_in(*state)->always_thin = true;
    for (unsigned trial = 0; trial < 200; trial++) {
        cache_clear(&chomp_in(*state)->outcomes);
        check_board(*state, trial % 4 < 2 ? plain_random_board(3, 40) : plain_random_board(40, 3),
                    trial % 2);
    }
    sprague_set_misere(*state, false);
    for (unsigned turned = 0; turned < 2; turned++) {
        struct trial trial = {0};
        sprague_position *position = parse(*state, "chomp %s", turned ? "30x3/2x2/1" : "33/32/30");
        assert_ok(sprague_chomp_table(*state, position, false, check_bar, &trial));
        assert_int_equal(trial.losing, 95);
        sprague_position_free(position);
    }
}

/* Long enough for many bands and words. A fourth row gets the bar swept, and the table then serves.
 */
static void thin_shapes_agree_with_the_sweep(void **state) {
    sprague_solver *sweeper = sprague_solver_new();
    for (unsigned trial = 0; trial < 300; trial++) {
        const bool misere = trial >= 150;
        sprague_set_misere(*state, misere);
        sprague_set_misere(sweeper, misere);
        if (trial % 150 == 0)
            moves_of(sweeper, parse(sweeper, "chomp 900/900/900/1"));
        const unsigned bottom = random_between(500, 900);
        const unsigned middle = random_between(1, bottom);
        const unsigned top = random_between(1, middle);
        char swept[TEXT_SIZE] = "";
        append(swept, "%s",
               moves_of(sweeper, parse(sweeper, "chomp %u/%u/%u", bottom, middle, top)));
        assert_string_equal(moves_of(*state, parse(*state, "chomp %u/%u/%u", bottom, middle, top)),
                            swept);
    }
    assert_null(chomp_in(*state)->outcomes.lengths);
    sprague_solver_free(sweeper);
}

static void values_agree_when_there_is_no_room_to_keep_them(void **state) {
    sprague_set_memory_limit(*state, 5400 << 10);
    assert_int_equal(value_of(*state, parse(*state, "chomp 9x10")),
                     plain_value(read_board("9x10"), false));
    assert_int_equal(value_of(*state, parse(*state, "chomp 3x4")),
                     plain_value(read_board("3x4"), false));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SOLVER_TEST(tiny_pieces_agree_with_brute_force),
        SOLVER_TEST(full_leaves_agree_with_brute_force),
        SOLVER_TEST(kept_tables_agree_with_brute_force),
        SOLVER_TEST(thin_shapes_agree_with_brute_force),
        SOLVER_TEST(thin_shapes_agree_with_the_sweep),
        SOLVER_TEST(tables_agree_with_brute_force),
        SOLVER_TEST(values_agree_when_there_is_no_room_to_keep_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
