/* Fails each allocation in turn. The call must say so, and the same solver must then answer. */
#include <sys/mman.h>

#include "api/solver.h"
#include "support/support.h"

static long allocations_until_failure = -1;

/* The linker's --wrap gives these names. */
/* NOLINTBEGIN(*-reserved-identifier, cert-dcl*) */
void *__real_calloc(size_t count, size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__real_mmap(void *at, size_t size, int protection, int flags, int file, off_t offset);
void *__wrap_mmap(void *at, size_t size, int protection, int flags, int file, off_t offset);

void *__wrap_calloc(size_t count, size_t size) {
    return allocations_until_failure-- == 0 ? NULL : __real_calloc(count, size);
}

void *__wrap_mmap(void *at, size_t size, int protection, int flags, int file, off_t offset) {
    return allocations_until_failure-- == 0
               ? MAP_FAILED
               : __real_mmap(at, size, protection, flags, file, offset);
}
/* NOLINTEND(*-reserved-identifier, cert-dcl*) */

/* Reads, solves, values, draws and prints a position, and sums it all up in `answer`. */
static sprague_status work_on(sprague_solver *solver, const sprague_position *position,
                              char *answer) {
    sprague_solution solution;
    uint64_t value = 0;
    const char *text = NULL;
    TRY(sprague_solve(solver, position, &solution));
    for (size_t i = 0; i < solution.move_count; i++)
        append(answer, "%s;", solution.moves[i].text);
    TRY(sprague_draw(solver, position, &solution, false, &text));
    append(answer, "%s", text);
    TRY(sprague_value(solver, position, &value));
    append(answer, "%u", (unsigned)value);
    sprague_position *after = NULL;
    TRY(sprague_apply(solver, position, solution.stall ? solution.stall : solution.moves, &after));
    const sprague_status status = sprague_print(solver, after, &text);
    sprague_position_free(after);
    return status;
}

/* Other games have no proof, and pass. */
static sprague_status prove_and_verify(sprague_solver *solver, const sprague_position *position,
                                       char *answer) {
    if (sprague_part_count(position) > 1 ||
        strcmp(sprague_part_game(position, 1)->name, "chomp") != 0)
        return SPRAGUE_OK;
    FILE *file = fmemopen(NULL, TEXT_SIZE, "w+");
    sprague_verdict verdict;
    sprague_status status = sprague_prove(solver, position, file);
    rewind(file);
    if (status == SPRAGUE_OK && (status = sprague_verify(solver, file, &verdict)) == SPRAGUE_OK)
        append(answer, "%s", verdict.holds ? verdict.position : verdict.flaw);
    fclose(file);
    return status;
}

static sprague_status attempt(sprague_solver *solver, const char *text, char *answer) {
    sprague_position *position = NULL;
    answer[0] = '\0';
    TRY(sprague_parse(solver, text, &position));
    sprague_status status = work_on(solver, position, answer);
    if (status == SPRAGUE_OK)
        status = prove_and_verify(solver, position, answer);
    sprague_position_free(position);
    return status;
}

static void fail_each_allocation(const char *text, bool misere) {
    char expected[TEXT_SIZE];
    char answer[TEXT_SIZE];
    for (long countdown = -1;; countdown++) {
        sprague_solver *solver = sprague_solver_new();
        sprague_set_misere(solver, misere);
        sprague_set_max_moves(solver, 20);
        allocations_until_failure = countdown;
        const sprague_status status = attempt(solver, text, countdown < 0 ? expected : answer);
        const bool failed = countdown >= 0 && allocations_until_failure < 0;
        allocations_until_failure = -1;
        assert_int_equal(status, failed ? SPRAGUE_NO_MEMORY : SPRAGUE_OK);
        assert_ok(attempt(solver, text, answer));
        assert_string_equal(answer, expected);
        sprague_solver_free(solver);
        if (countdown >= 0 && !failed)
            return;
    }
}

static void every_failure_is_a_status(void **state) {
    static const char *const positions[] = {"chomp 6/5/5/2",
                                            "nim 3 4 5",
                                            "0.6 14 + subtract:2..5,9 20 + subtract:primes 9",
                                            "0.3F 9",
                                            "wythoff 4 9 + cram ..o/.../...",
                                            "cram 3x4",
                                            "chomp 2x2x3 without 2,2,2",
                                            "poset:examples/divisors.txt + nim 1",
                                            "lua:examples/strips.lua 9 / 4",
                                            "lua:examples/moore.lua 3 1 2",
                                            "chomp 3/3/2 + nim 2 7",
                                            "graph:examples/stairs.txt top third + nim 2"};
    for (size_t i = 0; i < sizeof positions / sizeof *positions; i++) {
        fail_each_allocation(positions[i], false);
        fail_each_allocation(positions[i], true);
    }
    fail_each_allocation("chomp 600/4/2", false);
    fail_each_allocation("0.6 700 + 0.3F 100 + kayles 1e9 + subtract:squares 600", false);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_failure_is_a_status)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
