/* The checker keeps one bit for each position inside the board, and sets it only when the player
 * to move there is known to win. Each entry of a proof is a position, and takes two steps:
 *
 *   1. Every bite from it must lead to a known win. So the entry is lost.
 *   2. Every position with a bite that leads to it becomes a known win.
 *
 * Then each winning first move must lead to a lost position, and each other one to a known win.
 * Rows count from 0, at the poison. A bite leaves `keep` squares in its row and in those above. */
#include "checker.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { LINE_SIZE = 16 * PROOF_MOST_ROWS, STEPS_BETWEEN_POLLS = 1 << 14 };

struct check {
    FILE *file;
    struct proof_host host;
    struct proof_claim *claim;
    uint64_t steps;

    char line[LINE_SIZE];
    unsigned long long line_number;
    uint32_t field[PROOF_MOST_ROWS], fields; /* the numbers on that line */

    uint32_t length[PROOF_MOST_ROWS]; /* the position in hand */
    uint64_t number;                  /* and its number */

    uint64_t *shorter[PROOF_MOST_ROWS], positions; /* see number_positions */
    uint64_t *won;
};

[[gnu::format(printf, 2, 3)]] static bool reject(struct check *check, const char *why, ...) {
    char *flaw = check->claim->flaw;
    const size_t used = (size_t)sprintf(flaw, "line %llu: ", check->line_number);
    va_list arguments;
    va_start(arguments, why);
    vsnprintf(flaw + used, sizeof check->claim->flaw - used, why, arguments);
    va_end(arguments);
    return false;
}

static bool go_on(struct check *check, uint64_t steps) {
    if ((check->steps += steps) < STEPS_BETWEEN_POLLS)
        return true;
    check->steps = 0;
    return check->host.go_on(check->host.data,
                             (double)check->number / ((double)check->positions + 1));
}

static uint32_t least(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}

/* ---- A bit for each position ---- */

/* Numbers the positions in dictionary order. shorter[row][n] counts the ways to fill that row and
 * those above with fewer than n squares in the row, and a position's number is the sum of
 * shorter[row][length[row]]. A count that overflows stays at a size that no host can give. */
static bool number_positions(struct check *check) {
    const struct proof_claim *board = check->claim;
    for (uint32_t row = board->rows; row-- > 0;) {
        uint64_t *shorter =
            check->host.allocate(check->host.data, board->length[row] + 2, sizeof *shorter);
        if (!(check->shorter[row] = shorter))
            return false;
        for (uint32_t n = 0; n <= board->length[row]; n++) {
            const uint64_t above =
                row + 1 < board->rows
                    ? check->shorter[row + 1][least(n, board->length[row + 1]) + 1]
                    : 1;
            shorter[n + 1] = above > UINT64_MAX - shorter[n] ? UINT64_MAX : shorter[n] + above;
        }
        check->positions = shorter[board->length[row] + 1];
    }
    check->won =
        check->host.allocate(check->host.data, check->positions / 64 + 1, sizeof(uint64_t));
    return check->won != nullptr;
}

static bool is_won(const struct check *check, uint64_t number) {
    return check->won[number / 64] >> number % 64 & 1;
}

static void set_won(struct check *check, uint64_t number) {
    check->won[number / 64] |= UINT64_C(1) << number % 64;
}

/* Numbers the position in hand, if it is one. */
static bool take_position(struct check *check) {
    check->number = 0;
    for (uint32_t row = 0; row < check->claim->rows; row++) {
        const uint32_t length = check->length[row];
        if (length > check->claim->length[row] || (row > 0 && length > check->length[row - 1]))
            return reject(check, "this is not a position inside the board");
        check->number += check->shorter[row][length];
    }
    return true;
}

/* ---- The rules ---- */

/* Whether every bite from the position in hand, but those in `except`, leads to a known win. */
static bool bites_lose(struct check *check, const uint32_t *except, const char *where) {
    const uint32_t *length = check->length;
    const bool turned = check->claim->turned;
    uint32_t height = check->claim->rows;
    uint64_t bites = 0;
    for (uint32_t keep = 0; keep < length[0]; keep++, bites += height) {
        while (length[height - 1] <= keep)
            height--;
        /* Down a column, each bite cuts one more row than the last. */
        uint64_t after = check->number;
        for (uint32_t row = height; row-- > 0;) {
            after -= check->shorter[row][length[row]] - check->shorter[row][keep];
            if (!is_won(check, after) && !(except && except[row] == keep + 1))
                return reject(check, "no earlier entry answers the bite %u %u %s",
                              (turned ? keep : row) + 1, (turned ? row : keep) + 1, where);
        }
    }
    return go_on(check, bites);
}

static bool is_lost(struct check *check, const char *where) {
    if (!take_position(check))
        return false;
    if (is_won(check, check->number))
        return reject(check, "the player to move wins %s", where);
    return bites_lose(check, nullptr, where);
}

/* Undoes a bite in every way, and marks the results as won. The row grows to any length up to
 * `most`; and if it did, so may the row above, if the same bite could have cut it. */
static bool unbite(struct check *check, uint32_t row, uint32_t most, uint64_t number) {
    const uint32_t keep = check->length[row];
    const bool cut_above = row + 1 < check->claim->rows && check->length[row + 1] == keep;
    const uint64_t *shorter = check->shorter[row];
    most = least(most, check->claim->length[row]);
    for (uint32_t length = keep + 1; length <= most; length++) {
        const uint64_t grown = number - shorter[keep] + shorter[length];
        set_won(check, grown);
        if (cut_above && !unbite(check, row + 1, length, grown))
            return false;
    }
    return go_on(check, most - keep + 1);
}

static bool check_entry(struct check *check) {
    if (!is_lost(check, "in this entry"))
        return false;
    for (uint32_t row = 0; row < check->claim->rows; row++)
        if (!unbite(check, row, row > 0 ? check->length[row - 1] : UINT32_MAX, check->number))
            return false;
    return true;
}

static bool check_first_moves(struct check *check) {
    const struct proof_claim *board = check->claim;
    for (uint32_t bitten = 0; bitten < board->rows; bitten++) {
        const uint32_t column = board->winning_column[bitten];
        if (column == 0)
            continue;
        for (uint32_t row = 0; row < board->rows; row++)
            check->length[row] = least(board->length[row], row < bitten ? UINT32_MAX : column - 1);
        if (!is_lost(check, "after a move that is said to win"))
            return false;
    }
    memcpy(check->length, board->length, board->rows * sizeof *board->length);
    return take_position(check) && bites_lose(check, board->winning_column, "as a first move");
}

/* ---- The file ---- */

/* Reads the next line that is not blank, and drops the white space at its end. */
static bool next_line(struct check *check) {
    for (size_t size = 0; size == 0;) {
        check->line_number++;
        if (!fgets(check->line, LINE_SIZE, check->file))
            return reject(check, "the file stops before the line 'end'");
        size = strlen(check->line);
        if (!feof(check->file) && (size == 0 || check->line[size - 1] != '\n'))
            return reject(check,
                          "this is too long, or is not ASCII text with LF or CRLF line ends");
        if (!go_on(check, size))
            return false;
        while (size > 0 && isspace((unsigned char)check->line[size - 1]))
            check->line[--size] = '\0';
    }
    return true;
}

static bool line_is(const struct check *check, const char *text) {
    return strcmp(check->line, text) == 0;
}

/* Whether the line is this word and then one or more numbers, which are left in `field`. */
static bool line_lists(struct check *check, const char *word) {
    if (strncmp(check->line, word, strlen(word)) != 0)
        return false;
    char *rest = check->line + strlen(word);
    for (check->fields = 0; *rest; check->fields++) {
        rest += strspn(rest, " \t");
        if (!isdigit((unsigned char)*rest) || check->fields == PROOF_MOST_ROWS)
            return false;
        const unsigned long number = strtoul(rest, &rest, 10);
        if (number > PROOF_MOST_SQUARES)
            return false;
        check->field[check->fields] = (uint32_t)number;
    }
    return check->fields > 0;
}

static bool read_rules(struct check *check) {
    if (!next_line(check))
        return false;
    if (!line_is(check, "sprague chomp proof 1") &&
        !line_is(check, "\xEF\xBB\xBFsprague chomp proof 1"))
        return reject(check, "expected 'sprague chomp proof 1', the one version that is known "
                             "here, in ASCII text with LF or CRLF line ends");
    if (!next_line(check))
        return false;
    check->claim->misere = line_is(check, "play misere");
    return check->claim->misere || line_is(check, "play normal") ||
           reject(check, "expected 'play normal' or 'play misere'");
}

static bool read_board(struct check *check) {
    struct proof_claim *board = check->claim;
    if (!next_line(check))
        return false;
    board->turned = line_lists(check, "columns");
    if (!board->turned && !line_lists(check, "rows"))
        return reject(check, "expected 'rows' or 'columns', and up to 2^14 lengths of up to 2^24");
    for (uint32_t row = 0, squares = 0; row < check->fields; row++) {
        const uint32_t length = board->length[board->rows++] = check->field[row];
        if (length == 0 || (row > 0 && length > board->length[row - 1]))
            return reject(check, "lengths must be positive, and never increase");
        if ((squares += length) > PROOF_MOST_SQUARES)
            return reject(check, "a board may have at most 2^24 squares");
    }
    return true;
}

/* Leaves the line after the winning moves in hand. */
static bool read_moves(struct check *check) {
    struct proof_claim *board = check->claim;
    while (next_line(check)) {
        if (!line_lists(check, "wins") || check->fields != 2)
            return true;
        const uint32_t row = check->field[board->turned];
        const uint32_t column = check->field[!board->turned];
        if (row == 0 || row > board->rows || column == 0 || column > board->length[row - 1])
            return reject(check, "the board has no such square");
        if (board->winning_column[row - 1])
            return reject(check, "two bites in line cannot both win, as one answers the other");
        board->winning_column[row - 1] = column;
    }
    return false;
}

/* An entry gives the lengths of its top rows. The rest are as in the entry before, or else 0. */
static bool check_entries(struct check *check) {
    const uint32_t rows = check->claim->rows;
    /* To bite the poison is to lose. In misère play, so is it to leave the poison alone. */
    set_won(check, 0);
    if (check->claim->misere)
        set_won(check, check->shorter[0][1]);
    while (!line_is(check, "end")) {
        if (!line_lists(check, "") || check->fields > rows)
            return reject(check, "expected from 1 to %u lengths, or 'end'", rows);
        memcpy(check->length + rows - check->fields, check->field,
               check->fields * sizeof *check->field);
        if (!check_entry(check) || !next_line(check))
            return false;
    }
    return true;
}

/* A second proof in the same file must not pass for a checked one. */
static bool nothing_follows(struct check *check) {
    for (int c; (c = getc(check->file)) != EOF;) {
        if (!isspace(c))
            return reject(check, "the file goes on after 'end'");
        if (!go_on(check, 1))
            return false;
    }
    return true;
}

bool proof_holds(FILE *file, struct proof_host host, struct proof_claim *claim) {
    struct check *check = host.allocate(host.data, 1, sizeof *check);
    if (!check)
        return false;
    check->file = file;
    check->host = host;
    check->claim = claim;
    const bool holds = read_rules(check) && read_board(check) && read_moves(check) &&
                       number_positions(check) && check_entries(check) &&
                       check_first_moves(check) && nothing_follows(check);
    for (uint32_t row = 0; row < claim->rows; row++)
        host.release(check->shorter[row]);
    host.release(check->won);
    host.release(check);
    return holds;
}
