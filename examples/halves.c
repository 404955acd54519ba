/* Defines a game by a callback: take one counter, or half of an even heap. */
#include <sprague.h>
#include <stdio.h>

static bool moves(void *data, const uint64_t *numbers, size_t count, sprague_options *options) {
    const uint64_t heap = numbers[0];
    if (heap > 0)
        sprague_add_move(options, &(uint64_t){heap - 1}, 1);
    if (heap > 0 && heap % 2 == 0)
        sprague_add_move(options, &(uint64_t){heap / 2}, 1);
    return true;
}

int main() {
    sprague_solver *solver = sprague_solver_new();
    if (!solver)
        return 1;
    sprague_position *position = nullptr;
    sprague_solution solution = {};
    const bool solved =
        sprague_define(solver, &(sprague_rules){.name = "halves", .moves = moves}) == SPRAGUE_OK &&
        sprague_parse(solver, "halves 1000 + nim 3", &position) == SPRAGUE_OK &&
        sprague_solve(solver, position, &solution) == SPRAGUE_OK;
    for (size_t i = 0; solved && i < solution.move_count; i++)
        printf("part %zu: %s\n", solution.moves[i].part, solution.moves[i].text);
    if (!solved)
        fprintf(stderr, "%s\n", sprague_message(solver));
    sprague_position_free(position);
    sprague_solver_free(solver);
    return !solved;
}
