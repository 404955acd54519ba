/* The methods for thin shapes, against brute force where it reaches and the sweep beyond. */
#include "chomp/budget.h"
#include "chomp/mex.h"
#include "chomp/three_values.h"
#include "support/chomp_checks.h"

static void three_rows_agree_with_brute_force(void **state) {
    chomp_in(*state)->always_thin = true;
    for (int path = 0; next_path(*state, &path);) {
        for (unsigned trial = 0; trial < 80; trial++) {
            force_grain(*state, nullptr);
            check_board(*state,
                        trial % 4 < 2 ? plain_random_board(3, 58) : plain_random_board(58, 3),
                        trial % 2);
        }
    }
    sprague_set_misere(*state, false);
    for (unsigned turned = 0; turned < 2; turned++) {
        struct trial trial = {};
        sprague_position *position = parse(*state, "chomp %s", turned ? "30x3/2x2/1" : "33/32/30");
        assert_ok(sprague_chomp_table(*state, position, false, check_bar, &trial));
        assert_int_equal(trial.losing, 95);
        sprague_position_free(position);
    }
}

/* Long enough for many bands and slabs. A fourth row gets the bar swept, and its table serves. */
static void three_rows_agree_with_the_sweep(void **state) {
    sprague_solver *sweeper = sprague_solver_new();
    for (unsigned misere = 0; misere < 2; misere++) {
        sprague_set_misere(*state, misere);
        sprague_set_misere(sweeper, misere);
        moves_of(sweeper, parse(sweeper, "chomp 700/700/700/1"));
        for (int path = 0; next_path(*state, &path);) {
            for (unsigned trial = 0; trial < 40; trial++) {
                const unsigned bottom = random_between(500, 700);
                const unsigned middle = random_between(1, bottom);
                char text[TEXT_SIZE] = "";
                char swept[TEXT_SIZE] = "";
                append(text, "chomp %u/%u/%u", bottom, middle, random_between(1, middle));
                append(swept, "%s", moves_of(sweeper, parse(sweeper, "%s", text)));
                assert_string_equal(moves_of(*state, parse(*state, "%s", text)), swept);
            }
        }
    }
    assert_null(chomp_in(*state)->outcomes.lengths);
    sprague_solver_free(sweeper);
}

/* The mex of each position's bites in turn, from the ranks alone. */
static sprague_status mark_option(void *context, uint32_t row, uint32_t keep, uint64_t after) {
    uint64_t **arrays = context;
    if (after > 0)
        set_bit(arrays[1], arrays[0][after]);
    return SPRAGUE_OK;
}

static uint64_t *plain_values(const struct ranks *ranks, bool misere) {
    uint64_t *value = calloc(all_tails(ranks->row), sizeof *value);
    value[1] = misere;
    for (uint64_t i = 2; i < all_tails(ranks->row); i++) {
        uint64_t seen[32] = {};
        uint32_t lengths[5];
        unrank(ranks, 0, i, lengths);
        each_bite(ranks, 0, lengths, mark_option, (uint64_t *[]){value, seen});
        value[i] = next_zero(seen, 64 * COUNT_OF(seen), 0);
    }
    return value;
}

/* Asks for the values of some positions from all over a shape, on each code path. */
static void check_values(sprague_solver *solver, const uint32_t *lengths, uint32_t rows,
                         bool misere) {
    enum { QUERIES = 400 };
    struct job *job = chomp_in(solver)->rules.job;
    struct ranks ranks;
    assert_ok(ranks_init(job, &ranks, lengths, rows));
    uint64_t *expected = plain_values(&ranks, misere);
    struct query queries[QUERIES];
    struct query *sorted[QUERIES + 1] = {};
    const struct value_request request = {&ranks, misere, sorted};
    for (int path = 0; next_path(solver, &path);) {
        for (unsigned by_passes = 0; by_passes <= (rows == 3); by_passes++) {
            for (uint64_t i = 0; i < QUERIES; i++) {
                sorted[i] = &queries[i];
                queries[i] = (struct query){1 + (all_tails(ranks.row) - 2) * i / (QUERIES - 1),
                                            VALUE_UNKNOWN};
            }
            assert_ok(by_passes ? three_values_solve(job, &request, VALUE_UNKNOWN)
                                : mex_solve(job, &request, nullptr));
            for (size_t i = 0; i < QUERIES; i++)
                assert_int_equal(queries[i].value, expected[queries[i].rank]);
        }
    }
    free(expected);
    ranks_free(&ranks);
}

static void values_agree_with_a_plain_mex(void **state) {
    check_values(*state, (const uint32_t[]){600, 40}, 2, false);
    check_values(*state, (const uint32_t[]){135, 130, 40}, 3, false);
    check_values(*state, (const uint32_t[]){70, 70, 70}, 3, true);
    check_values(*state, (const uint32_t[]){530, 9, 3}, 3, true);
    check_values(*state, (const uint32_t[]){30, 27, 27, 12}, 4, true);
    check_values(*state, (const uint32_t[]){18, 18, 18, 18, 18}, 5, false);
}

static void kept_values_agree_with_brute_force(void **state) {
    static const char *const boards[] = {"2x55", "3x40", "45/20/7/7", "41/9/9/4/1"};
    for (unsigned trial = 0; trial < 2 * COUNT_OF(boards); trial++) {
        force_grain(*state, nullptr);
        check_board(*state, read_board(boards[trial / 2]), trial % 2);
        assert_int_equal(chomp_in(*state)->values.passes, 0);
    }
}

static uint32_t planned_head(struct run bar, uint64_t gibibytes) {
    struct job job = {.memory_limit = gibibytes << 30, .threads = 2, .cluster.ranks = 1};
    const struct shape shape = {.run = &bar, .runs = 1};
    struct ranks ranks = {};
    struct grain grain = {};
    bool turned = false;
    assert_ok(budget_rank(&job, shape, &ranks, &turned));
    assert_ok(budget_grain(&job, shape, &ranks, FOR_LOSERS, &grain));
    ranks_free(&ranks);
    return grain.head_rows;
}

static void thin_bars_keep_large_tiles_while_they_fit(void **state) {
    const struct run thin = {.length = 700, .rows = 5};
    const struct run square = {.length = 20, .rows = 20};
    assert_int_equal(planned_head(thin, 16), 1);
    assert_int_equal(planned_head(thin, 4), 2);
    assert_int_equal(planned_head(square, 16), planned_head(square, 4));
}

int main() {
    const struct CMUnitTest tests[] = {
        SOLVER_TEST(three_rows_agree_with_brute_force),
        SOLVER_TEST(three_rows_agree_with_the_sweep),
        SOLVER_TEST(values_agree_with_a_plain_mex),
        SOLVER_TEST(kept_values_agree_with_brute_force),
        SOLVER_TEST(thin_bars_keep_large_tiles_while_they_fit),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
