/* Wythoff's game against a plain table, and its huge losing pairs against Fibonacci numbers. */
#include <inttypes.h>

#include "support/support.h"

enum { ROWS = 70, COLUMNS = 900 };

static uint16_t plain[ROWS][COLUMNS];

static void fill_plain(bool misere) {
    for (unsigned a = 0; a < ROWS; a++) {
        for (unsigned b = 0; b < COLUMNS; b++) {
            bool seen[2 * ROWS + COLUMNS] = {};
            for (unsigned take = 1; take <= a; take++)
                seen[plain[a - take][b]] = true;
            for (unsigned take = 1; take <= b; take++)
                seen[plain[a][b - take]] = true;
            for (unsigned take = 1; take <= a && take <= b; take++)
                seen[plain[a - take][b - take]] = true;
            for (plain[a][b] = a + b == 0 && misere; seen[plain[a][b]];)
                plain[a][b]++;
        }
    }
}

static bool check_row(void *rows, uint64_t a, const uint64_t *values, size_t count) {
    assert_int_equal(a, (*(uint64_t *)rows)++);
    assert_int_equal(count, COLUMNS);
    for (size_t b = 0; b < count; b++)
        assert_int_equal(values[b], plain[a][b]);
    return true;
}

static void values_agree_with_a_plain_table(void **state) {
    for (int misere = 0; misere <= 1; misere++) {
        fill_plain(misere);
        sprague_set_misere(*state, misere);
        for (unsigned a = 0; a < ROWS; a++) {
            const unsigned b = random_between(0, COLUMNS - 1);
            assert_int_equal(value_of(*state, parse(*state, "wythoff %u %u", b, a)), plain[a][b]);
        }
        sprague_position *corner = parse(*state, "wythoff %d %d", ROWS - 1, COLUMNS - 1);
        uint64_t rows = 0;
        assert_ok(sprague_value_table(*state, corner, check_row, &rows));
        assert_int_equal(rows, ROWS);
        sprague_position_free(corner);
    }
}

static void list_moves_to(unsigned a, unsigned b, unsigned value, char *text) {
    for (unsigned take = 1; take <= a; take++)
        if (plain[a - take][b] == value)
            append(text, "heap 1: take %u (%u -> %u);", take, a, a - take);
    for (unsigned take = 1; take <= b; take++)
        if (plain[a][b - take] == value)
            append(text, "heap 2: take %u (%u -> %u);", take, b, b - take);
    for (unsigned take = 1; take <= a && take <= b; take++)
        if (plain[a - take][b - take] == value)
            append(text, "both: take %u (%u %u -> %u %u);", take, a, b, a - take, b - take);
}

static void moves_agree_with_a_plain_table(void **state) {
    for (int misere = 0; misere <= 1; misere++) {
        fill_plain(misere);
        sprague_set_misere(*state, misere);
        for (unsigned pair = 0; pair < ROWS * ROWS; pair++) {
            const unsigned a = pair / ROWS;
            const unsigned b = pair % ROWS;
            const unsigned heap = misere ? 0 : random_between(0, plain[a][b]);
            char alone[TEXT_SIZE] = "";
            char in_sum[TEXT_SIZE] = "";
            list_moves_to(a, b, 0, alone);
            list_moves_to(a, b, heap, in_sum);
            assert_string_equal(moves_of(*state, parse(*state, "wythoff %u %u", a, b)), alone);
            if (!misere)
                assert_string_equal(
                    moves_of(*state, parse(*state, "wythoff %u %u + nim %u", a, b, heap)), in_sum);
        }
    }
}

/* 1 2, 3 5, 8 13 and so on lose, and one more on both heaps is a move away from that. */
static void fibonacci_pairs_lose(void **state) {
    for (uint64_t a = 3, b = 5; a < b && b < INT64_MAX; a += b, b += a) {
        char move[TEXT_SIZE] = "";
        append(move, "both: take 1 (%" PRIu64 " %" PRIu64 " -> %" PRIu64 " %" PRIu64 ");", a + 1,
               b + 1, a, b);
        assert_string_equal(moves_of(*state, parse(*state, "wythoff %" PRIu64 " %" PRIu64, b, a)),
                            "");
        assert_non_null(strstr(
            moves_of(*state, parse(*state, "wythoff %" PRIu64 " %" PRIu64, a + 1, b + 1)), move));
    }
}

int main() {
    const struct CMUnitTest tests[] = {
        SOLVER_TEST(values_agree_with_a_plain_table),
        SOLVER_TEST(moves_agree_with_a_plain_table),
        SOLVER_TEST(fibonacci_pairs_lose),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
