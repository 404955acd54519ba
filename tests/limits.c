/* Limits and cancelling: each ends the call with its status, and leaves the solver usable. */
#include <pthread.h>

#include "support/digest.h"
#include "support/errands.h"
#include "support/support.h"

static void assert_stops(sprague_solver *solver, const char *text, sprague_status status,
                         const char *message) {
    sprague_position *position = parse(solver, "%s", text);
    sprague_solution solution;
    assert_int_equal(sprague_solve(solver, position, &solution), status);
    assert_non_null(strstr(sprague_message(solver), message));
    sprague_position_free(position);
    sprague_set_time_limit(solver, 0);
    sprague_set_progress(solver, nullptr, nullptr);
    assert_string_equal(moves_of(solver, parse(solver, "chomp 8x10")), "4 9;5 6;");
}

static void vast_shapes_are_refused(void **state) {
    static const char *const shapes[] = {"chomp 40x41", "chomp 1e9x3e9", "chomp 3x9e18",
                                         "chomp 9e18x8e18", "chomp 30x31"};
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++)
        assert_stops(*state, shapes[i], SPRAGUE_LIMIT, "Known anyway: the first player wins");
    assert_stops(*state, "chomp 9e18/5/3/9e18x1", SPRAGUE_LIMIT, "2^24 squares");
    assert_stops(*state, "chomp 4e6/4e6/9/4e6x2", SPRAGUE_LIMIT, "--memory");
}

static void memory_limit_stops_a_sweep(void **state) {
    sprague_set_memory_limit(*state, 16 << 20);
    assert_stops(*state, "chomp 17x18", SPRAGUE_LIMIT, "the limit is 16 MiB");
}

static void time_limit_stops_a_sweep(void **state) {
    sprague_set_threads(*state, 3);
    sprague_set_time_limit(*state, 0.05);
    assert_stops(*state, "chomp 18x19", SPRAGUE_LIMIT, "--time");
}

static bool cancel_second_report(void *data, double fraction_done, double seconds) {
    int *reports = data;
    assert_true(fraction_done >= 0 && fraction_done < 1 && seconds > 0);
    return ++*reports < 2;
}

static void callback_cancels_a_sweep(void **state) {
    int reports = 0;
    sprague_set_threads(*state, 2);
    sprague_set_progress(*state, cancel_second_report, &reports);
    assert_stops(*state, "chomp 18x19", SPRAGUE_CANCELLED, "cancelled");
    assert_int_equal(reports, 2);
}

/* Leaves the digest of all the answers, or 0 after a failure. */
static void *run_errands(void *all) {
    sprague_solver *solver = sprague_solver_new();
    bool fine = solver != nullptr;
    for (size_t i = 0; fine && errand_at(i); i++) {
        uint64_t digest = 0;
        fine = errand_run(errand_at(i), solver, &digest) == SPRAGUE_OK;
        mix(all, digest);
    }
    *(uint64_t *)all *= fine;
    sprague_solver_free(solver);
    return nullptr;
}

static void two_solvers_work_at_once(void **state) {
    uint64_t alone = 0;
    uint64_t together[2] = {};
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, nullptr, run_errands, &together[0]), 0);
    run_errands(&together[1]);
    pthread_join(thread, nullptr);
    run_errands(&alone);
    assert_int_not_equal(alone, 0);
    assert_int_equal(together[0], alone);
    assert_int_equal(together[1], alone);
}

int main() {
    const struct CMUnitTest tests[] = {
        SOLVER_TEST(vast_shapes_are_refused),       SOLVER_TEST(memory_limit_stops_a_sweep),
        SOLVER_TEST(time_limit_stops_a_sweep),      SOLVER_TEST(callback_cancels_a_sweep),
        cmocka_unit_test(two_solvers_work_at_once),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
