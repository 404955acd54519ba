/* The queries that lay out Chomp and Nim as boards: rows of cells, where a cell is a move. */
#include <stdio.h>

#include "module.h"
#include "reply.h"

/* The most rows, and the most cells in one. */
enum { SIDE = 31 };

TO_SCRIPT("chompBoard") sprague_status query_chomp_board(const char *text);
TO_SCRIPT("nimBoard") sprague_status query_nim_board(const char *text);

struct board_kind {
    sprague_status (*row_length)(sprague_solver *solver, const sprague_position *position,
                                 uint64_t row, uint64_t *length);

    /* A Nim move counts from the row's end, and a heap stays on the board when it is empty. */
    bool is_nim;
};

struct rows {
    unsigned count, length[SIDE];
    bool fit;
};

static sprague_status measure(const struct board_kind *kind, const sprague_position *position,
                              struct rows *rows) {
    *rows = (struct rows){.fit = true};
    for (unsigned row = 1; rows->fit; row++) {
        uint64_t length = 0;
        TRY(kind->row_length(solver, position, row, &length));
        if (kind->is_nim ? row > sprague_heap_count(position) : length == 0)
            break;
        rows->fit = row <= SIDE && length <= SIDE;
        if (rows->fit)
            rows->length[rows->count++] = (unsigned)length;
    }
    return SPRAGUE_OK;
}

static sprague_status reply_layout(const sprague_position *position, const void *kind) {
    struct rows rows;
    uint64_t nim_sum = 0;
    TRY(measure(kind, position, &rows));
    reply_list("rows");
    for (unsigned i = 0; i < rows.count; i++) {
        reply_number("", rows.length[i]);
        nim_sum = sprague_nim_sum(nim_sum, rows.length[i]);
    }
    reply_end();
    reply_number("xor", (double)nim_sum);
    return reply_position(position, "position");
}

/* A cell that is no legal move, as the poison is not, is left out. */
static sprague_status reply_cell(const struct board_kind *kind, const sprague_position *position,
                                 unsigned row, unsigned column, unsigned length) {
    char typed[32];
    sprague_move move;
    snprintf(typed, sizeof typed, "%u %u", row, kind->is_nim ? length - column + 1 : column);
    const sprague_status status = sprague_parse_move(solver, position, typed, &move);
    if (status != SPRAGUE_OK)
        return status == SPRAGUE_BAD_INPUT ? SPRAGUE_OK : status;
    reply_object("");
    reply_number("row", row);
    reply_number("column", column);
    reply_number("take", (double)move.take);
    reply_object("after");
    TRY(with_after(position, &move, reply_layout, kind));
    reply_end();
    reply_end();
    return SPRAGUE_OK;
}

static sprague_status reply_board(const sprague_position *position, const void *kind) {
    struct rows rows;
    TRY(measure(kind, position, &rows));
    reply_flag("fits", rows.fit);
    reply_number("side", SIDE);
    if (!rows.fit)
        return SPRAGUE_OK;
    reply_list("cells");
    for (unsigned i = 0; i < rows.count; i++)
        for (unsigned column = 1; column <= rows.length[i]; column++)
            TRY(reply_cell(kind, position, i + 1, column, rows.length[i]));
    reply_end();
    return reply_layout(position, kind);
}

sprague_status query_chomp_board(const char *text) {
    return with_position(text, reply_board, &(struct board_kind){sprague_chomp_row, false});
}

sprague_status query_nim_board(const char *text) {
    return with_position(text, reply_board, &(struct board_kind){sprague_nim_heap, true});
}
