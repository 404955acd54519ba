/* Proofs against brute force: each written one holds, and a changed one holds only if it should. */
#include "support/plain_chomp.h"
#include "support/support.h"

enum { MOST_ENTRIES = 512, MOST_SIDE = 8, PROOF_SIZE = 1 << 14 };

/* A proof as the tests see it, with every entry in full. */
struct sheet {
    bool misere, turned;
    struct board board;
    unsigned rows;
    size_t moves, entries;
    sprague_bite move[MOST_SIDE + 1]; /* from 0, and in the rows of `board` */
    struct board entry[MOST_ENTRIES];
};

static char *prove(sprague_solver *solver, struct board board, bool misere) {
    char *text = nullptr;
    size_t size = 0;
    FILE *file = open_memstream(&text, &size);
    sprague_position *position = parse(solver, "chomp %s", plain_text(board));
    sprague_set_misere(solver, misere);
    assert_ok(sprague_prove(solver, position, file));
    sprague_position_free(position);
    fclose(file);
    return text;
}

static sprague_verdict verify(sprague_solver *solver, char *text, size_t size) {
    FILE *file = fmemopen(text, size, "r");
    sprague_verdict verdict;
    assert_ok(sprague_verify(solver, file, &verdict));
    assert_true(verdict.holds == (verdict.flaw == nullptr));
    fclose(file);
    return verdict;
}

/* Reads numbers into the top rows of a board, or into its bottom ones if `rows` is 0. */
static unsigned read_lengths(char *line, struct board *board, unsigned rows) {
    unsigned numbers[PLAIN_ROWS];
    unsigned count = 0;
    while (*line)
        numbers[count++] = (unsigned)strtoul(line, &line, 10);
    memcpy(board->length + (rows ? rows - count : 0), numbers, count * sizeof *numbers);
    return count;
}

static void read_sheet(char *text, struct sheet *sheet) {
    *sheet = (struct sheet){.misere = strstr(text, "misere"), .turned = strstr(text, "columns")};
    struct board last = {{}};
    for (char *line; (line = strsep(&text, "\n"));) {
        if (*line == 'r' || *line == 'c') {
            sheet->rows = read_lengths(strchr(line, ' '), &sheet->board, 0);
        } else if (*line == 'w') {
            struct board pair = {{}};
            read_lengths(strchr(line, ' '), &pair, 0);
            sheet->move[sheet->moves++] =
                (sprague_bite){pair.length[sheet->turned] - 1, pair.length[!sheet->turned] - 1};
        } else if (*line >= '0' && *line <= '9') {
            read_lengths(line, &last, sheet->rows);
            assert_true(sheet->entries < MOST_ENTRIES);
            sheet->entry[sheet->entries++] = last;
        }
    }
}

static void write_lengths(FILE *file, const struct board *board, unsigned rows) {
    for (unsigned row = 0; row < rows; row++)
        fprintf(file, "%u%c", board->length[row], row + 1 < rows ? ' ' : '\n');
}

static bool sheet_holds(sprague_solver *solver, const struct sheet *sheet) {
    static char text[PROOF_SIZE];
    FILE *file = fmemopen(text, sizeof text, "w");
    fprintf(file, "sprague chomp proof 1\nplay %s\nrows ", sheet->misere ? "misere" : "normal");
    write_lengths(file, &sheet->board, sheet->rows);
    for (size_t i = 0; i < sheet->moves; i++)
        fprintf(file, "wins %u %u\n", (unsigned)sheet->move[i].row + 1,
                (unsigned)sheet->move[i].column + 1);
    for (size_t i = 0; i < sheet->entries; i++)
        write_lengths(file, &sheet->entry[i], sheet->rows);
    fputs("end\n", file);
    fclose(file);
    return verify(solver, text, strlen(text)).holds;
}

/* ---- What makes a proof, by brute force ---- */

static bool is_poison(struct board board) {
    return board.length[0] == 1 && board.length[1] == 0;
}

static bool has_reply(const struct sheet *sheet, size_t entries, struct board board) {
    for (unsigned row = 0; board.length[row]; row++)
        for (unsigned column = row == 0; column < board.length[row]; column++) {
            const struct board after = plain_bite(board, row, column);
            for (size_t i = 0; i < entries; i++)
                if (memcmp(&after, &sheet->entry[i], MOST_SIDE * sizeof(unsigned)) == 0)
                    return true;
        }
    return sheet->misere && is_poison(board);
}

static bool is_answered(const struct sheet *sheet, size_t entries, struct board board) {
    for (unsigned row = 0; board.length[row]; row++)
        for (unsigned column = row == 0; column < board.length[row]; column++)
            if (!has_reply(sheet, entries, plain_bite(board, row, column)))
                return false;
    return !(sheet->misere && is_poison(board));
}

static bool is_inside(const struct sheet *sheet, struct board board) {
    for (unsigned row = 0; row < sheet->rows; row++)
        if (board.length[row] > sheet->board.length[row] ||
            board.length[row + 1] > board.length[row])
            return false;
    return board.length[0] > 0;
}

/* The moves of the sheet must be the true ones. */
static bool should_hold(const struct sheet *sheet) {
    for (size_t i = 0; i < sheet->entries; i++)
        if (!is_inside(sheet, sheet->entry[i]) || !is_answered(sheet, i, sheet->entry[i]))
            return false;
    for (unsigned row = 0; row < sheet->rows; row++)
        for (unsigned column = row == 0; column < sheet->board.length[row]; column++) {
            const struct board after = plain_bite(sheet->board, row, column);
            const bool wins = plain_value(after, sheet->misere) == 0;
            if (!(wins ? is_answered : has_reply)(sheet, sheet->entries, after))
                return false;
        }
    return true;
}

/* ---- Tests ---- */

static void random_sheet(sprague_solver *solver, struct sheet *sheet) {
    const bool misere = random_between(0, 1);
    char *text = prove(solver, plain_random_board(6, 7), misere);
    read_sheet(text, sheet);
    free(text);
}

static void assert_true_verdict(sprague_solver *solver, sprague_verdict verdict, struct board board,
                                bool misere) {
    char moves[TEXT_SIZE] = "";
    char position[TEXT_SIZE] = "";
    for (size_t i = 0; i < verdict.move_count; i++)
        append(moves, "%u %u;", (unsigned)verdict.moves[i].row, (unsigned)verdict.moves[i].column);
    append(position, "%s", verdict.position);
    assert_string_equal(moves, plain_moves(board, misere));
    assert_int_equal(verdict.first_wins, plain_value(board, misere) != 0);
    assert_int_equal(verdict.misere, misere);
    sprague_position *asked = parse(solver, "chomp %s", plain_text(board));
    const char *name = nullptr;
    assert_ok(sprague_print(solver, asked, &name));
    assert_string_equal(position, name);
    sprague_position_free(asked);
}

static void prove_in_both_plays(struct board board, void *solver) {
    for (int misere = 0; misere < 2; misere++) {
        char *text = prove(solver, board, misere);
        const sprague_verdict verdict = verify(solver, text, strlen(text));
        assert_true(verdict.holds);
        assert_true_verdict(solver, verdict, board, misere);
        free(text);
    }
}

static void written_proofs_hold_and_tell_the_truth(void **state) {
    plain_each_inside((struct board){{4, 4, 4, 4}}, prove_in_both_plays, *state);
    for (int i = 0; i < 60; i++)
        prove_in_both_plays(plain_random_board(MOST_SIDE, MOST_SIDE), *state);
}

static void count_loser(struct board board, void *losers) {
    *(size_t *)losers += plain_value(board, false) == 0;
}

static void a_proof_leaves_out_losers_that_it_does_not_need(void **state) {
    static struct sheet sheet;
    const struct board bar = {{8, 8, 8, 8, 8, 8, 8}};
    char *text = prove(*state, bar, false);
    read_sheet(text, &sheet);
    free(text);
    size_t losers = 0;
    plain_each_inside(bar, count_loser, &losers);
    assert_true(sheet.entries < losers * 9 / 10);
}

static void change_an_entry(struct sheet *sheet) {
    struct board *entry = &sheet->entry[random_between(0, (unsigned)sheet->entries - 1)];
    struct board *other = &sheet->entry[random_between(0, (unsigned)sheet->entries - 1)];
    const struct board old = *entry;
    unsigned *length = &entry->length[random_between(0, sheet->rows - 1)];
    const unsigned way = random_between(0, 2);
    if (way == 0) {
        *length = (*length + random_between(1, MOST_SIDE)) % (MOST_SIDE + 1);
    } else if (way == 1) {
        *entry = *other;
        *other = old;
    } else {
        memmove(entry, entry + 1, (size_t)(sheet->entry + --sheet->entries - entry) * sizeof old);
    }
}

static void changed_entries_hold_only_if_they_still_prove_it(void **state) {
    static struct sheet sheet;
    static struct sheet changed;
    unsigned verdicts[2] = {};
    for (int i = 0; i < 60; i++) {
        random_sheet(*state, &sheet);
        assert_true(should_hold(&sheet) && sheet_holds(*state, &sheet));
        for (size_t j = 0; j < sheet.entries; j++) {
            changed = sheet;
            change_an_entry(&changed);
            const bool holds = sheet_holds(*state, &changed);
            assert_int_equal(holds, should_hold(&changed));
            verdicts[holds]++;
        }
    }
    assert_true(verdicts[false] > 500 && verdicts[true] > 20);
}

static void a_move_added_or_dropped_never_holds(void **state) {
    static struct sheet sheet;
    for (int i = 0; i < 200; i++) {
        random_sheet(*state, &sheet);
        const unsigned row = random_between(0, sheet.rows - 1);
        sheet.move[sheet.moves++] = (sprague_bite){row, random_between(0, sheet.board.length[row])};
        assert_false(sheet_holds(*state, &sheet));
        if (sheet.moves > 1) {
            sheet.moves -= 2;
            assert_false(sheet_holds(*state, &sheet));
        }
    }
}

/* Whatever is done to the bytes, a verdict that holds must be true of the position it names. */
static void damaged_files_never_prove_a_falsehood(void **state) {
    static const char bytes[] = "0123456789 \n\r-e\xFF";
    static struct sheet sheet;
    char *text = prove(*state, (struct board){{5, 5, 5, 3}}, false);
    const size_t size = strlen(text);
    for (size_t cut = 1; cut < size - 1; cut++)
        assert_false(verify(*state, text, cut).holds);
    for (int i = 0; i < 2000; i++) {
        char *copy = strdup(text);
        copy[random_between(0, (unsigned)size - 1)] = bytes[random_between(0, sizeof bytes - 1)];
        const sprague_verdict verdict = verify(*state, copy, size);
        if (verdict.holds) {
            sheet.board = (struct board){{}};
            char *line = strstr(copy, "rows") + strlen("rows");
            line[strcspn(line, "\n")] = '\0';
            read_lengths(line, &sheet.board, 0);
            assert_true_verdict(*state, verdict, sheet.board, false);
        }
        free(copy);
    }
    free(text);
}

static bool cancel(void *data, double fraction_done, double seconds) {
    return false;
}

/* A valid proof may repeat an entry, so this one could be checked for ever. */
static ssize_t read_endless_proof(void *started, char *buffer, size_t size) {
    const char *text =
        *(bool *)started ? "1 0\n" : "sprague chomp proof 1\nplay normal\nrows 2 2\n";
    *(bool *)started = true;
    return snprintf(buffer, size, "%s", text);
}

static sprague_status verify_endless_proof(sprague_solver *solver) {
    bool started = false;
    FILE *file = fopencookie(&started, "r", (cookie_io_functions_t){.read = read_endless_proof});
    sprague_verdict verdict;
    const sprague_status status = sprague_verify(solver, file, &verdict);
    assert_false(verdict.holds);
    fclose(file);
    return status;
}

static void the_checker_stops_when_it_is_told_to(void **state) {
    sprague_set_time_limit(*state, 0.001);
    assert_int_equal(verify_endless_proof(*state), SPRAGUE_LIMIT);
    sprague_set_time_limit(*state, 0);
    sprague_set_progress(*state, cancel, nullptr);
    assert_int_equal(verify_endless_proof(*state), SPRAGUE_CANCELLED);
}

int main() {
    const struct CMUnitTest tests[] = {
        SOLVER_TEST(written_proofs_hold_and_tell_the_truth),
        SOLVER_TEST(a_proof_leaves_out_losers_that_it_does_not_need),
        SOLVER_TEST(changed_entries_hold_only_if_they_still_prove_it),
        SOLVER_TEST(a_move_added_or_dropped_never_holds),
        SOLVER_TEST(damaged_files_never_prove_a_falsehood),
        SOLVER_TEST(the_checker_stops_when_it_is_told_to),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
