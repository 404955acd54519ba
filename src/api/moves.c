#include "api/moves.h"

#include "theory/sums.h"

sprague_move move_show(const sprague_position *position, struct sum_move move, struct text *out) {
    const struct rules *rules = position->terms.at[move.term].rules;
    sprague_move shown = {
        .part = move.term + 1,
        .key = {move.piece_index, move.move.major, move.move.minor, move.move.extra}};
    rules->game->describe(rules, move.piece, move.piece_index, move.move, &shown, out);
    return shown;
}

/* Finds the move's piece, and checks that the move is legal there. */
static sprague_status locate(struct job *job, const sprague_position *position,
                             struct sum_move *move) {
    const struct term *term =
        move->term < position->terms.count ? &position->terms.at[move->term] : nullptr;
    move->piece = term ? piece_at(term_pieces(term), move->piece_index) : nullptr;
    if (!move->piece)
        return BAD_INPUT(job, "that move belongs to another position");
    return term->rules->game->check_move(term->rules, move->piece, move->move);
}

sprague_status sprague_apply(sprague_solver *solver, const sprague_position *position,
                             const sprague_move *move, sprague_position **after) {
    job_begin(&solver->job);
    *after = nullptr;
    struct sum_move played = {.term = move->part - 1,
                              .piece_index = to_size(move->key[0]),
                              .move = {move->key[1], move->key[2], move->key[3]}};
    TRY(locate(&solver->job, position, &played));
    TRY(position_new(&solver->job, after));
    return position_keep_if(position_play(&solver->job, position, played, *after), after);
}

/* A move in a sum starts "part 2:", or just "2:". */
static sprague_status scan_part(struct job *job, const sprague_position *position,
                                struct span *text, size_t *term) {
    const size_t parts = position->terms.count;
    scan_more(text);
    const bool named = scan_literal(text, "part ");
    if (parts == 1 && !named)
        return SPRAGUE_OK;
    uint64_t part = 0;
    const bool numbered = scan_more(text) && is_digit(*text->at);
    if (numbered)
        TRY(scan_number(job, text, &part));
    scan_more(text);
    if (!(scan_literal(text, ":") || named) || part < 1 || part > parts)
        return BAD_INPUT(
            job, "a move in a sum starts with its part, from 1 to %zu, and a colon, like '1: 2 3'",
            parts);
    *term = to_size(part - 1);
    return SPRAGUE_OK;
}

sprague_status sprague_parse_move(sprague_solver *solver, const sprague_position *position,
                                  const char *text, sprague_move *move) {
    job_begin(&solver->job);
    struct span rest = span_of(text);
    struct sum_move typed = {};
    TRY(scan_part(&solver->job, position, &rest, &typed.term));
    const struct term *term = &position->terms.at[typed.term];
    TRY(term->rules->game->read_move(term->rules, term_pieces(term), rest, &typed.piece_index,
                                     &typed.move));
    TRY(locate(&solver->job, position, &typed));
    text_clear(&solver->text);
    *move = move_show(position, typed, &solver->text);
    return text_finish(&solver->text, &move->text);
}

struct finder {
    struct sum_visitor visitor;
    bool found;
};

static sprague_status note_move(struct visitor *visitor, struct move move) {
    ((struct finder *)visitor)->found = true;
    return SPRAGUE_OK;
}

sprague_status sprague_is_over(sprague_solver *solver, const sprague_position *position,
                               bool *over) {
    job_begin(&solver->job);
    struct finder finder = {.visitor.visitor.visit = note_move};
    TRY(sum_stall(position, &finder.visitor));
    *over = !finder.found;
    return SPRAGUE_OK;
}
