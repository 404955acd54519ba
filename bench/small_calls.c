/* Prints the microseconds that one call takes in C, as a baseline for bench/package.py:
 * small_calls FUNCTION TEXT */
#include <sprague.h>
#include <string.h>
#include <time.h>

enum { CALLS = 1000, ROUNDS = 3, LAST_HEAP = 100 };

static bool skip_bar(void *data, const sprague_bar *bar) {
    return true;
}

static bool skip_values(void *data, uint64_t first, const uint64_t *values, size_t count) {
    return true;
}

static sprague_status ask(sprague_solver *solver, const char *function,
                          const sprague_position *position) {
    if (strcmp(function, "solve") == 0)
        return sprague_solve(solver, position, &(sprague_solution){});
    if (strcmp(function, "value") == 0)
        return sprague_value(solver, position, &(uint64_t){});
    if (strcmp(function, "count") == 0)
        return sprague_count(solver, position, 0, &(const char *){nullptr});
    return sprague_chomp_table(solver, position, false, skip_bar, nullptr);
}

static sprague_status call(sprague_solver *solver, const char *function, const char *text) {
    if (strcmp(function, "period") == 0)
        return sprague_heap_period(solver, text, UINT64_MAX, &(sprague_period){});
    if (strcmp(function, "sequence") == 0)
        return sprague_heap_sequence(solver, text, 0, LAST_HEAP, skip_values, nullptr);
    sprague_position *position = nullptr;
    sprague_status status = sprague_parse(solver, text, &position);
    if (status == SPRAGUE_OK)
        status = ask(solver, function, position);
    sprague_position_free(position);
    return status;
}

static double microseconds() {
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

int main(int argc, char **argv) {
    sprague_solver *solver = argc == 3 ? sprague_solver_new() : nullptr;
    bool fine = solver != nullptr;
    double least = 1e300;
    for (int round = 0; round < ROUNDS; round++) {
        const double start = microseconds();
        for (int i = 0; fine && i < CALLS; i++)
            fine = call(solver, argv[1], argv[2]) == SPRAGUE_OK;
        const double each = (microseconds() - start) / (double)CALLS;
        least = each < least ? each : least;
    }
    sprague_solver_free(solver);
    printf("%f\n", least);
    return !fine;
}
