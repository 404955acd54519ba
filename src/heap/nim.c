#include "heap/nim.h"

#include <inttypes.h>

#include "base/bits.h"
#include "heap/heaps.h"
#include "theory/count.h"

static sprague_status moves(struct rules *rules, const uint64_t *piece, struct visitor *visitor) {
    for (uint64_t take = 1; take <= heap_of(piece); take++)
        TRY(offer(visitor, take, 0));
    return SPRAGUE_OK;
}

static sprague_status check_move(struct rules *rules, const uint64_t *piece, struct move move) {
    if (move.minor || move.extra)
        return BAD_INPUT(rules->job, "in Nim a heap is never split");
    if (move.major == 0)
        return BAD_INPUT(rules->job, "a move takes at least 1");
    return heap_check_size(rules->job, heap_of(piece), move);
}

static sprague_status value(struct rules *rules, const uint64_t *piece, uint64_t *value) {
    *value = heap_of(piece);
    return SPRAGUE_OK;
}

static sprague_status moves_to(struct rules *rules, const uint64_t *piece, uint64_t value,
                               struct visitor *visitor) {
    return value < heap_of(piece) ? offer(visitor, heap_of(piece) - value, 0) : SPRAGUE_OK;
}

static sprague_status stall(struct rules *rules, const uint64_t *piece, struct visitor *visitor) {
    return heap_of(piece) > 0 ? offer(visitor, 1, 0) : SPRAGUE_OK;
}

static sprague_status count(const uint64_t *piece, struct tally *tally) {
    return tally_multiply_word(tally, heap_of(piece) + 1);
}

/* The working: heaps in binary, with the ones in the xor's columns picked out. */
struct working {
    unsigned width;
    uint64_t sum;
    bool colour;
};

static void draw_binary(struct working working, uint64_t number, struct text *out) {
    for (unsigned bit = working.width; bit-- > 0;) {
        const bool one = number >> bit & 1;
        text_coloured(out, one ? "1" : "0",
                      working.colour && one && (working.sum >> bit & 1) ? GREEN : PLAIN);
    }
    text_format(out, " = %" PRIu64, number);
}

static void draw_clearing_move(struct working working, struct pieces pieces,
                               const sprague_move *move, struct text *out) {
    const uint64_t before = heap_of(piece_at(pieces, move->heap - 1));
    const uint64_t after = before - move->take;
    working.colour = false;
    text_format(out, "Cutting heap %zu to ", move->heap);
    draw_binary(working, after, out);
    if (working.sum == (before ^ after))
        text_add(out, " clears the xor.\n");
    else
        text_add(out, " leaves only an odd number of ones, which loses in misère play.\n");
}

static void draw(const struct rules *rules, struct pieces pieces, struct marks marks,
                 struct text *out) {
    if (!marks.solved) {
        heaps_draw(rules, pieces, marks, out);
        return;
    }
    struct working working = {.colour = marks.colour};
    uint64_t all_bits = 1;
    FOR_EACH_PIECE (piece, pieces) {
        working.sum ^= heap_of(piece);
        all_bits |= heap_of(piece);
    }
    working.width = bit_width(all_bits);
    const size_t heaps = piece_count(pieces);
    for (size_t i = 0; heaps <= MOST_HEAPS_DRAWN && i < heaps; i++) {
        text_format(out, "heap %2zu: ", i + 1);
        draw_binary(working, heap_of(piece_at(pieces, i)), out);
        text_add(out, "\n");
    }
    text_add(out, "    xor: ");
    draw_binary(working, working.sum, out);
    text_add(out, "\n");
    if (marks.alone && marks.count > 0)
        draw_clearing_move(working, pieces, marks.winning, out);
    else if (marks.alone && marks.misere && all_bits == 1)
        text_add(out, "No heap is over 1, so in misère play an odd number of them loses.\n");
}

const struct game nim_game = {
    .about = {.name = "nim",
              .rule = "Take any number from one heap.",
              .example = "nim 3 4 5",
              .move = "HEAP TAKE, like 1 2"},
    .rules_size = sizeof(struct rules),
    .read = heaps_read,
    .print = heaps_print,
    .moves = moves,
    .play = heap_play,
    .describe = heap_describe,
    .read_move = heap_read_move,
    .check_move = check_move,
    .length = heap_length,
    .draw = draw,
    .count = count,
    .value = value,
    .moves_to = moves_to,
    .stall = stall,
    .is_nim = true,
};
