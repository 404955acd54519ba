/* Heap games against the published tables, as far as a quick run allows. */
#include "support/support.h"

static void values(void **state) {
    struct reference table = reference_open("heap_values.tsv");
    while (reference_next(&table)) {
        char *rest = table.cell[3];
        for (uint64_t heap = reference_number(&table, 2);
             strcmp(table.cell[0], "wythoff") != 0 && *rest; heap++, table.used++)
            assert_int_equal(
                value_of(*state, parse(*state, "%s %u", table.cell[0], (unsigned)heap)),
                strtoull(rest, &rest, 10));
    }
    reference_close(&table);
}

static void periods(void **state) {
    struct reference table = reference_open("octal_periods.tsv");
    while (reference_next(&table)) {
        sprague_period found;
        if (reference_number(&table, 1) > 3000000)
            continue;
        assert_ok(sprague_heap_period(*state, table.cell[0], UINT64_MAX, &found));
        assert_int_equal(found.preperiod, reference_number(&table, 1));
        assert_int_equal(found.period, reference_number(&table, 2));
        table.used++;
    }
    reference_close(&table);
}

static void check_landmark(sprague_solver *solver, const struct reference *table) {
    const uint64_t heap = reference_number(table, 1);
    sprague_summary summary;
    assert_ok(sprague_heap_summary(solver, table->cell[0], 0, heap, &summary));
    if (strstr(table->cell[3], "largest"))
        assert_int_equal(summary.largest_heap, heap);
    if (table->cell[2][0] != '?')
        assert_int_equal(value_of(solver, parse(solver, "%s %s", table->cell[0], table->cell[1])),
                         reference_number(table, 2));
}

static void landmarks(void **state) {
    struct reference table = reference_open("heap_landmarks.tsv");
    while (reference_next(&table)) {
        if (reference_number(&table, 1) <= 400000) {
            check_landmark(*state, &table);
            table.used++;
        }
    }
    reference_close(&table);
}

static void misere_outcomes(void **state) {
    struct reference table = reference_open("misere_outcomes.tsv");
    sprague_set_misere(*state, true);
    while (reference_next(&table)) {
        if (strcmp(table.cell[4], "brute_force") == 0) {
            assert_int_equal(
                value_of(*state, parse(*state, "%s %s", table.cell[0], table.cell[1])) == 0,
                table.cell[2][0] == 'P');
            table.used++;
        }
    }
    reference_close(&table);
}

int main() {
    const struct CMUnitTest tests[] = {SOLVER_TEST(values), SOLVER_TEST(periods),
                                       SOLVER_TEST(landmarks), SOLVER_TEST(misere_outcomes)};
    return have_references() ? cmocka_run_group_tests(tests, nullptr, nullptr) : SKIPPED;
}
