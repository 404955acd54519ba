/* The infoarena problem "Chomp": counts each bar's positions, modulo 334214459.
 * Run it as: infoarena < chomp.in > chomp.out */
#include <sprague.h>

static sprague_status count_each(sprague_solver *solver, sprague_batch *cases) {
    for (;;) {
        sprague_position *bar = nullptr;
        const char *count = nullptr;
        sprague_status status = sprague_batch_next(cases, &bar);
        if (!bar)
            return status;
        status = sprague_count(solver, bar, 334214459, &count);
        sprague_position_free(bar);
        if (status != SPRAGUE_OK)
            return status;
        puts(count);
    }
}

int main() {
    sprague_solver *solver = sprague_solver_new();
    if (!solver)
        return 1;
    sprague_batch *cases = nullptr;
    sprague_status status = sprague_batch_open(solver, stdin, "chomp", SPRAGUE_CASES, &cases);
    if (status == SPRAGUE_OK)
        status = count_each(solver, cases);
    if (status != SPRAGUE_OK)
        fprintf(stderr, "%s\n", sprague_message(solver));
    sprague_batch_close(cases);
    sprague_solver_free(solver);
    return status != SPRAGUE_OK;
}
