/* Chomp on the game interface. A position is one piece, and a move is its row and column. */
#include <inttypes.h>

#include "chomp/chomp.h"
#include "chomp/count.h"
#include "chomp/draw.h"
#include "chomp/notation.h"

static void close_rules(struct rules *rules) {
    struct chomp *chomp = chomp_of(rules);
    cache_clear(&chomp->outcomes);
    cache_clear(&chomp->values);
    release(chomp->bites.at);
    release(chomp->queries.at);
}

static sprague_status read_position(struct rules *rules, struct span text, word_array *pieces) {
    return shape_read(rules->job, text, pieces);
}

static void print(const struct rules *rules, struct pieces pieces, struct text *out) {
    shape_print(shape_of(pieces.first), out);
}

static void draw(const struct rules *rules, struct pieces pieces, struct marks marks,
                 struct text *out) {
    shape_draw(shape_of(pieces.first), marks, out);
}

static sprague_status moves(struct rules *rules, const uint64_t *piece, struct visitor *visitor) {
    const struct shape shape = shape_of(piece);
    uint64_t row = 1;
    for (size_t i = 0; i < shape.runs; i++)
        for (const uint64_t end = row + shape.run[i].rows; row < end; row++)
            for (uint64_t column = row == 1 ? 2 : 1; column <= shape.run[i].length; column++)
                TRY(offer(visitor, row, column));
    return SPRAGUE_OK;
}

static sprague_status play(struct rules *rules, const uint64_t *piece, struct move move,
                           word_array *after) {
    return shape_bite(rules->job, shape_of(piece), (sprague_bite){move.major, move.minor}, after);
}

static void describe(const struct rules *rules, const uint64_t *piece, size_t piece_index,
                     struct move move, sprague_move *shown, struct text *out) {
    shown->row = move.major;
    shown->column = move.minor;
    text_number(out, move.major);
    text_add(out, " ");
    text_number(out, move.minor);
}

static sprague_status read_move(struct rules *rules, struct pieces pieces, struct span text,
                                size_t *piece_index, struct move *move) {
    static const char *const fillers[] = {",", "(", ")", nullptr};
    uint64_t number[2] = {};
    size_t count = 0;
    TRY(scan_move_numbers(rules, text, fillers, number, COUNT_OF(number), &count));
    *piece_index = 0;
    *move = (struct move){.major = number[0], .minor = number[1]};
    return SPRAGUE_OK;
}

static sprague_status check_move(struct rules *rules, const uint64_t *piece, struct move move) {
    if (move.major == 0 || move.minor == 0)
        return BAD_INPUT(rules->job, "rows and columns count from 1");
    if (move.major == 1 && move.minor == 1)
        return BAD_INPUT(rules->job, "1 1 is the poison, which may not be bitten");
    if (move.minor > shape_row(shape_of(piece), move.major))
        return BAD_INPUT(rules->job, "there is no square at row %" PRIu64 ", column %" PRIu64,
                         move.major, move.minor);
    return SPRAGUE_OK;
}

static uint64_t length(const struct rules *rules, const uint64_t *piece) {
    return shape_squares(shape_of(piece)) - 1;
}

/* The last square of the top row goes alone. */
static sprague_status stall(struct rules *rules, const uint64_t *piece, struct visitor *visitor) {
    const struct shape shape = shape_of(piece);
    if (shape_squares(shape) == 1)
        return SPRAGUE_OK;
    return offer(visitor, shape_height(shape), shape.run[shape.runs - 1].length);
}

static sprague_status offer_bites_to(struct rules *rules, const uint64_t *piece, uint64_t value,
                                     bool misere, struct visitor *visitor) {
    struct chomp *chomp = chomp_of(rules);
    if (value == 0)
        TRY(chomp_winning_bites(chomp, shape_of(piece), misere));
    else
        TRY(chomp_bites_to(chomp, shape_of(piece), value));
    for (size_t i = 0; i < chomp->bites.count; i++)
        TRY(offer(visitor, chomp->bites.at[i].row, chomp->bites.at[i].column));
    return SPRAGUE_OK;
}

static sprague_status value(struct rules *rules, const uint64_t *piece, uint64_t *value) {
    return chomp_value(chomp_of(rules), shape_of(piece), false, value);
}

static sprague_status moves_to(struct rules *rules, const uint64_t *piece, uint64_t value,
                               struct visitor *visitor) {
    return offer_bites_to(rules, piece, value, false, visitor);
}

static sprague_status value_alone(struct rules *rules, const uint64_t *piece, bool misere,
                                  uint64_t *value) {
    return chomp_add_known(chomp_of(rules), shape_of(piece), misere,
                           chomp_value(chomp_of(rules), shape_of(piece), misere, value));
}

static sprague_status solve_alone(struct rules *rules, const uint64_t *piece, bool misere,
                                  struct visitor *visitor) {
    return chomp_add_known(chomp_of(rules), shape_of(piece), misere,
                           offer_bites_to(rules, piece, 0, misere, visitor));
}

const struct game chomp_game = {
    .about =
        {.name = "chomp",
         .rule =
             "Bite a square, and all above and to the right of it. The poison may not be bitten.",
         .example = "chomp 5x3",
         .move = "ROW COLUMN, like 2 3"},
    .rules_size = sizeof(struct chomp),
    .case_words = 2,
    .read = read_position,
    .print = print,
    .moves = moves,
    .play = play,
    .describe = describe,
    .read_move = read_move,
    .check_move = check_move,
    .length = length,
    .close = close_rules,
    .draw = draw,
    .count = chomp_count,
    .value = value,
    .moves_to = moves_to,
    .stall = stall,
    .value_alone = value_alone,
    .solve_alone = solve_alone,
};
