/* The benchmark's games as callbacks: callbacks POSITION */
#include <inttypes.h>
#include <sprague.h>
#include <stdio.h>

static bool queens(void *data, const uint64_t *at, size_t count, sprague_options *options) {
    const uint64_t a = at[0];
    const uint64_t b = at[1];
    for (uint64_t take = 1; take <= a; take++)
        sprague_add_move(options, (uint64_t[]){a - take, b}, 2);
    for (uint64_t take = 1; take <= b; take++)
        sprague_add_move(options, (uint64_t[]){a, b - take}, 2);
    for (uint64_t take = 1; take <= a && take <= b; take++)
        sprague_add_move(options, (uint64_t[]){a - take, b - take}, 2);
    return true;
}

static bool squares(void *data, const uint64_t *at, size_t count, sprague_options *options) {
    for (uint64_t root = 1; root * root <= *at; root++)
        sprague_add_move(options, (uint64_t[]){*at - root * root}, 1);
    return true;
}

static bool strips(void *data, const uint64_t *at, size_t count, sprague_options *options) {
    for (uint64_t left = 0; left + 2 <= *at; left++) {
        sprague_add_part(options, (uint64_t[]){left}, 1);
        sprague_add_move(options, (uint64_t[]){*at - 2 - left}, 1);
    }
    return true;
}

static bool paper(void *data, const uint64_t *at, size_t count, sprague_options *options) {
    const uint64_t width = at[0];
    const uint64_t height = at[1];
    for (uint64_t left = 2; left <= width / 2; left++) {
        sprague_add_part(options, (uint64_t[]){left, height}, 2);
        sprague_add_move(options, (uint64_t[]){width - left, height}, 2);
    }
    for (uint64_t top = 2; top <= height / 2; top++) {
        sprague_add_part(options, (uint64_t[]){width, top}, 2);
        sprague_add_move(options, (uint64_t[]){width, height - top}, 2);
    }
    return true;
}

int main(int argc, char **argv) {
    static const sprague_rules games[] = {
        {.name = "queens", .moves = queens},
        {.name = "squares", .moves = squares},
        {.name = "strips", .moves = strips},
        {.name = "paper", .moves = paper},
    };
    sprague_solver *solver = sprague_solver_new();
    if (!solver || argc != 2)
        return 1;
    for (size_t i = 0; i < sizeof games / sizeof *games; i++)
        sprague_define(solver, &games[i]);
    sprague_position *position = nullptr;
    uint64_t value = 0;
    const bool solved = sprague_parse(solver, argv[1], &position) == SPRAGUE_OK &&
                        sprague_value(solver, position, &value) == SPRAGUE_OK;
    if (solved)
        printf("%" PRIu64 "\n", value);
    else
        fprintf(stderr, "%s\n", sprague_message(solver));
    sprague_position_free(position);
    sprague_solver_free(solver);
    return !solved;
}
