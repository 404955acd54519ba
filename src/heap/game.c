#include "heap/game.h"

#include <inttypes.h>

#include "base/numbers.h"
#include "heap/heaps.h"
#include "heap/splits.h"

static sprague_status open_rules(struct rules *rules, struct span name) {
    struct heap_rules *heap = (struct heap_rules *)rules;
    heap->sequence = &heap->own;
    TRY(sequence_init(rules->job, &heap->own, name));
    for (struct rules *other = rules->next; other; other = other->next)
        if (other->game == &heap_game && rule_equals(&sequence_of(other)->rule, &heap->own.rule))
            heap->sequence = sequence_of(other);
    return SPRAGUE_OK;
}

static void close_rules(struct rules *rules) {
    sequence_free(&((struct heap_rules *)rules)->own);
}

/* Visits each number that may be taken from a heap, with what may then be left. */
typedef sprague_status take_visit_fn(void *context, uint64_t take, unsigned leaves);

static sprague_status each_take(struct rules *rules, uint64_t heap, take_visit_fn *visit,
                                void *context) {
    struct rule *rule = &sequence_of(rules)->rule;
    for (unsigned take = 0; take <= rule->last_digit && take <= heap; take++)
        TRY(visit(context, take, rule->digit[take]));
    for (size_t i = 0;; i++) {
        while (i == rule->ranges.count && rule->endless && rule->listed_to < heap)
            TRY(rule_list_to(rules->job, rule, rule->listed_to + 1));
        if (i == rule->ranges.count || rule->ranges.at[i].first > heap)
            break;
        const struct range range = rule->ranges.at[i];
        for (uint64_t take = range.first; take <= min_u64(range.last, heap); take++)
            TRY(visit(context, take, LEAVES_NONE | LEAVES_ONE));
    }
    return SPRAGUE_OK;
}

static bool may_leave_whole(unsigned leaves, uint64_t rest) {
    return leaves & (rest ? LEAVES_ONE : LEAVES_NONE);
}

struct lister {
    uint64_t heap;
    bool unequal;
    struct visitor *visitor;
};

static sprague_status list_take(void *context, uint64_t take, unsigned leaves) {
    const struct lister *lister = context;
    const uint64_t rest = lister->heap - take;
    if (may_leave_whole(leaves, rest))
        TRY(offer(lister->visitor, take, 0));
    for (uint64_t a = 1; leaves & LEAVES_TWO && 2 * a + lister->unequal <= rest; a++)
        TRY(offer(lister->visitor, take, a));
    for (uint64_t a = 1; leaves & LEAVES_THREE && a <= rest / 3; a++)
        for (uint64_t b = a; 2 * b <= rest - a; b++)
            TRY(lister->visitor->visit(lister->visitor, (struct move){take, a, b}));
    return SPRAGUE_OK;
}

static sprague_status moves(struct rules *rules, const uint64_t *piece, struct visitor *visitor) {
    struct lister lister = {
        .heap = heap_of(piece), .unequal = sequence_of(rules)->rule.unequal, .visitor = visitor};
    return each_take(rules, lister.heap, list_take, &lister);
}

static sprague_status value(struct rules *rules, const uint64_t *piece, uint64_t *value) {
    TRY(sequence_reach(rules->job, sequence_of(rules), heap_of(piece)));
    *value = sequence_value(sequence_of(rules), heap_of(piece));
    return SPRAGUE_OK;
}

struct seeker {
    struct splitter splitter;
    uint64_t heap, value;
};

static sprague_status seek_in_take(void *context, uint64_t take, unsigned leaves) {
    struct seeker *seeker = context;
    struct splitter *splitter = &seeker->splitter;
    const uint64_t rest = seeker->heap - take;
    splitter->take = take;
    if (may_leave_whole(leaves, rest) && sequence_value(splitter->sequence, rest) == seeker->value)
        TRY(offer(splitter->visitor, take, 0));
    if (leaves & LEAVES_TWO)
        TRY(offer_pairs(splitter, rest, seeker->value));
    return leaves & LEAVES_THREE ? offer_triples(splitter, rest, seeker->value) : SPRAGUE_OK;
}

static sprague_status moves_to(struct rules *rules, const uint64_t *piece, uint64_t value,
                               struct visitor *visitor) {
    struct sequence *sequence = sequence_of(rules);
    struct seeker seeker = {
        .splitter = {.job = rules->job, .sequence = sequence, .visitor = visitor},
        .heap = heap_of(piece),
        .value = value};
    TRY(sequence_reach(rules->job, sequence, seeker.heap));
    if (sequence->rule.kind != RULE_LASKER)
        return each_take(rules, seeker.heap, seek_in_take, &seeker);
    /* Lasker's values only swap heaps in pairs, so the heap of a value is that value's value. */
    TRY(seek_in_take(&seeker, 0, LEAVES_TWO));
    const uint64_t rest = sequence_value(sequence, value);
    return rest < seeker.heap ? offer(visitor, seeker.heap - rest, 0) : SPRAGUE_OK;
}

struct first_only {
    struct visitor visitor;
    struct visitor *inner;
    sprague_status status;
};

static sprague_status pass_on_first(struct visitor *visitor, struct move move) {
    struct first_only *first = (struct first_only *)visitor;
    first->status = first->inner->visit(first->inner, move);
    return ENOUGH;
}

/* The first move takes the least. */
static sprague_status stall(struct rules *rules, const uint64_t *piece, struct visitor *visitor) {
    struct first_only first = {.visitor.visit = pass_on_first, .inner = visitor};
    TRY(unless_enough(moves(rules, piece, &first.visitor)));
    return first.status;
}

static sprague_status check_move(struct rules *rules, const uint64_t *piece, struct move move) {
    static const char *const parts_named[] = {"nothing", "one heap", "two heaps", "three heaps"};
    struct rule *rule = &sequence_of(rules)->rule;
    TRY(heap_check_size(rules->job, heap_of(piece), move));
    TRY(rule_list_to(rules->job, rule, move.major));
    const uint64_t last = heap_last_part(heap_of(piece), move);
    const unsigned parts = (unsigned)(move.minor > 0) + (move.extra > 0) + (last > 0);
    const unsigned leaves = rule_leaves(rule, move.major);
    if (leaves == 0)
        return BAD_INPUT(rules->job, "in this game no move takes %" PRIu64, move.major);
    if (!(leaves >> parts & 1))
        return BAD_INPUT(rules->job, "in this game taking %" PRIu64 " may not leave %s", move.major,
                         parts_named[parts]);
    if (rule->unequal && move.minor == last)
        return BAD_INPUT(rules->job, "in this game the two heaps must differ");
    return SPRAGUE_OK;
}

const struct game heap_game = {
    .about = {.name = "0.77",
              .rule = "Any octal or hexadecimal code. Digit k says what taking k may leave: add 1 "
                      "for nothing, 2 for one heap, 4 for two and 8 for three.",
              .example = "0.16 10^15 12345",
              .move = HOW_TO_SPLIT},
    .more = more_heap_games,
    .rules_size = sizeof(struct heap_rules),
    .read = heaps_read,
    .print = heaps_print,
    .moves = moves,
    .play = heap_play,
    .describe = heap_describe,
    .read_move = heap_read_move,
    .check_move = check_move,
    .length = heap_length,
    .claims = rule_claims,
    .open = open_rules,
    .close = close_rules,
    .draw = heaps_draw,
    .value = value,
    .moves_to = moves_to,
    .stall = stall,
};
