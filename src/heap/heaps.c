#include "heap/heaps.h"

#include <inttypes.h>
#include <string.h>

#include "base/numbers.h"

/* The length of a number like 12,345 at the start, if no further number is joined to it; or 0. */
static size_t grouped_length(struct span text) {
    const char *start = text.at;
    size_t groups = 0;
    for (size_t digits = span_digits(text); groups == 0 ? digits <= 3 : digits == 3;
         digits = span_digits(text)) {
        text.at += digits;
        groups++;
        if (span_length(text) < 2 || *text.at != ',' || !is_digit(text.at[1]))
            return groups > 1 ? (size_t)(text.at - start) : 0;
        text.at++;
    }
    return 0;
}

static void explain_with(struct job *job, struct span number, char instead_of_comma) {
    for (const char *c = number.at; c < number.end; c++)
        job_explain(job, "%c", *c == ',' ? instead_of_comma : *c);
}

static sprague_status refuse_grouped(struct job *job, struct span number) {
    job_record(job, SPRAGUE_BAD_INPUT, "%.*s could be one heap or several: write ", QUOTED(number));
    explain_with(job, number, '_');
    job_explain(job, " for one, or ");
    explain_with(job, number, ' ');
    job_explain(job, " for several");
    return SPRAGUE_BAD_INPUT;
}

/* A comma may join heaps, as in 3,4,5, unless it could be marking thousands. */
static sprague_status check_comma(struct job *job, struct span from_number, struct span rest,
                                  bool joined) {
    const size_t length = grouped_length(from_number);
    if (length && !joined)
        return refuse_grouped(job, (struct span){from_number.at, from_number.at + length});
    if (span_digits(rest) == 3 && *rest.at == '0')
        return refuse_grouped(job, (struct span){from_number.at, rest.at + 3});
    return SPRAGUE_OK;
}

static sprague_status scan_heaps(struct job *job, struct span text, word_array *pieces,
                                 bool *refused_comma) {
    scan_brackets(&text);
    scan_more(&text);
    for (bool joined = false;;) {
        const struct span from_number = text;
        uint64_t heap = 0;
        TRY(scan_number(job, &text, &heap));
        TRY(piece_add(job, pieces, heap));
        const char *number_end = text.at;
        if (!scan_more(&text))
            return SPRAGUE_OK;
        if (*text.at == ',') {
            text.at++;
            if ((*refused_comma = check_comma(job, from_number, text, joined) != SPRAGUE_OK))
                return SPRAGUE_BAD_INPUT;
            scan_more(&text);
        } else if (text.at == number_end) {
            return scan_end(job, text);
        } else if (*text.at == '0' && span_digits(text) == 3 && *from_number.at != '0') {
            return BAD_INPUT(job,
                             "'%.*s' could be one heap or several: write thousands like 1_000, and "
                             "no heap with a 0 in front",
                             QUOTED(((struct span){from_number.at, text.at + 3})));
        }
        joined = text.at[-1] == ',';
    }
}

sprague_status heaps_read(struct rules *rules, struct span text, word_array *pieces) {
    bool refused_comma = false;
    const sprague_status status = scan_heaps(rules->job, text, pieces, &refused_comma);
    if (status == SPRAGUE_BAD_INPUT && !refused_comma)
        job_explain(rules->job, "; write heaps like '%.80s 3 4 5'", rules->name);
    return status;
}

sprague_status heaps_read_as_one(struct rules *rules, struct span text, word_array *pieces) {
    const size_t start = pieces->count;
    TRY(scan_heaps(rules->job, text, pieces, &(bool){false}));
    uint64_t *piece = pieces->at + start;
    piece[0] = (pieces->count - start) / 2;
    for (size_t i = 1; i <= piece[0]; i++)
        piece[i] = piece[2 * i - 1];
    pieces->count = to_size(start + 1 + piece[0]);
    return SPRAGUE_OK;
}

void heaps_print(const struct rules *rules, struct pieces pieces, struct text *out) {
    FOR_EACH_PIECE (piece, pieces) {
        if (piece != pieces.first)
            text_add(out, " ");
        text_number(out, heap_of(piece));
    }
}

void heaps_draw(const struct rules *rules, struct pieces pieces, struct marks marks,
                struct text *out) {
    enum { MOST_COUNTERS = 50 };
    if (piece_count(pieces) > MOST_HEAPS_DRAWN)
        return;
    size_t number = 0;
    FOR_EACH_PIECE (piece, pieces) {
        text_format(out, "heap %2zu: %2" PRIu64, ++number, heap_of(piece));
        for (uint64_t i = 0; heap_of(piece) <= MOST_COUNTERS && i < heap_of(piece); i++) {
            text_add(out, i % 5 ? "" : " ");
            text_coloured(out, "o", marks.colour ? BROWN : PLAIN);
        }
        text_add(out, "\n");
    }
}

sprague_status heap_play(struct rules *rules, const uint64_t *piece, struct move move,
                         word_array *after) {
    if (move.minor)
        TRY(piece_add(rules->job, after, move.minor));
    if (move.extra)
        TRY(piece_add(rules->job, after, move.extra));
    return piece_add(rules->job, after, heap_last_part(heap_of(piece), move));
}

void heap_describe(const struct rules *rules, const uint64_t *piece, size_t piece_index,
                   struct move move, sprague_move *shown, struct text *out) {
    shown->heap = piece_index + 1;
    shown->take = move.major;
    text_format(out, "heap %zu: take %" PRIu64 " (%" PRIu64 " -> ", shown->heap, move.major,
                heap_of(piece));
    if (move.minor)
        text_format(out, "%" PRIu64 " ", move.minor);
    if (move.extra)
        text_format(out, "%" PRIu64 " ", move.extra);
    text_format(out, "%" PRIu64 ")", heap_last_part(heap_of(piece), move));
}

/* Puts the parts in ascending order, and drops the empty ones. */
static struct move tidy_move(uint64_t heap, struct move move) {
    const uint64_t last = heap_last_part(heap, move);
    const uint64_t least = min_u64(min_u64(move.minor, move.extra), last);
    const uint64_t most = max_u64(max_u64(move.minor, move.extra), last);
    const uint64_t middle = heap - move.major - least - most;
    return least ? (struct move){move.major, least, middle} : (struct move){move.major, middle, 0};
}

/* A move is typed as HEAP TAKE and the parts to split off, or as it is printed: then the heap's
 * size and an arrow come before all the parts. */
sprague_status heap_read_move(struct rules *rules, struct pieces pieces, struct span text,
                              size_t *piece_index, struct move *move) {
    static const char *const fillers[] = {"heap", "take", "->", ":", ",", "(", ")", nullptr};
    struct job *job = rules->job;
    const bool printed = memchr(text.at, '>', span_length(text)) != nullptr;
    uint64_t number[6] = {};
    size_t count = 0;
    TRY(scan_move_numbers(rules, text, fillers, number, printed ? 6 : 4, &count));
    const uint64_t *piece = piece_at(pieces, number[0] - 1);
    if (!piece)
        return BAD_INPUT(job, "there is no heap %" PRIu64 "; they go from 1 to %zu", number[0],
                         piece_count(pieces));
    const uint64_t heap = heap_of(piece);
    const uint64_t *part = number + (printed ? 3 : 2);
    const struct move typed = {number[1], part[0], part[1]};
    TRY(heap_check_size(job, heap, typed));
    if (printed && (number[2] != heap || part[2] != heap_last_part(heap, typed)))
        return BAD_INPUT(job, "taking %" PRIu64 " from that heap of %" PRIu64 " leaves %" PRIu64,
                         typed.major, heap, heap - typed.major);
    *piece_index = to_size(number[0] - 1);
    *move = tidy_move(heap, typed);
    return SPRAGUE_OK;
}

uint64_t heap_length(const struct rules *rules, const uint64_t *piece) {
    return heap_of(piece);
}

sprague_status heap_check_size(struct job *job, uint64_t heap, struct move move) {
    if (move.major > heap)
        return BAD_INPUT(job, "that heap has only %" PRIu64, heap);
    if (add_capped(move.minor, move.extra) > heap - move.major)
        return BAD_INPUT(job, "only %" PRIu64 " are left to split", heap - move.major);
    return SPRAGUE_OK;
}
