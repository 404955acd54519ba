/* Fails each allocation in turn. The call must say so or do without, the same solver must then give
 * the right answer, and freeing it must give back every block. */
#include <unistd.h>

#include "base/job.h"
#include "support/errands.h"
#include "support/failing_memory.h"
#include "support/support.h"

enum store { NO_STORE, EMPTY_STORE, FILLED_STORE };

struct trial {
    const struct errand *errand;
    bool misere;
    enum store store;
};

static char folder[] = "/tmp/sprague-allocation-XXXXXX";

/* Makes the solver if there is none yet. */
static sprague_status attempt(struct trial trial, sprague_solver **solver, uint64_t *digest) {
    if (!*solver && !(*solver = sprague_solver_new()))
        return SPRAGUE_NO_MEMORY;
    sprague_set_threads(*solver, 1);
    sprague_set_misere(*solver, trial.misere);
    TRY(sprague_set_store(*solver, trial.store == NO_STORE ? nullptr : folder));
    return errand_run(trial.errand, *solver, digest);
}

enum outcome { NOT_REACHED, REPORTED, ABSORBED };

static enum outcome fail_one(struct trial trial, uint64_t expected, long granted, bool lasting) {
    sprague_solver *solver = nullptr;
    uint64_t digest = 0;
    if (trial.store == EMPTY_STORE)
        empty_folder(folder);
    const long blocks = blocks_in_use();
    fail_memory_after(granted, lasting);
    sprague_status status = attempt(trial, &solver, &digest);
    const bool refused = restore_memory();
    const bool reported = refused && status == SPRAGUE_NO_MEMORY;
    if (reported)
        status = attempt(trial, &solver, &digest);
    if (status != SPRAGUE_OK || digest != expected)
        fail_msg("%s, after %ld allocations: status %d. %s", trial.errand->text, granted,
                 (int)status, solver ? sprague_message(solver) : "");
    sprague_solver_free(solver);
    assert_int_equal(blocks_in_use(), blocks);
    if (!refused)
        return NOT_REACHED;
    return reported ? REPORTED : ABSORBED;
}

static void fail_each_allocation(struct trial trial) {
    sprague_solver *solver = nullptr;
    uint64_t expected = 0;
    assert_ok(attempt(trial, &solver, &expected));
    sprague_solver_free(solver);
    long granted = 0;
    for (enum outcome outcome; (outcome = fail_one(trial, expected, granted, false)); granted++)
        if (outcome == ABSORBED) /* Lua asks twice, so only a lasting failure stops it */
            fail_one(trial, expected, granted, true);
    assert_true(granted > 0);
}

static void every_failure_is_a_status(void **state) {
    const struct errand *errand = nullptr;
    for (size_t i = 0; (errand = errand_at(i)); i++) {
        fail_each_allocation((struct trial){.errand = errand});
        if (errand->also_misere)
            fail_each_allocation((struct trial){errand, .misere = true});
        if (errand->also_stored) {
            fail_each_allocation((struct trial){errand, .store = EMPTY_STORE});
            fail_each_allocation((struct trial){errand, .store = FILLED_STORE});
            empty_folder(folder);
        }
    }
}

int main() {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_failure_is_a_status)};
    if (!mkdtemp(folder))
        return EXIT_FAILURE;
    const int failures = cmocka_run_group_tests(tests, nullptr, nullptr);
    rmdir(folder);
    return failures;
}
