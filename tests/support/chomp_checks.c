#include "support/chomp_checks.h"

#include "theory/position.h"

struct chomp *chomp_in(sprague_solver *solver) {
    sprague_position *any = parse(solver, "chomp 1x1");
    struct chomp *chomp = chomp_of(any->terms.at[0].rules);
    sprague_position_free(any);
    return chomp;
}

void force_grain(sprague_solver *solver, const struct grain *grain) {
    struct chomp *chomp = chomp_in(solver);
    chomp->outcomes.forced_grain = chomp->values.forced_grain = grain;
    cache_clear(&chomp->outcomes);
    cache_clear(&chomp->values);
    chomp->outcomes.credit = chomp->values.credit = 0;
}

static void count_if_losing(struct board board, void *data) {
    struct trial *trial = data;
    trial->losing += plain_value(board, trial->misere) == 0;
}

struct board read_board(const char *text) {
    struct board board = {{}};
    char *end = nullptr;
    for (unsigned row = 0; *text; text = end + (*end != '\0')) {
        const unsigned number = (unsigned)strtoul(text, &end, 10);
        const unsigned length = *end == 'x' ? (unsigned)strtoul(end + 1, &end, 10) : 0;
        for (unsigned i = 0; i < (length ? number : 1); i++)
            board.length[row++] = length ? length : number;
    }
    return board;
}

static bool check_loser(void *data, const char *text) {
    struct trial *trial = data;
    assert_int_equal(plain_value(read_board(text), trial->misere), 0);
    trial->losing--;
    return true;
}

void check_board(sprague_solver *solver, struct board board, bool misere) {
    struct trial trial = {.solver = solver, .misere = misere};
    sprague_set_misere(solver, misere);
    plain_each_inside(board, count_if_losing, &trial);
    sprague_position *position = parse(solver, "chomp %s", plain_text(board));
    uint64_t count = 0;
    assert_ok(sprague_chomp_count_losing(solver, position, &count));
    assert_int_equal(count, trial.losing);
    assert_ok(sprague_chomp_losing(solver, position, check_loser, &trial));
    assert_int_equal(trial.losing, 0);
    assert_string_equal(moves_of(solver, position), plain_moves(board, misere));
    assert_int_equal(value_of(solver, parse(solver, "chomp %s", plain_text(board))),
                     plain_value(board, misere));
}

bool check_bar(void *data, const sprague_bar *bar) {
    struct trial *trial = data;
    struct board board = {{}};
    for (unsigned row = 0; row < bar->rows; row++)
        board.length[row] = (unsigned)bar->columns;
    char moves[TEXT_SIZE] = "";
    for (size_t i = 0; i < bar->move_count; i++)
        append(moves, "%u %u;", (unsigned)bar->moves[i].row, (unsigned)bar->moves[i].column);
    if (bar->moves)
        assert_string_equal(moves, plain_moves(board, trial->misere));
    else
        assert_int_equal(bar->value, plain_value(board, trial->misere));
    trial->losing++;
    return true;
}
