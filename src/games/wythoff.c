#include "games/wythoff.h"

#include <inttypes.h>
#include <string.h>

#include "base/numbers.h"
#include "games/golden.h"
#include "games/wythoff_table.h"
#include "heap/heaps.h"

enum { FIRST = 1, SECOND = 2, BOTH = FIRST | SECOND };

struct wythoff {
    struct rules rules;
    struct wythoff_table table[2]; /* in normal and misère play */
};

struct pair {
    uint64_t first, second;
};

static struct pair after(const uint64_t *piece, struct move move) {
    return (struct pair){piece[1] - (move.major & FIRST ? move.minor : 0),
                         piece[2] - (move.major & SECOND ? move.minor : 0)};
}

static uint64_t most_taken(const uint64_t *piece, uint64_t heaps) {
    return heaps == BOTH ? min_u64(piece[1], piece[2]) : piece[heaps];
}

static void close_rules(struct rules *rules) {
    release(((struct wythoff *)rules)->table[false].value);
    release(((struct wythoff *)rules)->table[true].value);
}

static sprague_status read_position(struct rules *rules, struct span text, word_array *pieces) {
    const size_t start = pieces->count;
    sprague_status status = heaps_read_as_one(rules, text, pieces);
    if (status == SPRAGUE_OK && pieces->at[start] != 2)
        status = BAD_INPUT(rules->job, "Wythoff's game has two heaps");
    if (status == SPRAGUE_BAD_INPUT)
        job_explain(rules->job, "; write them like 'wythoff 3 5'");
    return status;
}

static void print(const struct rules *rules, struct pieces pieces, struct text *out) {
    text_format(out, "%" PRIu64 " %" PRIu64, pieces.first[1], pieces.first[2]);
}

static void draw(const struct rules *rules, struct pieces pieces, struct marks marks,
                 struct text *out) {
    const uint64_t heaps[] = {1, pieces.first[1], 1, pieces.first[2]};
    heaps_draw(rules, (struct pieces){heaps, heaps + COUNT_OF(heaps)}, marks, out);
}

static sprague_status moves(struct rules *rules, const uint64_t *piece, struct visitor *visitor) {
    for (uint64_t heaps = FIRST; heaps <= BOTH; heaps++)
        for (uint64_t take = 1; take <= most_taken(piece, heaps); take++)
            TRY(offer(visitor, heaps, take));
    return SPRAGUE_OK;
}

static sprague_status play(struct rules *rules, const uint64_t *piece, struct move move,
                           word_array *pieces) {
    const struct pair left = after(piece, move);
    return words_append(rules->job, pieces, (const uint64_t[]){2, left.first, left.second}, 3);
}

static void describe(const struct rules *rules, const uint64_t *piece, size_t piece_index,
                     struct move move, sprague_move *shown, struct text *out) {
    const struct pair left = after(piece, move);
    shown->take = move.minor;
    if (move.major == BOTH) {
        text_format(out,
                    "both: take %" PRIu64 " (%" PRIu64 " %" PRIu64 " -> %" PRIu64 " %" PRIu64 ")",
                    move.minor, piece[1], piece[2], left.first, left.second);
        return;
    }
    heap_describe(rules, (const uint64_t[]){1, piece[move.major]}, to_size(move.major - 1),
                  (struct move){.major = move.minor}, shown, out);
}

/* What follows a bracket only repeats the move. */
static sprague_status read_move(struct rules *rules, struct pieces pieces, struct span text,
                                size_t *piece_index, struct move *move) {
    static const char *const fillers[] = {"heap", "take", ":", ",", nullptr};
    const char *bracket = memchr(text.at, '(', span_length(text));
    text.end = bracket ? bracket : text.end;
    scan_more(&text);
    const bool both = scan_literal(&text, "both");
    uint64_t number[2] = {BOTH};
    size_t count = 0;
    TRY(scan_move_numbers(rules, text, fillers, number + both, 2U - both, &count));
    if (!both && number[0] != FIRST && number[0] != SECOND)
        return BAD_INPUT(rules->job, "the heaps are 1, 2 and both");
    *piece_index = 0;
    *move = (struct move){.major = number[0], .minor = number[1]};
    return SPRAGUE_OK;
}

static sprague_status check_move(struct rules *rules, const uint64_t *piece, struct move move) {
    if (move.major < FIRST || move.major > BOTH || move.minor == 0)
        return BAD_INPUT(rules->job, "a move takes at least 1");
    if (move.minor > most_taken(piece, move.major))
        return BAD_INPUT(rules->job, "at most %" PRIu64 " can be taken there",
                         most_taken(piece, move.major));
    return SPRAGUE_OK;
}

static uint64_t length(const struct rules *rules, const uint64_t *piece) {
    return piece[1] + piece[2];
}

static sprague_status stall(struct rules *rules, const uint64_t *piece, struct visitor *visitor) {
    return length(rules, piece) ? offer(visitor, piece[1] >= piece[2] ? FIRST : SECOND, 1)
                                : SPRAGUE_OK;
}

static sprague_status value_of(struct rules *rules, struct pair pair, bool misere,
                               uint64_t *value) {
    const uint64_t small = min_u64(pair.first, pair.second);
    const uint64_t large = max_u64(pair.first, pair.second);
    if (small == 0) {
        *value = large ^ (misere && large <= 1); /* one Nim heap */
        return SPRAGUE_OK;
    }
    return wythoff_table_value(rules->job, &((struct wythoff *)rules)->table[misere], small, large,
                               misere, value);
}

static sprague_status value_alone(struct rules *rules, const uint64_t *piece, bool misere,
                                  uint64_t *value) {
    const struct wythoff_table *table = &((struct wythoff *)rules)->table[misere];
    const bool in_table =
        min_u64(piece[1], piece[2]) < table->rows && max_u64(piece[1], piece[2]) < table->columns;
    *value = 0;
    if (!in_table && golden_partner(piece[1], misere) == piece[2])
        return SPRAGUE_OK;
    const sprague_status status = value_of(rules, (struct pair){piece[1], piece[2]}, misere, value);
    if (status == SPRAGUE_LIMIT)
        job_explain(rules->job, ". Solving the pair alone needs no table");
    return status;
}

static sprague_status value(struct rules *rules, const uint64_t *piece, uint64_t *value) {
    return value_alone(rules, piece, false, value);
}

/* Each of a queen's three lines has at most one losing pair. */
static sprague_status solve_alone(struct rules *rules, const uint64_t *piece, bool misere,
                                  struct visitor *visitor) {
    const uint64_t small = min_u64(piece[1], piece[2]);
    const uint64_t left[] = {
        [FIRST] = golden_partner(piece[2], misere),
        [SECOND] = golden_partner(piece[1], misere),
        [BOTH] = golden_smaller_heap(max_u64(piece[1], piece[2]) - small, misere),
    };
    for (uint64_t heaps = FIRST; heaps <= BOTH; heaps++)
        if (left[heaps] < most_taken(piece, heaps))
            TRY(offer(visitor, heaps, most_taken(piece, heaps) - left[heaps]));
    return SPRAGUE_OK;
}

/* And at most one pair of any other value. */
static sprague_status moves_to(struct rules *rules, const uint64_t *piece, uint64_t wanted,
                               struct visitor *visitor) {
    if (wanted == 0)
        return solve_alone(rules, piece, false, visitor);
    if (piece[1] == 0 || piece[2] == 0)
        return wanted < length(rules, piece)
                   ? offer(visitor, piece[1] ? FIRST : SECOND, length(rules, piece) - wanted)
                   : SPRAGUE_OK;
    uint64_t found = 0;
    TRY(value_of(rules, (struct pair){piece[1], piece[2]}, false, &found));
    for (struct move move = {.major = FIRST}; move.major <= BOTH; move.major++) {
        for (move.minor = 1; move.minor <= most_taken(piece, move.major); move.minor++) {
            TRY(value_of(rules, after(piece, move), false, &found));
            if (found == wanted)
                TRY(visitor->visit(visitor, move));
        }
    }
    return SPRAGUE_OK;
}

const struct game wythoff_game = {
    .about = {.name = "wythoff",
              .rule = "Take any number from one of two heaps, or the same number from both.",
              .example = "wythoff 4 5",
              .move = "HEAP TAKE, like 1 2 or both 2"},
    .rules_size = sizeof(struct wythoff),
    .case_words = 2,
    .of_numbers = true,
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
    .value = value,
    .moves_to = moves_to,
    .stall = stall,
    .value_alone = value_alone,
    .solve_alone = solve_alone,
};
