#include "support/plain_sum.h"

#include <search.h>

#include "support/support.h"

typedef void move_fn(const struct plain_sum *after, const char *text, void *data);

struct mover {
    const struct plain_sum *sum;
    unsigned index, number_in_part;
    move_fn *visit;
    void *data;
    bool wants_text;
};

/* Replaces the piece by `second` and, unless that is zero, `first` before it. */
[[gnu::format(printf, 4, 5)]] static void leave(const struct mover *mover, uint32_t first,
                                                uint32_t second, const char *format, ...) {
    struct plain_sum after = *mover->sum;
    after.piece[mover->index].number = second;
    if (first) {
        assert_true(after.pieces < PLAIN_PIECES);
        after.piece[after.pieces++] = (struct plain_piece){after.piece[mover->index].part, first};
    }
    char text[100] = "";
    if (mover->wants_text) {
        const int used = sprintf(text, "part %u: ", after.piece[mover->index].part + 1);
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(text + used, sizeof text - (size_t)used, format, arguments);
        va_end(arguments);
    }
    mover->visit(&after, text, mover->data);
}

static void bite_bar(const struct mover *mover, uint32_t bar) {
    for (unsigned row = 0; row < 4; row++) {
        for (unsigned column = row == 0; column < (bar >> 8 * row & 255); column++) {
            uint32_t after = 0;
            for (unsigned i = 0; i < 4; i++)
                after |= (i >= row && (bar >> 8 * i & 255) > column ? column : bar >> 8 * i & 255)
                         << 8 * i;
            leave(mover, 0, after, "%u %u", row + 1, column + 1);
        }
    }
}

static void take_from_heap(const struct mover *mover, const struct plain_part *part,
                           uint32_t heap) {
    for (unsigned take = 0; take <= heap; take++) {
        const unsigned nim_digit = take ? 3 : 0;
        const unsigned code_digit = take < 4 ? part->digit[take] : 0;
        const unsigned digit = part->kind == PLAIN_NIM ? nim_digit : code_digit;
        const unsigned rest = heap - take;
        if (digit & (rest ? 2 : 1))
            leave(mover, 0, rest, "heap %u: take %u (%u -> %u)", mover->number_in_part, take, heap,
                  rest);
        for (unsigned a = 1; digit & 4 && 2 * a <= rest; a++)
            leave(mover, a, rest - a, "heap %u: take %u (%u -> %u %u)", mover->number_in_part, take,
                  heap, a, rest - a);
    }
}

static void each_move(struct mover mover) {
    for (; mover.index < mover.sum->pieces; mover.index++) {
        const struct plain_piece *piece = &mover.sum->piece[mover.index];
        const struct plain_part *part = &mover.sum->part[piece->part];
        mover.number_in_part =
            mover.index > 0 && piece[-1].part == piece->part ? mover.number_in_part + 1 : 1;
        if (part->kind == PLAIN_CHOMP)
            bite_bar(&mover, piece->number);
        else if (part->kind != PLAIN_GRAPH)
            take_from_heap(&mover, part, piece->number);
        for (unsigned to = 0; part->kind == PLAIN_GRAPH && to < PLAIN_NODES; to++)
            if (part->edge[piece->number][to])
                leave(&mover, 0, to, "token %u: n%u -> n%u", mover.number_in_part, piece->number,
                      to);
    }
}

struct known {
    struct plain_piece sorted[PLAIN_PIECES];
    unsigned pieces, misere, value;
};

static void *memo;

static int compare_pieces(const void *a, const void *b) {
    return memcmp(a, b, sizeof(struct plain_piece));
}

static int compare_known(const void *a, const void *b) {
    return memcmp(a, b, offsetof(struct known, value));
}

void plain_sum_reset() {
    tdestroy(memo, free);
    memo = nullptr;
}

struct options {
    bool misere, any, seen[256];
    char *winning;
};

static void note_option(const struct plain_sum *after, const char *text, void *data) {
    struct options *options = data;
    const unsigned value = plain_sum_value(after, options->misere);
    options->any = options->seen[value] = true;
    if (options->winning && value == 0)
        append(options->winning, "%s;", text);
}

unsigned plain_sum_value(const struct plain_sum *sum, bool misere) {
    struct known key = {.pieces = sum->pieces, .misere = misere};
    memcpy(key.sorted, sum->piece, sum->pieces * sizeof *sum->piece);
    qsort(key.sorted, sum->pieces, sizeof *key.sorted, compare_pieces);
    struct known **found = tfind(&key, &memo, compare_known);
    if (found)
        return (*found)->value;
    struct options options = {.misere = misere};
    each_move((struct mover){.sum = sum, .visit = note_option, .data = &options});
    for (key.value = misere && !options.any; options.seen[key.value];)
        key.value++;
    struct known *kept = malloc(sizeof *kept);
    *kept = key;
    tsearch(kept, &memo, compare_known);
    return key.value;
}

const char *plain_sum_moves(const struct plain_sum *sum, bool misere) {
    static char text[TEXT_SIZE];
    text[0] = '\0';
    struct options options = {.misere = misere, .winning = text};
    each_move(
        (struct mover){.sum = sum, .visit = note_option, .data = &options, .wants_text = true});
    return text;
}

const char *plain_sum_text(const struct plain_sum *sum) {
    static char text[TEXT_SIZE];
    text[0] = '\0';
    for (const struct plain_piece *piece = sum->piece; piece < sum->piece + sum->pieces; piece++) {
        const struct plain_part *part = &sum->part[piece->part];
        const uint32_t number = piece->number;
        if (piece == sum->piece || piece[-1].part != piece->part)
            append(text, "%s%s", piece == sum->piece ? "" : " + ", part->name);
        if (part->kind == PLAIN_CHOMP)
            append(text, " %u/%u/%u/%u", number & 255, number >> 8 & 255, number >> 16 & 255,
                   number >> 24);
        else
            append(text, " %s%u", part->kind == PLAIN_GRAPH ? "n" : "", number);
    }
    return text;
}
