/* What front ends ask of the library in order to draw a position. */
#include "support/support.h"

static void rows_and_heaps_count_from_one(void **state) {
    sprague_position *shape = parse(*state, "chomp 5/5/3");
    sprague_position *heaps = parse(*state, "nim 7 0 4");
    const uint64_t rows[] = {0, 5, 5, 3, 0};
    const uint64_t counters[] = {0, 7, 0, 4, 0};
    uint64_t size = 0;
    for (uint64_t i = 0; i <= 4; i++) {
        assert_ok(sprague_chomp_row(*state, shape, i, &size));
        assert_int_equal(size, rows[i]);
        assert_ok(sprague_nim_heap(*state, heaps, i, &size));
        assert_int_equal(size, counters[i]);
    }
    assert_int_equal(sprague_chomp_row(*state, heaps, 1, &size), SPRAGUE_BAD_INPUT);
    assert_int_equal(sprague_nim_heap(*state, shape, 1, &size), SPRAGUE_BAD_INPUT);
    sprague_position_free(shape);
    sprague_position_free(heaps);
}

/* A second solver, which values each bite's position on its own. */
struct witness {
    sprague_solver *solver;
    sprague_position *position;
    unsigned bites;
};

static bool check_bite(void *data, sprague_bite bite, uint64_t value) {
    struct witness *witness = data;
    char typed[TEXT_SIZE] = "";
    sprague_move move;
    sprague_position *after = nullptr;
    append(typed, "%u %u", (unsigned)bite.row, (unsigned)bite.column);
    assert_ok(sprague_parse_move(witness->solver, witness->position, typed, &move));
    assert_ok(sprague_apply(witness->solver, witness->position, &move, &after));
    assert_int_equal(value, value_of(witness->solver, after));
    witness->bites++;
    return true;
}

static void check_bites(sprague_solver *solver, const char *text, bool misere, unsigned squares) {
    struct witness witness = {.solver = sprague_solver_new()};
    sprague_position *position = parse(solver, "%s", text);
    witness.position = parse(witness.solver, "%s", text);
    sprague_set_misere(solver, misere);
    sprague_set_misere(witness.solver, misere);
    assert_ok(sprague_chomp_bite_values(solver, position, check_bite, &witness));
    assert_int_equal(witness.bites, squares - 1);
    sprague_position_free(position);
    sprague_position_free(witness.position);
    sprague_solver_free(witness.solver);
}

static void each_bite_has_the_value_of_what_it_leaves(void **state) {
    for (int misere = 0; misere <= 1; misere++) {
        check_bites(*state, "chomp 1x1", misere, 1);
        check_bites(*state, "chomp 9x4", misere, 36);
        check_bites(*state, "chomp 8/6/6/1", misere, 21);
        check_bites(*state, "chomp 7/1/1", misere, 9);
        check_bites(*state, "chomp 3x40", misere, 120);
    }
}

int main() {
    const struct CMUnitTest tests[] = {
        SOLVER_TEST(rows_and_heaps_count_from_one),
        SOLVER_TEST(each_bite_has_the_value_of_what_it_leaves),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
