/* Counts against enumeration, and against Pascal's rule where that is too slow. */
#include "support/plain_chomp.h"
#include "support/support.h"

static uint64_t count_of(sprague_solver *solver, sprague_position *position, uint64_t modulus) {
    const char *digits = nullptr;
    assert_ok(sprague_count(solver, position, modulus, &digits));
    sprague_position_free(position);
    return strtoull(digits, nullptr, 10);
}

static void add_one(struct board board, void *count) {
    ++*(uint64_t *)count;
}

static void shapes_agree_with_enumeration(void **state) {
    for (unsigned trial = 0; trial < 400; trial++) {
        const struct board board = plain_random_board(9, 9);
        const uint64_t modulus = random_between(1, 1000);
        uint64_t count = 1; /* the empty bar */
        plain_each_inside(board, add_one, &count);
        assert_int_equal(count_of(*state, parse(*state, "chomp %s", plain_text(board)), 0), count);
        assert_int_equal(count_of(*state, parse(*state, "chomp %s", plain_text(board)), modulus),
                         count % modulus);
    }
}

static void bars_agree_with_pascal(void **state) {
    static const uint64_t moduli[] = {1, 334214459, UINT64_C(1) << 62, INT64_MAX};
    for (size_t m = 0; m < sizeof moduli / sizeof *moduli; m++) {
        uint64_t count[129];
        for (unsigned rows = 0; rows <= 128; rows++) {
            for (unsigned columns = 0; columns <= 128; columns++)
                count[columns] =
                    (rows && columns ? count[columns] + count[columns - 1] : 1) % moduli[m];
            const unsigned columns = rows == 128 ? 128 : random_between(1, 128);
            if (rows)
                assert_int_equal(
                    count_of(*state, parse(*state, "chomp %u %u", rows, columns), moduli[m]),
                    count[columns]);
        }
    }
}

static void a_hook_of_any_size_is_counted(void **state) {
    assert_int_equal(count_of(*state, parse(*state, "chomp 3e9/1999999999x1"), 0),
                     UINT64_C(6000000000000000001));
}

static void heaps_and_sums_multiply(void **state) {
    for (unsigned trial = 0; trial < 100; trial++) {
        char text[TEXT_SIZE] = "chomp 2x2 + nim";
        uint64_t count = 6;
        for (unsigned heaps = random_between(1, 15); heaps > 0; heaps--) {
            const unsigned heap = random_between(0, 12);
            append(text, " %u", heap);
            count *= heap + 1;
        }
        assert_int_equal(count_of(*state, parse(*state, "%s", text), 0), count);
        assert_int_equal(count_of(*state, parse(*state, "%s", text), 1001), count % 1001);
    }
}

int main() {
    const struct CMUnitTest tests[] = {
        SOLVER_TEST(shapes_agree_with_enumeration),
        SOLVER_TEST(bars_agree_with_pascal),
        SOLVER_TEST(a_hook_of_any_size_is_counted),
        SOLVER_TEST(heaps_and_sums_multiply),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
