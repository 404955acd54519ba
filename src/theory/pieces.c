#include "theory/pieces.h"

#include "base/numbers.h"
#include "theory/grundy.h"

enum { MOVES_BETWEEN_POLLS = 1 << 10 };

static bool has_own_values(const struct rules *rules) {
    return rules->game->value && !rules->searched;
}

sprague_status piece_value(struct rules *rules, const uint64_t *piece, uint64_t *value) {
    return has_own_values(rules) ? rules->game->value(rules, piece, value)
                                 : grundy_value(rules, piece_alone(piece), false, value);
}

struct player {
    struct visitor visitor;
    struct rules *rules;
    const uint64_t *piece;
    uint64_t played;
    word_array after;
    option_visit_fn *visit;
    void *context;
};

static sprague_status play_and_visit(struct visitor *visitor, struct move move) {
    struct player *player = (struct player *)visitor;
    if (++player->played % MOVES_BETWEEN_POLLS == 0)
        TRY(job_poll(player->rules->job, -1));
    player->after.count = 0;
    TRY(player->rules->game->play(player->rules, player->piece, move, &player->after));
    return player->visit(player->context, move, pieces_in(&player->after));
}

sprague_status piece_each_option(struct rules *rules, const uint64_t *piece, option_visit_fn *visit,
                                 void *context) {
    struct player player = {.visitor.visit = play_and_visit,
                            .rules = rules,
                            .piece = piece,
                            .visit = visit,
                            .context = context};
    const sprague_status status = rules->game->moves(rules, piece, &player.visitor);
    release(player.after.at);
    return status;
}

struct filter {
    struct rules *rules;
    bool misere;
    uint64_t wanted;
    struct visitor *visitor;
};

static sprague_status is_wanted(const struct filter *filter, struct pieces after, bool *wanted) {
    struct rules *rules = filter->rules;
    if (filter->misere || !has_own_values(rules))
        return grundy_is(rules, after, filter->misere, filter->wanted, wanted);
    uint64_t sum = 0;
    FOR_EACH_PIECE (piece, after) {
        uint64_t value = 0;
        TRY(rules->game->value(rules, piece, &value));
        sum ^= value;
    }
    *wanted = sum == filter->wanted;
    return SPRAGUE_OK;
}

static sprague_status offer_if_wanted(void *context, struct move move, struct pieces after) {
    const struct filter *filter = context;
    bool wanted = false;
    TRY(is_wanted(filter, after, &wanted));
    return wanted ? filter->visitor->visit(filter->visitor, move) : SPRAGUE_OK;
}

sprague_status piece_moves_to(struct rules *rules, const uint64_t *piece, uint64_t value,
                              struct visitor *visitor) {
    if (rules->game->moves_to && !rules->searched)
        return rules->game->moves_to(rules, piece, value, visitor);
    return piece_each_option(rules, piece, offer_if_wanted,
                             &(struct filter){rules, false, value, visitor});
}

sprague_status piece_misere_wins(struct rules *rules, const uint64_t *piece,
                                 struct visitor *visitor) {
    return piece_each_option(rules, piece, offer_if_wanted,
                             &(struct filter){rules, true, 0, visitor});
}

struct longest {
    const struct rules *rules;
    bool found;
    uint64_t length;
    struct move move;
};

static sprague_status keep_if_longest(void *context, struct move move, struct pieces after) {
    struct longest *longest = context;
    uint64_t length = 0;
    FOR_EACH_PIECE (piece, after)
        length = add_capped(length, longest->rules->game->length(longest->rules, piece));
    if (!longest->found || length > longest->length)
        *longest = (struct longest){
            .rules = longest->rules, .found = true, .length = length, .move = move};
    return SPRAGUE_OK;
}

sprague_status piece_stall(struct rules *rules, const uint64_t *piece, struct visitor *visitor) {
    if (rules->game->stall)
        return rules->game->stall(rules, piece, visitor);
    struct longest longest = {.rules = rules};
    TRY(piece_each_option(rules, piece, keep_if_longest, &longest));
    return longest.found ? visitor->visit(visitor, longest.move) : SPRAGUE_OK;
}
