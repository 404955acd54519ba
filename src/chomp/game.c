/* Chomp on the game interface. A position is one piece, and a move is its row and column. */
#include "chomp/chomp.h"
#include "chomp/draw.h"
#include "chomp/notation.h"

static void close_rules(struct rules *rules) {
    struct chomp *chomp = chomp_of(rules);
    cache_clear(&chomp->outcomes);
    cache_clear(&chomp->values);
    release(chomp->bites.at);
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

static void describe(const struct rules *rules, const uint64_t *piece, size_t piece_index,
                     struct move move, sprague_move *shown, struct text *out) {
    shown->row = move.major;
    shown->column = move.minor;
    text_number(out, move.major);
    text_add(out, " ");
    text_number(out, move.minor);
}

static sprague_status play(struct rules *rules, const uint64_t *piece, struct move move,
                           word_array *after) {
    return shape_bite(rules->job, shape_of(piece), (sprague_bite){move.major, move.minor}, after);
}

/* The last square of the top row goes alone. */
static sprague_status stall(struct rules *rules, const uint64_t *piece, struct visitor *visitor) {
    const struct shape shape = shape_of(piece);
    if (shape_squares(shape) == 1)
        return SPRAGUE_OK;
    return offer(visitor, shape_height(shape), shape.run[shape.runs - 1].length);
}

static sprague_status offer_bites(const struct chomp *chomp, struct visitor *visitor) {
    for (size_t i = 0; i < chomp->bites.count; i++)
        TRY(offer(visitor, chomp->bites.at[i].row, chomp->bites.at[i].column));
    return SPRAGUE_OK;
}

static sprague_status value_alone(struct rules *rules, struct pieces pieces, bool misere,
                                  uint64_t *value) {
    return chomp_value(chomp_of(rules), shape_of(pieces.first), misere, value);
}

static sprague_status solve_alone(struct rules *rules, struct pieces pieces, bool misere,
                                  struct visitor *visitor) {
    TRY(chomp_winning_bites(chomp_of(rules), shape_of(pieces.first), misere));
    return offer_bites(chomp_of(rules), visitor);
}

const struct game chomp_game = {
    .about =
        {.name = "chomp",
         .rule =
             "Bite a square and all above and right of it. The poison at 1 1 may not be bitten.",
         .example = "chomp 5x3"},
    .rules_size = sizeof(struct chomp),
    .close = close_rules,
    .read = read_position,
    .print = print,
    .draw = draw,
    .describe = describe,
    .play = play,
    .stall = stall,
    .value_alone = value_alone,
    .solve_alone = solve_alone,
};
