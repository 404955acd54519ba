/* A user's piece keeps its size, so that cells keep their names:
 *
 *   | 0 | rows | columns | the lines of board.h ... |
 *
 * Its lines are its rows, or its columns if a row would not fit a word. A search's piece is only
 * lines, and its first is never 0. A move is the domino's first row and column, from 0, with an
 * `extra` of 1 if it stands upright. */
#include "games/cram.h"

#include <inttypes.h>
#include <string.h>

#include "base/numbers.h"
#include "games/board.h"

enum { MARK = 1, ROWS, COLUMNS, LINES };

static const char SYMBOLS[] = ".oO#/|";

static struct board board_of(const uint64_t *piece) {
    const size_t first = piece[MARK] == 0 ? LINES : 1;
    return (struct board){piece + first, piece_size(piece) + 1 - first};
}

static uint64_t cell_bit(const uint64_t *piece, uint64_t row, uint64_t column) {
    return piece[COLUMNS] > BOARD_WIDTH ? 64 * column + row : 64 * row + column;
}

static bool is_free(const uint64_t *piece, uint64_t row, uint64_t column) {
    return row < piece[ROWS] && column < piece[COLUMNS] &&
           get_bit(piece + LINES, cell_bit(piece, row, column));
}

static void flip_cell(uint64_t *piece, uint64_t row, uint64_t column) {
    const uint64_t bit = cell_bit(piece, row, column);
    piece[LINES + bit / 64] ^= UINT64_C(1) << bit % 64;
}

static bool fits(const uint64_t *piece, struct move move) {
    return move.extra <= 1 && is_free(piece, move.major, move.minor) &&
           is_free(piece, move.major + move.extra, move.minor + !move.extra);
}

/* ---- Notation ---- */

/* Appends a board with no free cell. */
static sprague_status add_board(struct job *job, word_array *pieces, uint64_t rows,
                                uint64_t columns, uint64_t **piece) {
    if (rows == 0 || columns == 0)
        return BAD_INPUT(job, "a side of 0 leaves no board");
    if (min_u64(rows, columns) > BOARD_WIDTH || max_u64(rows, columns) > BOARD_LINES)
        return FAIL(job, SPRAGUE_LIMIT, "a board may be at most 64 by 256");
    const size_t words = to_size(LINES + (columns > BOARD_WIDTH ? columns : rows));
    TRY(RESERVE(job, pieces, words));
    *piece = memset(pieces->at + pieces->count, 0, words * sizeof **piece);
    pieces->count += words;
    (*piece)[0] = words - 1;
    (*piece)[ROWS] = rows;
    (*piece)[COLUMNS] = columns;
    return SPRAGUE_OK;
}

static sprague_status read_rectangle(struct job *job, struct span text, word_array *pieces) {
    uint64_t rows = 0;
    uint64_t columns = 0;
    uint64_t *piece = nullptr;
    TRY(scan_number(job, &text, &rows));
    scan_times(&text);
    TRY(scan_number(job, &text, &columns));
    TRY(scan_end(job, text));
    TRY(add_board(job, pieces, rows, columns, &piece));
    for (uint64_t cell = 0; cell < rows * columns; cell++)
        flip_cell(piece, cell / columns, cell % columns);
    return SPRAGUE_OK;
}

static bool ends_row(char c) {
    return c == '/' || c == '|';
}

static sprague_status read_cells(struct job *job, struct span word, word_array *pieces) {
    size_t columns = 0;
    while (columns < span_length(word) && !ends_row(word.at[columns]))
        columns++;
    const size_t stride = columns + 1;
    for (size_t i = 0; i <= span_length(word); i++) {
        if (i < span_length(word) && !strchr(SYMBOLS, word.at[i]))
            return BAD_INPUT(job, "'%.*s' is not a board", QUOTED(word));
        if ((i == span_length(word) || ends_row(word.at[i])) != (i % stride == columns))
            return BAD_INPUT(job, "the rows of '%.*s' differ in length", QUOTED(word));
    }
    uint64_t *piece = nullptr;
    TRY(add_board(job, pieces, (span_length(word) + 1) / stride, columns, &piece));
    for (size_t i = 0; i < span_length(word); i++)
        if (word.at[i] == '.')
            flip_cell(piece, i / stride, i % stride);
    return SPRAGUE_OK;
}

static sprague_status scan_board(struct job *job, struct span text, word_array *pieces) {
    if (!scan_more(&text))
        return BAD_INPUT(job, "the board is missing");
    if (is_digit(*text.at))
        return read_rectangle(job, text, pieces);
    TRY(read_cells(job, scan_word(&text), pieces));
    return scan_end(job, text);
}

static sprague_status read_position(struct rules *rules, struct span text, word_array *pieces) {
    const sprague_status status = scan_board(rules->job, text, pieces);
    if (status == SPRAGUE_BAD_INPUT)
        job_explain(rules->job, "; write one like 4x5, or like ..o/.../... with o a blocked cell");
    return status;
}

static void print(const struct rules *rules, struct pieces pieces, struct text *out) {
    const uint64_t *piece = pieces.first;
    if (piece[MARK] != 0) {
        text_format(out, "a region of %" PRIu64 " cells", board_cells(board_of(piece)));
    } else if (board_cells(board_of(piece)) == piece[ROWS] * piece[COLUMNS]) {
        text_format(out, "%" PRIu64 "x%" PRIu64, piece[ROWS], piece[COLUMNS]);
    } else {
        for (uint64_t row = 0; row < piece[ROWS]; row++) {
            text_add(out, row ? "/" : "");
            for (uint64_t column = 0; column < piece[COLUMNS]; column++)
                text_add(out, is_free(piece, row, column) ? "." : "o");
        }
    }
}

static void draw(const struct rules *rules, struct pieces pieces, struct marks marks,
                 struct text *out) {
    enum { MOST_ROWS = 60, MOST_COLUMNS = 25 };
    const uint64_t *piece = pieces.first;
    if (piece[ROWS] > MOST_ROWS || piece[COLUMNS] > MOST_COLUMNS)
        return;
    text_add(out, "  ");
    for (uint64_t column = 0; column < piece[COLUMNS]; column++)
        text_format(out, "%3" PRIu64, column + 1);
    const uint64_t *key = marks.count ? marks.winning->key : nullptr;
    for (uint64_t row = 0; row < piece[ROWS]; row++) {
        text_format(out, "\n%2" PRIu64, row + 1);
        for (uint64_t column = 0; column < piece[COLUMNS]; column++) {
            const bool marked = key && row - key[1] <= key[3] && column - key[2] <= !key[3];
            text_add(out, "  ");
            if (marked)
                text_coloured(out, "*", marks.colour ? GREEN : PLAIN);
            else
                text_add(out, is_free(piece, row, column) ? "." : "o");
        }
    }
    text_add(out, key ? "\n* marks the first winning domino.\n" : "\n");
}

static void describe(const struct rules *rules, const uint64_t *piece, size_t piece_index,
                     struct move move, sprague_move *shown, struct text *out) {
    text_format(out, "%" PRIu64 ",%" PRIu64 " %" PRIu64 ",%" PRIu64, move.major + 1, move.minor + 1,
                move.major + move.extra + 1, move.minor + !move.extra + 1);
}

static sprague_status read_move(struct rules *rules, struct pieces pieces, struct span text,
                                size_t *piece_index, struct move *move) {
    static const char *const fillers[] = {",", "(", ")", nullptr};
    uint64_t number[4] = {};
    size_t count = 0;
    TRY(scan_move_numbers(rules, text, fillers, number, COUNT_OF(number), &count));
    const uint64_t row = min_u64(number[0], number[2]);
    const uint64_t column = min_u64(number[1], number[3]);
    const uint64_t down = max_u64(number[0], number[2]) - row;
    if (count < COUNT_OF(number) || down + (max_u64(number[1], number[3]) - column) != 1)
        return BAD_INPUT(rules->job, "a domino covers two adjacent cells; type %s",
                         rules->game->about.move);
    *piece_index = 0;
    *move = (struct move){row - 1, column - 1, down};
    return SPRAGUE_OK;
}

/* ---- Moves ---- */

static sprague_status moves(struct rules *rules, const uint64_t *piece, struct visitor *visitor) {
    for (struct move move = {}; move.major < piece[ROWS]; move.major++)
        for (move.minor = 0; move.minor < piece[COLUMNS]; move.minor++)
            for (move.extra = 0; move.extra <= 1; move.extra++)
                if (fits(piece, move))
                    TRY(visitor->visit(visitor, move));
    return SPRAGUE_OK;
}

static sprague_status check_move(struct rules *rules, const uint64_t *piece, struct move move) {
    return fits(piece, move) ? SPRAGUE_OK : BAD_INPUT(rules->job, "those cells are not both free");
}

static sprague_status play(struct rules *rules, const uint64_t *piece, struct move move,
                           word_array *after) {
    const size_t start = after->count;
    TRY(words_append(rules->job, after, piece, piece_size(piece) + 1));
    flip_cell(after->at + start, move.major, move.minor);
    flip_cell(after->at + start, move.major + move.extra, move.minor + !move.extra);
    return SPRAGUE_OK;
}

static uint64_t length(const struct rules *rules, const uint64_t *piece) {
    return board_cells(board_of(piece));
}

static sprague_status add_options(struct rules *rules, const uint64_t *piece,
                                  struct options *options) {
    return board_add_options(options, board_of(piece));
}

static sprague_status add_parts(struct rules *rules, const uint64_t *piece,
                                struct options *options) {
    return board_add_parts(options, board_of(piece));
}

const struct game cram_game = {
    .about = {.name = "cram",
              .rule = "Cover two adjacent free cells with a domino.",
              .example = "cram 4x5",
              .move = "two cells as ROW,COLUMN from the top left, like 1,1 1,2"},
    .rules_size = sizeof(struct rules),
    .case_words = 2,
    .symbols = SYMBOLS,
    .read = read_position,
    .print = print,
    .moves = moves,
    .play = play,
    .describe = describe,
    .read_move = read_move,
    .check_move = check_move,
    .length = length,
    .draw = draw,
    .options = add_options,
    .parts = add_parts,
};
