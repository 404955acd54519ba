/* Reading, printing and drawing positions. */
#include <inttypes.h>
#include <string.h>

#include "api/games.h"

sprague_status sprague_parse_number(sprague_solver *solver, const char *text, uint64_t *number) {
    job_begin(&solver->job);
    struct span rest = span_of(text);
    TRY(scan_number(&solver->job, &rest, number));
    return scan_end(&solver->job, rest);
}

/* The plus sign that ends a term, or the text's end. Inside a word, as in a file's name, a plus
 * counts only if a game follows it. */
static const char *term_end(const sprague_solver *solver, struct span text) {
    for (const char *plus = text.at; (plus = memchr(plus, '+', (size_t)(text.end - plus)));
         plus++) {
        const bool alone =
            (plus == text.at || is_space(plus[-1])) && (plus + 1 == text.end || is_space(plus[1]));
        if (alone || starts_with_game(solver, (struct span){plus + 1, text.end}))
            return plus;
    }
    return text.end;
}

static sprague_status read_terms(sprague_solver *solver, struct rules *rules, struct span text,
                                 sprague_position *position) {
    for (;; rules = nullptr) {
        if (!rules)
            TRY(scan_rules(solver, &text, &rules));
        TRY(scan_rules_of_block(solver, &text, &rules));
        const char *end = term_end(solver, text);
        TRY(PUSH(&solver->job, &position->terms, (struct term){.rules = rules}));
        TRY(rules->game->read(rules, (struct span){text.at, end},
                              &position->terms.at[position->terms.count - 1].words));
        if (end == text.end)
            return SPRAGUE_OK;
        text.at = end + 1;
    }
}

sprague_status position_read(sprague_solver *solver, struct rules *first, struct span text,
                             sprague_position **position) {
    TRY(position_new(&solver->job, position));
    return position_keep_if(read_terms(solver, first, text, *position), position);
}

sprague_status sprague_parse(sprague_solver *solver, const char *text,
                             sprague_position **position) {
    job_begin(&solver->job);
    return position_read(solver, nullptr, span_of(text), position);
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
        count += piece_count(term_pieces(&position->terms.at[i]));
    return count;
}

static void print_term(const struct term *term, struct text *out) {
    text_add(out, term->rules->name);
    text_add(out, " ");
    const size_t named = out->chars.count;
    term->rules->game->print(term->rules, term_pieces(term), out);
    out->chars.count -= named > 0 && out->chars.count == named; /* a whole poset is its name */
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
static void mark_moves(struct marks *marks, const sprague_solution *solution, size_t part) {
    for (size_t i = solution->move_count; i-- > 0;) {
        if (solution->moves[i].part == part) {
            marks->winning = &solution->moves[i];
            marks->count++;
        }
    }
}

static void draw_term(const sprague_position *position, size_t index,
                      const sprague_solution *solution, struct marks marks, struct text *out) {
    enum { MOST_PIECES_NAMED = 40 };
    const struct term *term = &position->terms.at[index];
    if (!marks.alone) {
        text_format(out, "%sPart %zu: ", index ? "\n" : "", index + 1);
        if (piece_count(term_pieces(term)) <= MOST_PIECES_NAMED)
            print_term(term, out);
        else
            text_add(out, term->rules->name);
        if (solution && solution->part_values)
            text_format(out, " equals a Nim heap of %" PRIu64, solution->part_values[index]);
        text_add(out, "\n");
    }
    if (solution)
        mark_moves(&marks, solution, index + 1);
    if (term->rules->game->draw)
        term->rules->game->draw(term->rules, term_pieces(term), marks, out);
}

sprague_status sprague_draw(sprague_solver *solver, const sprague_position *position,
                            const sprague_solution *solution, bool colour, const char **text) {
    struct text *out = &solver->text;
    job_begin(&solver->job);
    text_clear(out);
    const struct marks marks = {.solved = solution != nullptr,
                                .alone = position->terms.count == 1,
                                .misere = solver->misere,
                                .colour = colour};
    for (size_t i = 0; i < position->terms.count; i++)
        draw_term(position, i, solution, marks, out);
    if (!marks.alone && solution && solution->part_values)
        text_format(out, "\nThe xor of the parts' heaps is %" PRIu64 ".\n", solution->value);
    return text_finish(out, text);
}
