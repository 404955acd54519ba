#include "api/games.h"

#include <string.h>

#include "base/escape.h"
#include "chomp/chomp.h"
#include "games/graph.h"
#include "heap/game.h"
#include "heap/nim.h"
#include "theory/grundy.h"

static const struct game *const games[] = {
    &chomp_game,
    &nim_game,
    &heap_game,
    &graph_game,
};

const sprague_game *sprague_game_at(size_t index) {
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        if (index-- == 0)
            return &games[i]->about;
        for (const sprague_game *more = games[i]->more; more && more->name; more++)
            if (index-- == 0)
                return more;
    }
    return NULL;
}

static const struct game *game_named(struct span name) {
    for (size_t i = 0; i < COUNT_OF(games); i++)
        if (games[i]->claims ? games[i]->claims(name) : span_is(name, games[i]->about.name))
            return games[i];
    return NULL;
}

bool starts_with_game(struct span text) {
    return game_named(scan_word(&text)) != NULL;
}

size_t sprague_game_name_length(const char *text) {
    struct span rest = span_of(text);
    return game_named(scan_word(&rest)) ? (size_t)(rest.at - text) : 0;
}

static sprague_status refuse_name(struct job *job, struct span name) {
    if (name.at == name.end)
        return BAD_INPUT(job, "a game's name is missing, as in 'chomp 5x3'");
    job_record(job, SPRAGUE_BAD_INPUT,
               "'%.*s' is not a game; a position starts with one, as in 'chomp 5x3'. The games are",
               QUOTED(name));
    for (size_t i = 0; sprague_game_at(i); i++)
        job_explain(job, "%s %s", i ? "," : "", sprague_game_at(i)->name);
    return SPRAGUE_BAD_INPUT;
}

/* Writes a name as it is printed: small letters up to a colon, and safe for a shell after it. */
static void spell_name(struct span name, struct text *out) {
    const bool is_word = !memchr(name.at, '.', min_u64(span_length(name), 2));
    for (; name.at < name.end && *name.at != ':'; name.at++) {
        const bool capital = is_word && *name.at >= 'A' && *name.at <= 'Z';
        text_add_bytes(out, &(char){(char)(*name.at + (capital ? 'a' - 'A' : 0))}, 1);
    }
    struct text plain = {.job = out->job};
    const char *rest = NULL;
    if (name.at < name.end)
        text_add_unescaped(&plain, name);
    if (plain.chars.count && text_finish(&plain, &rest) == SPRAGUE_OK)
        text_add_escaped(out, span_of(rest));
    text_free(&plain);
}

void rules_free(struct rules *rules) {
    if (rules->game->close)
        rules->game->close(rules);
    grundy_forget(rules);
    release(rules);
}

static sprague_status open_rules(sprague_solver *solver, const struct game *game, const char *name,
                                 struct span typed) {
    const size_t name_size = strlen(name) + 1;
    struct rules *rules = allocate(&solver->job, 1, game->rules_size + name_size);
    if (!rules)
        return job_failure(&solver->job);
    *rules = (struct rules){.game = game,
                            .job = &solver->job,
                            .name = (char *)rules + game->rules_size,
                            .next = solver->rules};
    memcpy(rules->name, name, name_size);
    const sprague_status status = game->open ? game->open(rules, typed) : SPRAGUE_OK;
    if (status == SPRAGUE_OK)
        solver->rules = rules;
    else
        rules_free(rules);
    return status;
}

sprague_status find_rules(sprague_solver *solver, const struct game *game, struct span typed,
                          struct rules **rules) {
    const char *name = NULL;
    text_clear(&solver->name);
    spell_name(typed, &solver->name);
    TRY(text_finish(&solver->name, &name));
    for (*rules = solver->rules; *rules; *rules = (*rules)->next)
        if ((*rules)->game == game && strcmp((*rules)->name, name) == 0)
            return SPRAGUE_OK;
    TRY(open_rules(solver, game, name, typed));
    *rules = solver->rules;
    return SPRAGUE_OK;
}

sprague_status scan_rules(sprague_solver *solver, struct span *text, struct rules **rules) {
    const struct span typed = scan_word(text);
    const struct game *game = game_named(typed);
    return game ? find_rules(solver, game, typed, rules) : refuse_name(&solver->job, typed);
}
