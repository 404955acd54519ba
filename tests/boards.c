/* Cram, posets and blocks against a mex over every subset, and Cram against published values. */
#include <unistd.h>

#include "support/plain_cover.h"

static void add_domino(struct cover_game *game, unsigned columns, unsigned cell, unsigned other) {
    struct cover_move *move = &game->move[game->moves++];
    move->needs = move->clears = 1U << cell | 1U << other;
    snprintf(move->text, sizeof move->text, "%u,%u %u,%u", (uint8_t)(cell / columns + 1),
             (uint8_t)(cell % columns + 1), (uint8_t)(other / columns + 1),
             (uint8_t)(other % columns + 1));
}

static void cram_agrees_with_a_plain_mex(void **state) {
    for (unsigned trial = 0; trial < 120; trial++) {
        const unsigned rows = random_between(1, 7);
        const unsigned columns = random_between(1, 20 / rows);
        struct cover_game game = {};
        uint32_t cells = 0;
        char text[TEXT_SIZE] = "cram ";
        for (unsigned row = 0, cell = 0; row < rows; row++) {
            for (unsigned column = 0; column < columns; column++, cell++) {
                const bool is_free = random_between(0, 9) >= trial % 3;
                cells |= (uint32_t)is_free << cell;
                append(text, "%s%c", row > 0 && column == 0 ? "/" : "", is_free ? '.' : 'o');
                if (column + 1 < columns)
                    add_domino(&game, columns, cell, cell + 1);
                if (row + 1 < rows)
                    add_domino(&game, columns, cell, cell + columns);
            }
        }
        check_cover_game(*state, &game, cells, text);
    }
}

/* A strip is the heap game 0.07, whose values come from other code. */
static void long_strips_are_a_heap_game(void **state) {
    for (unsigned length = 50; length <= 256; length += 41) {
        const uint64_t value = value_of(*state, parse(*state, "0.07 %u", length));
        assert_int_equal(value_of(*state, parse(*state, "cram 1x%u", length)), value);
        assert_int_equal(value_of(*state, parse(*state, "cram %ux1", length)), value);
    }
}

static void cram_agrees_with_published_values(void **state) {
    if (!have_references())
        skip();
    struct reference table = reference_open("cram_values.tsv");
    while (reference_next(&table)) {
        char *rest = nullptr;
        const unsigned long rows = strtoul(table.cell[0], &rest, 10);
        if (rows > 1 && rows * strtoul(rest + 1, nullptr, 10) > 28)
            continue;
        assert_int_equal(value_of(*state, parse(*state, "cram %s", table.cell[0])),
                         reference_number(&table, 1));
        table.used++;
    }
    reference_close(&table);
}

/* Higher elements have lower numbers, so that the solver must find the order itself. */
static void add_element(struct cover_game *game, FILE *file, unsigned density, bool least) {
    const unsigned element = game->moves++;
    struct cover_move *move = &game->move[element];
    move->needs = move->clears = 1U << element;
    snprintf(move->text, sizeof move->text, "e%u", element);
    fprintf(file, "e%u\n", element);
    for (unsigned upper = 0; upper < element; upper++) {
        if (least || random_between(0, 9) < density) {
            move->clears |= game->move[upper].clears;
            fprintf(file, "e%u e%u\n", element, upper);
        }
    }
}

static void posets_agree_with_a_plain_mex(void **state) {
    for (unsigned trial = 0; trial < 150; trial++) {
        char text[] = "poset:/tmp/sprague-XXXXXX";
        char *path = strchr(text, '/');
        FILE *file = fdopen(mkstemp(path), "w");
        struct cover_game game = {};
        const unsigned elements = random_between(1, 14);
        while (game.moves < elements)
            add_element(&game, file, 1 + trial % 5, trial % 2 && game.moves + 1 == elements);
        fclose(file);
        uint32_t cells = (1U << elements) - 1;
        if (game.move[elements - 1].clears == cells)
            cells >>= 1; /* the poison */
        check_cover_game(*state, &game, cells, text);
        unlink(path);
    }
}

static void a_block_agrees_with_a_plain_mex(void **state) {
    enum { CUBES = 2 * 3 * 3 };
    struct cover_game game = {.moves = CUBES};
    for (unsigned cube = 0; cube < CUBES; cube++) {
        struct cover_move *move = &game.move[cube];
        move->needs = 1U << cube;
        snprintf(move->text, sizeof move->text, "%u %u %u", cube / 6 + 1, cube / 3 % 2 + 1,
                 cube % 3 + 1);
        for (unsigned other = 0; other < CUBES; other++)
            if (other / 6 >= cube / 6 && other / 3 % 2 >= cube / 3 % 2 && other % 3 >= cube % 3)
                move->clears |= 1U << other;
    }
    for (unsigned trial = 0; trial < 10; trial++)
        check_cover_game(*state, &game, (1U << CUBES) - 2, "chomp 3x2x3");
}

/* These have more than one word of cubes. */
static void flat_blocks_are_bars(void **state) {
    static const unsigned sides[][2] = {{7, 10}, {3, 50}, {2, 150}};
    for (size_t i = 0; i < 2 * sizeof sides / sizeof *sides; i++) {
        const unsigned *side = sides[i / 2];
        sprague_set_misere(*state, i % 2);
        assert_int_equal(value_of(*state, parse(*state, "chomp %ux1x%u", side[0], side[1])),
                         value_of(*state, parse(*state, "chomp %ux%u", side[0], side[1])));
    }
}

int main() {
    const struct CMUnitTest tests[] = {
        SOLVER_TEST(cram_agrees_with_a_plain_mex),      SOLVER_TEST(long_strips_are_a_heap_game),
        SOLVER_TEST(cram_agrees_with_published_values), SOLVER_TEST(posets_agree_with_a_plain_mex),
        SOLVER_TEST(a_block_agrees_with_a_plain_mex),   SOLVER_TEST(flat_blocks_are_bars),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
