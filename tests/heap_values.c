/* Heap values and periods against the plain mex, on each code path. */
#include "api/solver.h"
#include "heap/sequence.h"
#include "support/plain_heap.h"
#include "support/support.h"

/* A sanitizer looks at the code, and a share of the games reaches all of that. */
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
enum { STEP = 7 };
#else
enum { STEP = 1 };
#endif

static bool compare_run(void *data, uint64_t first, const uint64_t *values, size_t count) {
    const struct plain_heaps *plain = data;
    assert_memory_equal(values, plain->value + first, count * sizeof *values);
    return true;
}

/* The engine itself, which a period would otherwise soon relieve. */
static void check_engine(sprague_solver *solver, const char *game,
                         const struct plain_heaps *plain) {
    struct sequence own;
    assert_ok(sequence_init(&solver->job, &own, span_of(game)));
    if (own.rule.kind == RULE_CODE && rule_ever_leaves(&own.rule, LEAVES_TWO) &&
        !rule_ever_leaves(&own.rule, LEAVES_THREE)) {
        assert_ok(
            engine_extend(&solver->job, &own.engine, &own.rule, &own.values, plain->count, 0));
        for (unsigned heap = 0; heap < plain->count; heap++)
            if (value_at(&own.values, heap) != plain->value[heap])
                fail_msg("%s is wrong at heap %u", game, heap);
    }
    sequence_free(&own);
}

static void check_period(sprague_solver *solver, const char *game,
                         const struct plain_heaps *plain) {
    sprague_period found;
    if (sprague_heap_period(solver, game, plain->count - 1, &found) != SPRAGUE_OK)
        return;
    const uint64_t *value = plain->value;
    const uint64_t start = found.preperiod;
    assert_true(start == 0 || value[start - 1] + found.saltus != value[start - 1 + found.period]);
    for (uint64_t shorter = 1; shorter <= found.period; shorter++) {
        uint64_t heap = start;
        while (heap + shorter < plain->count &&
               (value[heap + shorter] - value[heap]) * found.period == found.saltus * shorter)
            heap++;
        assert_int_equal(heap + shorter == plain->count, shorter == found.period);
    }
}

static void check_game(const char *game, unsigned count, unsigned threads) {
    struct plain_heaps plain = plain_heaps_new(game, count);
    for (int path = 0, more = true; more;) {
        sprague_solver *solver = sprague_solver_new();
        sprague_set_threads(solver, threads);
        if ((more = next_path(solver, &path))) {
            check_engine(solver, game, &plain);
            assert_ok(sprague_heap_sequence(solver, game, 0, count - 1, compare_run, &plain));
            check_period(solver, game, &plain);
        }
        sprague_solver_free(solver);
    }
    plain_heaps_free(&plain);
}

static void every_three_digit_code(void **state) {
    for (unsigned code = 0; code < 1024; code += STEP) {
        char game[TEXT_SIZE] = "";
        append(game, "%u.%03o", code / 512 * 4, code % 512);
        check_game(game, 1000, 1);
    }
}

static void longer_codes(void **state) {
    for (unsigned trial = 0; trial < 60; trial += STEP) {
        char game[TEXT_SIZE] = "0.";
        const unsigned digits = trial % 6 ? random_between(4, 8) : random_between(30, 90);
        for (unsigned i = 0; i < digits; i++)
            append(game, "%u", random_between(0, digits) < 4 ? random_between(1, 7) : 0);
        check_game(game, 4000, 1);
    }
}

/* Far enough for threads, for known rare heaps, for a mask with parity, and for two-byte values. */
static void long_runs_on_threads(void **state) {
    static const char *const games[] = {"grundy", "0.6",   "0.007", "0.127",
                                        "0.354",  "0.026", "0.104"};
    const size_t step = STEP > 1 ? 3 : 1;
    for (size_t i = 0; i < sizeof games / sizeof *games; i += step)
        check_game(games[i], 26000, 2 + i % 2);
}

static void hexadecimal_codes(void **state) {
    for (unsigned code = 0; code < 256 + 60; code += STEP) {
        char game[TEXT_SIZE] = "";
        if (code < 256)
            append(game, "0.%02X", code);
        else
            append(game, "%X.%03X", 4 * random_between(0, 3), random_between(0, 4095));
        check_game(game, 200, 1);
    }
}

static void subtraction_sets(void **state) {
    static const char *const games[] = {"subtract:primes", "subtract:fibonacci",
                                        "subtract:powers-of-2", "subtract:1..5000", "lasker"};
    for (size_t i = 0; i < sizeof games / sizeof *games; i++)
        check_game(games[i], 6000, 1);
    check_game("subtract:squares", 20000, 1);
    check_game("subtract:primes", 20000, 3);
    for (unsigned trial = 0; trial < 150; trial += STEP) {
        char game[TEXT_SIZE] = "subtract";
        for (unsigned ranges = random_between(1, 5), i = 0; i < ranges; i++) {
            const unsigned first = random_between(1, 30);
            append(game, "%c%u..%u", i ? ',' : ':', first,
                   first + (trial % 3 ? 0 : random_between(0, 300)));
        }
        check_game(game, 1500, 1);
    }
}

static void values_widen_to_four_bytes(void **state) {
    for (unsigned heap = 250; heap < 200000; heap += heap / 2)
        assert_int_equal(value_of(*state, parse(*state, "subtract:1..99999 %u", heap)),
                         heap % 100000);
}

/* With one digit far out, Kayles keeps its period of 12 for a dozen periods, and then loses it. */
static void a_passing_repeat_is_no_period(void **state) {
    char game[TEXT_SIZE] = "";
    append(game, "0.77%0*u", 238, 2);
    struct plain_heaps plain = plain_heaps_new(game, 600);
    assert_memory_equal(plain.value + 71, plain.value + 83, 150 * sizeof *plain.value);
    assert_memory_not_equal(plain.value + 71, plain.value + 83, 500 * sizeof *plain.value);
    sprague_period found;
    assert_int_equal(sprague_heap_period(*state, game, 599, &found), SPRAGUE_LIMIT);
    plain_heaps_free(&plain);
    /* One heap short of the proof is not enough. */
    assert_int_equal(sprague_heap_period(*state, "kayles", 166, &found), SPRAGUE_LIMIT);
    assert_ok(sprague_heap_period(*state, "kayles", 167, &found));
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_three_digit_code),   cmocka_unit_test(longer_codes),
        cmocka_unit_test(long_runs_on_threads),     cmocka_unit_test(hexadecimal_codes),
        cmocka_unit_test(subtraction_sets),         SOLVER_TEST(values_widen_to_four_bytes),
        SOLVER_TEST(a_passing_repeat_is_no_period),
    };
#ifdef __SANITIZE_THREAD__
    cmocka_set_test_filter("*_on_threads"); /* the others would only be slow */
#endif
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
