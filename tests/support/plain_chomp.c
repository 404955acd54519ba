#include "support/plain_chomp.h"

#include "support/support.h"

enum { MEMO_SLOTS = 1 << 22, MOST_SQUARES = 32 * 32 };

static struct memo {
    uint64_t key;
    unsigned value;
} memo[MEMO_SLOTS];

struct board plain_random_board(unsigned most_rows, unsigned most_columns) {
    struct board board = {{random_between(1, most_columns)}};
    const unsigned rows = random_between(1, most_rows);
    const unsigned steepness = random_between(0, most_columns);
    for (unsigned row = 1; row < rows; row++) {
        const unsigned step = random_between(0, 1) ? random_between(0, steepness) : 0;
        board.length[row] = board.length[row - 1] > step ? board.length[row - 1] - step : 1;
    }
    return board;
}

struct board plain_bite(struct board board, unsigned row, unsigned column) {
    for (; board.length[row] > column; row++)
        board.length[row] = column;
    return board;
}

/* The board's outline as bits: a one for each step down, and a zero for each step right. */
static uint64_t outline(const struct board *board) {
    uint64_t steps = 0;
    for (unsigned row = 0; board->length[row]; row++)
        steps = (steps << 1 | 1) << (board->length[row] - board->length[row + 1]);
    return steps;
}

static struct memo *slot_for(uint64_t key) {
    size_t slot = (key * 0x9E3779B97F4A7C15U) >> 42;
    while (memo[slot].key && memo[slot].key != key)
        slot = (slot + 1) % MEMO_SLOTS;
    return &memo[slot];
}

unsigned plain_value(struct board board, bool misere) {
    if (board.length[0] == 1 && board.length[1] == 0)
        return misere;
    const uint64_t key = outline(&board) | misere; /* an outline ends with a step right */
    if (slot_for(key)->key)
        return slot_for(key)->value;
    bool seen[MOST_SQUARES] = {false};
    for (unsigned row = 0; board.length[row]; row++)
        for (unsigned column = row == 0; column < board.length[row]; column++)
            seen[plain_value(plain_bite(board, row, column), misere)] = true;
    unsigned value = 0;
    while (seen[value])
        value++;
    *slot_for(key) = (struct memo){key, value};
    return value;
}

const char *plain_text(struct board board) {
    static char text[TEXT_SIZE];
    text[0] = '\0';
    for (unsigned row = 0; board.length[row]; row++)
        append(text, "%u/", board.length[row]);
    append(text, "0");
    return text;
}

const char *plain_moves(struct board board, bool misere) {
    static char text[TEXT_SIZE];
    text[0] = '\0';
    for (unsigned row = 0; board.length[row]; row++)
        for (unsigned column = row == 0; column < board.length[row]; column++)
            if (plain_value(plain_bite(board, row, column), misere) == 0)
                append(text, "%u %u;", row + 1, column + 1);
    return text;
}

static void fill_rows(const struct board *board, struct board inside, unsigned row,
                      void (*visit)(struct board, void *), void *data) {
    if (row > 0)
        visit(inside, data);
    while (++inside.length[row] <= board->length[row] &&
           (row == 0 || inside.length[row] <= inside.length[row - 1]))
        fill_rows(board, inside, row + 1, visit, data);
}

void plain_each_inside(struct board board, void (*visit)(struct board inside, void *data),
                       void *data) {
    fill_rows(&board, (struct board){{}}, 0, visit, data);
}
