/* Reading, printing and drawing positions. */
#include "api/games.h"

sprague_status sprague_parse_number(sprague_solver *solver, const char *text, uint64_t *number) {
    job_begin(&solver->job);
    struct span rest = span_of(text);
    TRY(scan_number(&solver->job, &rest, number));
    return scan_end(&solver->job, rest);
}

static sprague_status read_terms(sprague_solver *solver, struct span text,
                                 sprague_position *position) {
    struct rules *rules = NULL;
    TRY(scan_rules(solver, &text, &rules));
    TRY(PUSH(&solver->job, &position->terms, (struct term){.rules = rules}));
    return rules->game->read(rules, text, &position->terms.at[0].words);
}

/* Hands a new position over if it was made whole, and frees it if not. */
static sprague_status hand_over(sprague_status status, sprague_position **position) {
    if (status != SPRAGUE_OK) {
        sprague_position_free(*position);
        *position = NULL;
    }
    return status;
}

sprague_status sprague_parse(sprague_solver *solver, const char *text,
                             sprague_position **position) {
    job_begin(&solver->job);
    *position = allocate(&solver->job, 1, sizeof **position);
    if (!*position)
        return job_failure(&solver->job);
    return hand_over(read_terms(solver, span_of(text), *position), position);
}

sprague_status sprague_apply(sprague_solver *solver, const sprague_position *position,
                             const sprague_move *move, sprague_position **after) {
    job_begin(&solver->job);
    *after = NULL;
    struct sum_move played = {.term = move->part - 1, .move = {move->key[1], move->key[2]}};
    if (played.term < position->terms.count)
        played.piece = term_piece(&position->terms.at[played.term], move->key[0]);
    if (!played.piece)
        return BAD_INPUT(&solver->job, "that move belongs to another position");
    *after = allocate(&solver->job, 1, sizeof **after);
    if (!*after)
        return job_failure(&solver->job);
    return hand_over(position_play(&solver->job, position, played, *after), after);
}

void sprague_position_free(sprague_position *position) {
    if (!position)
        return;
    for (size_t i = 0; i < position->terms.count; i++)
        release(position->terms.at[i].words.at);
    release(position->terms.at);
    release(position);
}

size_t sprague_part_count(const sprague_position *position) {
    return position->terms.count;
}

const sprague_game *sprague_part_game(const sprague_position *position, size_t part) {
    return &position->terms.at[part - 1].rules->game->about;
}

size_t sprague_heap_count(const sprague_position *position) {
    size_t count = 0;
    for (size_t i = 0; i < position->terms.count; i++)
        count += term_piece_count(&position->terms.at[i]);
    return count;
}

static void print_term(const struct term *term, struct text *out) {
    text_add(out, term->rules->game->about.name);
    text_add(out, " ");
    term->rules->game->print(term->rules, term_pieces(term), out);
}

sprague_status sprague_print(sprague_solver *solver, const sprague_position *position,
                             const char **text) {
    job_begin(&solver->job);
    text_clear(&solver->text);
    for (size_t i = 0; i < position->terms.count; i++) {
        text_add(&solver->text, i ? " + " : "");
        print_term(&position->terms.at[i], &solver->text);
    }
    return text_finish(&solver->text, text);
}

/* A solution's moves are in order of their parts, so each part's are a run. */
static struct marks marks_for(const sprague_solution *solution, size_t part, bool colour) {
    struct marks marks = {.colour = colour};
    for (size_t i = solution ? solution->move_count : 0; i-- > 0;) {
        if (solution->moves[i].part == part) {
            marks.winning = &solution->moves[i];
            marks.count++;
        }
    }
    return marks;
}

sprague_status sprague_draw(sprague_solver *solver, const sprague_position *position,
                            const sprague_solution *solution, bool colour, const char **text) {
    struct text *out = &solver->text;
    job_begin(&solver->job);
    text_clear(out);
    for (size_t i = 0; i < position->terms.count; i++) {
        const struct term *term = &position->terms.at[i];
        if (position->terms.count > 1) {
            text_format(out, "%sPart %zu: ", i ? "\n" : "", i + 1);
            print_term(term, out);
            text_add(out, "\n");
        }
        if (term->rules->game->draw)
            term->rules->game->draw(term->rules, term_pieces(term),
                                    marks_for(solution, i + 1, colour), out);
    }
    return text_finish(out, text);
}
