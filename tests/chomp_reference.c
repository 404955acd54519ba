/* Chomp against the published tables, as far as a quick run allows. */
#include "support/support.h"

static bool is_quick(uint64_t rows, uint64_t columns, double most_positions) {
    double positions = 1;
    for (uint64_t i = 1; i <= rows; i++)
        positions = positions * (double)(columns + i) / (double)i;
    return positions <= most_positions;
}

/* The bar in a table's first two columns, or null if it is too large. */
static sprague_position *quick_bar(sprague_solver *solver, struct reference *table,
                                   double most_positions) {
    if (!is_quick(reference_number(table, 0), reference_number(table, 1), most_positions))
        return nullptr;
    table->used++;
    return parse(solver, "chomp %sx%s", table->cell[0], table->cell[1]);
}

/* The tables write "4,9 5,6" for "4 9;5 6;". */
static void assert_moves(sprague_solver *solver, sprague_position *bar, const char *listed) {
    char expected[TEXT_SIZE] = "";
    for (const char *c = listed; *c; c++)
        append(expected, "%c%s", *c == ',' ? ' ' : *c, c[1] ? "" : ";");
    for (size_t i = 0; listed[i]; i++)
        if (listed[i] == ' ')
            expected[i] = ';';
    assert_string_equal(moves_of(solver, bar), expected);
}

static void winning_moves(void **state) {
    struct reference table = reference_open("chomp_winning_moves.tsv");
    while (reference_next(&table)) {
        sprague_position *bar = quick_bar(*state, &table, 3e8);
        if (bar)
            assert_moves(*state, bar, table.cell[2]);
    }
    reference_close(&table);
}

static void three_rows(void **state) {
    struct reference table = reference_open("chomp_three_rows.tsv");
    for (; reference_next(&table); table.used++)
        assert_moves(*state, parse(*state, "chomp 3x%s", table.cell[0]), table.cell[1]);
    reference_close(&table);
}

static void losing_counts(void **state) {
    struct reference table = reference_open("chomp_losing_counts.tsv");
    while (reference_next(&table)) {
        sprague_position *bar = quick_bar(*state, &table, 1e9);
        uint64_t count = 0;
        if (!bar)
            continue;
        assert_ok(sprague_chomp_count_losing(*state, bar, &count));
        assert_int_equal(count, reference_number(&table, 2));
        sprague_position_free(bar);
    }
    reference_close(&table);
}

static void values(void **state) {
    struct reference table = reference_open("chomp_values.tsv");
    while (reference_next(&table)) {
        sprague_position *bar = quick_bar(*state, &table, 3e6);
        if (bar)
            assert_int_equal(value_of(*state, bar), reference_number(&table, 2));
    }
    reference_close(&table);
}

int main() {
    const struct CMUnitTest tests[] = {SOLVER_TEST(winning_moves), SOLVER_TEST(three_rows),
                                       SOLVER_TEST(losing_counts), SOLVER_TEST(values)};
    return have_references() ? cmocka_run_group_tests(tests, nullptr, nullptr) : SKIPPED;
}
