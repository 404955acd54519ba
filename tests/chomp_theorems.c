/* Each theorem against the sweep, which is called here below the level that would apply it. */
#include "chomp/chomp.h"
#include "chomp/values.h"
#include "support/support.h"
#include "theory/position.h"

static bool sweep_says_losing(struct chomp *chomp, struct shape shape, sprague_bite bite) {
    word_array after = {};
    struct cache *cache = &chomp->outcomes;
    assert_ok(shape_bite(chomp->rules.job, shape, bite, &after));
    cache_place(cache, shape_of(after.at));
    release(after.at);
    return table_contains(&cache->table, rank(&cache->table.plan.ranks, 0, cache->lengths));
}

static void check_moves(sprague_solver *solver, sprague_position *position) {
    struct chomp *chomp = chomp_of(position->terms.at[0].rules);
    const struct shape shape = shape_of(position->terms.at[0].words.at);
    assert_ok(cache_find_losers(chomp->rules.job, &chomp->outcomes, shape, false));
    char swept[TEXT_SIZE] = "";
    for (unsigned row = 1; row <= shape_height(shape); row++)
        for (unsigned column = row == 1 ? 2 : 1; column <= shape_row(shape, row); column++)
            if (sweep_says_losing(chomp, shape, (sprague_bite){row, column}))
                append(swept, "%u %u;", row, column);
    /* The cache stays empty only if a theorem answers. */
    cache_clear(&chomp->outcomes);
    assert_string_equal(moves_of(solver, position), swept);
    assert_null(chomp->outcomes.lengths);
}

static void squares(void **state) {
    for (unsigned side = 1; side <= 11; side++)
        check_moves(*state, parse(*state, "chomp %ux%u", side, side));
}

static void two_rows_and_two_columns(void **state) {
    for (unsigned lower = 1; lower <= 16; lower++) {
        for (unsigned upper = 1; upper < lower; upper++) {
            check_moves(*state, parse(*state, "chomp %u/%u", lower, upper));
            check_moves(*state, parse(*state, "chomp %ux2/%ux1", upper, lower - upper));
        }
        check_moves(*state, parse(*state, "chomp 2x%u", lower));
        check_moves(*state, parse(*state, "chomp %ux2", lower));
        check_moves(*state, parse(*state, "chomp 1x%u", lower));
        check_moves(*state, parse(*state, "chomp %ux1", lower));
    }
}

static uint64_t swept_value(const sprague_position *position) {
    struct chomp *chomp = chomp_of(position->terms.at[0].rules);
    struct cache *cache = &chomp->values;
    assert_ok(
        cache_find(chomp->rules.job, cache, shape_of(position->terms.at[0].words.at), false, true));
    struct query query = {.rank = rank(&cache->table.plan.ranks, 0, cache->lengths)};
    assert_ok(values_find(chomp->rules.job, cache, &query, 1, VALUE_UNKNOWN));
    return query.value;
}

static void values_of_two_rows(void **state) {
    for (unsigned lower = 100; lower > 1; lower--) {
        for (unsigned upper = lower; upper > 0; upper--) {
            sprague_position *rows = parse(*state, "chomp %u/%u", lower, upper);
            const uint64_t value = swept_value(rows);
            assert_int_equal(value_of(*state, rows), value);
            if (upper < lower)
                assert_int_equal(
                    value_of(*state, parse(*state, "chomp %ux2/%ux1", upper, lower - upper)),
                    value);
        }
    }
}

static void hooks(void **state) {
    for (unsigned trial = 0; trial < 100; trial++) {
        const unsigned width = random_between(1, 30);
        const unsigned above = trial % 4 ? random_between(1, 30) : width - (width > 1);
        sprague_position *hook = parse(*state, "chomp %u/%ux1", width, above);
        assert_int_equal(value_of(*state, parse(*state, "chomp %u/%ux1", width, above)),
                         swept_value(hook));
        check_moves(*state, hook);
    }
}

static void a_long_hook_costs_only_its_own_positions(void **state) {
    sprague_position *hook = parse(*state, "chomp 10001/10000x1");
    uint64_t count = 0;
    sprague_set_memory_limit(*state, 32 << 20);
    assert_ok(sprague_chomp_count_losing(*state, hook, &count));
    assert_int_equal(count, 10001); /* those with equal arms */
    sprague_position_free(hook);
}

int main() {
    const struct CMUnitTest tests[] = {
        SOLVER_TEST(squares),
        SOLVER_TEST(two_rows_and_two_columns),
        SOLVER_TEST(values_of_two_rows),
        SOLVER_TEST(hooks),
        SOLVER_TEST(a_long_hook_costs_only_its_own_positions),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
