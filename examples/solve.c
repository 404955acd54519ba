/* Prints the winning moves of a sum of two games. */
#include <sprague.h>

int main() {
    sprague_solver *solver = sprague_solver_new();
    if (!solver)
        return 1;
    sprague_position *position = nullptr;
    sprague_solution solution;
    sprague_status status = sprague_parse(solver, "chomp 3x5 + nim 2 7", &position);
    if (status == SPRAGUE_OK)
        status = sprague_solve(solver, position, &solution);
    if (status != SPRAGUE_OK)
        fprintf(stderr, "%s\n", sprague_message(solver));
    for (size_t i = 0; status == SPRAGUE_OK && i < solution.move_count; i++)
        printf("part %zu: %s\n", solution.moves[i].part, solution.moves[i].text);
    sprague_position_free(position);
    sprague_solver_free(solver);
    return status != SPRAGUE_OK;
}
