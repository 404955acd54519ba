#include "theory/sums.h"

#include "theory/grundy.h"
#include "theory/pieces.h"

/* Steps through a position's pieces, starting from a zeroed `where`. */
static inline bool next_piece(const sprague_position *position, struct sum_move *where) {
    if (where->piece) {
        where->piece = piece_next(where->piece);
        where->piece_index++;
    } else {
        where->piece = position->terms.at[0].words.at;
    }
    while (where->piece == term_pieces(&position->terms.at[where->term]).end) {
        if (++where->term == position->terms.count)
            return false;
        *where = (struct sum_move){.term = where->term,
                                   .piece = position->terms.at[where->term].words.at};
    }
    return true;
}

static struct rules *rules_at(const sprague_position *position, struct sum_move where) {
    return position->terms.at[where.term].rules;
}

/* The position's one piece, if that is all and its game has its own way with that. */
static const uint64_t *lone_piece(const sprague_position *position) {
    const struct term *term = position->terms.at;
    const bool alone = position->terms.count == 1 && term->rules->game->solve_alone &&
                       !term->rules->searched && piece_count(term_pieces(term)) == 1;
    return alone ? term->words.at : nullptr;
}

static bool needs_forms(const struct request *request) {
    for (size_t i = 0; request->misere && i < request->position->terms.count; i++)
        if (!request->position->terms.at[i].rules->game->is_nim)
            return true;
    return false;
}

/* ---- By values: normal play, and misère Nim ---- */

struct heaps {
    uint64_t sum;
    uint64_t large; /* how many are over 1 */
};

/* Misère Nim is normal Nim until no heap is over 1. Then the parity flips. */
static uint64_t heaps_value(struct heaps heaps, bool misere) {
    return heaps.sum ^ (misere && heaps.large == 0);
}

/* A value may be dear, so those of a few pieces are kept for finding the moves. */
enum { KEPT_VALUES = 64 };

static sprague_status add_up(struct request *request, struct heaps *heaps, uint64_t *kept) {
    size_t index = 0;
    for (struct sum_move where = {}; next_piece(request->position, &where); index++) {
        uint64_t value = 0;
        TRY(piece_value(rules_at(request->position, where), where.piece, &value));
        heaps->sum ^= value;
        heaps->large += value > 1;
        if (index < KEPT_VALUES)
            kept[index] = value;
        if (request->term_values)
            request->term_values[where.term] ^= value;
    }
    request->value = heaps_value(*heaps, request->misere);
    request->has_value = true;
    request->has_term_values = !request->misere;
    return SPRAGUE_OK;
}

/* A move wins if it leaves its piece with the value of all the others. */
static sprague_status solve_by_values(struct request *request, struct sum_visitor *visitor) {
    struct heaps all = {};
    uint64_t kept[KEPT_VALUES] = {};
    TRY(add_up(request, &all, kept));
    struct sum_move *where = &visitor->where;
    for (size_t index = 0; request->value != 0 && next_piece(request->position, where); index++) {
        struct rules *rules = rules_at(request->position, *where);
        uint64_t value = kept[index % KEPT_VALUES];
        if (index >= KEPT_VALUES)
            TRY(piece_value(rules, where->piece, &value));
        const struct heaps others = {.sum = all.sum ^ value, .large = all.large - (value > 1)};
        TRY(piece_moves_to(rules, where->piece, heaps_value(others, request->misere),
                           &visitor->visitor));
    }
    return SPRAGUE_OK;
}

/* ---- By forms: any other misère sum ---- */

static sprague_status add_piece(const struct request *request, struct sum_move where,
                                uint64_t *sum) {
    return forms_add_pieces(request->forms, sum, rules_at(request->position, where),
                            piece_alone(where.piece));
}

/* The form of all the pieces but one, or but none. */
static sprague_status form_without(const struct request *request, const uint64_t *left_out,
                                   uint64_t *form) {
    *form = 0;
    for (struct sum_move where = {}; next_piece(request->position, &where);)
        if (where.piece != left_out)
            TRY(add_piece(request, where, form));
    return SPRAGUE_OK;
}

/* Pieces of one form leave the same others, and a sum of many pieces has few forms. */
static sprague_status form_of_others(const struct request *request, struct memo *known,
                                     struct sum_move where, uint64_t *others) {
    uint64_t key[] = {1, 0};
    uint64_t entry = 0;
    TRY(add_piece(request, where, &key[1]));
    TRY(memo_find(request->job, known, key, UINT64_MAX, &entry));
    if (*memo_value(known, entry) == UINT64_MAX)
        TRY(form_without(request, where.piece, memo_value(known, entry)));
    *others = *memo_value(known, entry);
    return SPRAGUE_OK;
}

struct misere_filter {
    struct forms *forms;
    struct rules *rules;
    uint64_t others;
    struct visitor *visitor;
};

static sprague_status offer_if_losing(void *context, struct move move, struct pieces after) {
    const struct misere_filter *filter = context;
    uint64_t form = 0;
    TRY(forms_add_pieces(filter->forms, &form, filter->rules, after));
    TRY(forms_add(filter->forms, &form, filter->others));
    return form_value(filter->forms, form) == 0 ? filter->visitor->visit(filter->visitor, move)
                                                : SPRAGUE_OK;
}

static sprague_status work_with_forms(struct request *request, struct memo *others,
                                      struct sum_visitor *visitor) {
    uint64_t whole = 0;
    TRY(forms_begin(request->job, request->forms));
    TRY(form_without(request, nullptr, &whole));
    request->value = form_value(request->forms, whole);
    request->has_value = true;
    while (visitor && request->value != 0 && next_piece(request->position, &visitor->where)) {
        struct misere_filter filter = {.forms = request->forms,
                                       .rules = rules_at(request->position, visitor->where),
                                       .visitor = &visitor->visitor};
        TRY(job_poll(request->job, -1));
        TRY(form_of_others(request, others, visitor->where, &filter.others));
        TRY(piece_each_option(filter.rules, visitor->where.piece, offer_if_losing, &filter));
    }
    return SPRAGUE_OK;
}

/* With no visitor, finds only the value. */
static sprague_status solve_by_forms(struct request *request, struct sum_visitor *visitor) {
    struct memo others = {};
    const sprague_status status = work_with_forms(request, &others, visitor);
    memo_free(&others);
    if (unless_enough(status) != SPRAGUE_OK)
        forms_clear(request->forms);
    return status;
}

static sprague_status ignore(struct visitor *visitor, struct move move) {
    return SPRAGUE_OK;
}

/* A lone piece that never falls apart needs no forms: a mex does. Gives ENOUGH for any other. */
static sprague_status try_without_forms(struct request *request, bool with_moves) {
    const struct term *term = request->position->terms.at;
    const struct pieces pieces = term_pieces(term);
    if (request->position->terms.count > 1 || piece_count(pieces) != 1)
        return ENOUGH;
    TRY(grundy_value(term->rules, pieces, true, &request->value));
    request->has_value = true;
    /* That may have searched another piece that plays the same, and falls apart less. */
    return with_moves ? piece_misere_wins(term->rules, pieces.first, &(struct visitor){ignore})
                      : SPRAGUE_OK;
}

/* With no visitor, finds only the value. */
static sprague_status solve_misere(struct request *request, struct sum_visitor *visitor) {
    const struct term *term = request->position->terms.at;
    const sprague_status status = try_without_forms(request, visitor != nullptr);
    if (status == ENOUGH)
        return solve_by_forms(request, visitor);
    if (status != SPRAGUE_OK || !visitor)
        return status;
    visitor->where.piece = term->words.at;
    return piece_misere_wins(term->rules, term->words.at, &visitor->visitor);
}

/* ---- Either way ---- */

sprague_status sum_value(struct request *request) {
    struct rules *first = request->position->terms.at->rules;
    const uint64_t *piece = lone_piece(request->position);
    if (piece)
        return first->game->value_alone(first, piece, request->misere, &request->value);
    if (needs_forms(request))
        return solve_misere(request, nullptr);
    uint64_t kept[KEPT_VALUES];
    return add_up(request, &(struct heaps){}, kept);
}

sprague_status sum_solve(struct request *request, struct sum_visitor *visitor) {
    struct rules *first = request->position->terms.at->rules;
    visitor->where = (struct sum_move){.piece = lone_piece(request->position)};
    if (visitor->where.piece)
        return first->game->solve_alone(first, visitor->where.piece, request->misere,
                                        &visitor->visitor);
    return needs_forms(request) ? solve_misere(request, visitor)
                                : solve_by_values(request, visitor);
}

struct staller {
    struct visitor visitor;
    struct sum_move where, best;
    uint64_t length, best_length;
};

static sprague_status keep_stall(struct visitor *visitor, struct move move) {
    struct staller *staller = (struct staller *)visitor;
    staller->best = staller->where;
    staller->best.move = move;
    staller->best_length = staller->length;
    return SPRAGUE_OK;
}

/* The longest piece leaves the opponent the most room to go wrong. */
sprague_status sum_stall(const sprague_position *position, struct sum_visitor *visitor) {
    struct staller staller = {.visitor.visit = keep_stall};
    while (next_piece(position, &staller.where)) {
        struct rules *rules = rules_at(position, staller.where);
        staller.length = rules->game->length(rules, staller.where.piece);
        if (!staller.best.piece || staller.length > staller.best_length)
            TRY(piece_stall(rules, staller.where.piece, &staller.visitor));
    }
    visitor->where = staller.best;
    return staller.best.piece ? visitor->visitor.visit(&visitor->visitor, staller.best.move)
                              : SPRAGUE_OK;
}
