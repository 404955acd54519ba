#include "api/games.h"

#include <string.h>

#include "base/escape.h"
#include "chomp/chomp.h"
#include "games/cram.h"
#include "games/custom.h"
#include "games/file_name.h"
#include "games/graph.h"
#include "games/poset.h"
#include "games/wythoff.h"
#include "heap/game.h"
#include "heap/nim.h"
#include "lua/script.h"
#include "theory/grundy.h"

static const struct game *const games[] = {
    &chomp_game, &nim_game, &heap_game, &wythoff_game, &cram_game, &graph_game, &poset_file_game,
#ifdef HAVE_LUA
    &lua_game,
#endif
};

const sprague_game *sprague_game_at(size_t index) {
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        if (index-- == 0)
            return &games[i]->about;
        for (const sprague_game *more = games[i]->more; more && more->name; more++)
            if (index-- == 0)
                return more;
    }
    return nullptr;
}

static const struct game *game_named(struct span name) {
    for (size_t i = 0; i < COUNT_OF(games); i++)
        if (games[i]->claims ? games[i]->claims(name) : span_is(name, games[i]->about.name))
            return games[i];
    return nullptr;
}

static struct rules *defined_as(const sprague_solver *solver, struct span name) {
    struct rules *rules = solver->rules;
    while (rules && !(rules->game == &custom_game && span_is(name, rules->name)))
        rules = rules->next;
    return rules;
}

bool starts_with_game(const sprague_solver *solver, struct span text) {
    const struct span name = scan_word(&text);
    return game_named(name) || defined_as(solver, name);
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
    const bool is_word = !memchr(name.at, '.', to_size(min_u64(span_length(name), 2)));
    for (; name.at < name.end && *name.at != ':'; name.at++) {
        const bool capital = is_word && *name.at >= 'A' && *name.at <= 'Z';
        text_add_bytes(out, &(char){(char)(*name.at + (capital ? 'a' - 'A' : 0))}, 1);
    }
    struct text plain = {.job = out->job};
    const char *rest = nullptr;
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
    text_free(&rules->path);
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

/* The name is the one that the solver has just spelt. */
static sprague_status find_spelt_rules(sprague_solver *solver, const struct game *game,
                                       struct span typed, struct rules **rules) {
    const char *name = nullptr;
    TRY(text_finish(&solver->name, &name));
    for (*rules = solver->rules; *rules; *rules = (*rules)->next)
        if ((*rules)->game == game && strcmp((*rules)->name, name) == 0 &&
            !file_has_changed(*rules))
            return SPRAGUE_OK;
    TRY(open_rules(solver, game, name, typed.at ? typed : span_of(name)));
    *rules = solver->rules;
    return SPRAGUE_OK;
}

sprague_status find_rules(sprague_solver *solver, const struct game *game, struct span typed,
                          struct rules **rules) {
    text_clear(&solver->name);
    spell_name(typed, &solver->name);
    return find_spelt_rules(solver, game, typed, rules);
}

sprague_status scan_rules(sprague_solver *solver, struct span *text, struct rules **rules) {
    const struct span typed = scan_word(text);
    const struct game *game = game_named(typed);
    if (game)
        return find_rules(solver, game, typed, rules);
    *rules = defined_as(solver, typed);
    return *rules ? SPRAGUE_OK : refuse_name(&solver->job, typed);
}

sprague_status scan_rules_of_block(sprague_solver *solver, struct span *text,
                                   struct rules **rules) {
    if ((*rules)->game != &chomp_game || !starts_with_block(*text))
        return SPRAGUE_OK;
    text_clear(&solver->name);
    TRY(scan_block_name(&solver->job, text, &solver->name));
    return find_spelt_rules(solver, &block_game, (struct span){}, rules);
}

static bool is_free_name(const char *name) {
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    if (!name || strspn(name, letters) == 0 || game_named(span_of(name)))
        return false;
    while (*name && (strchr(letters, *name) || strchr("0123456789-_", *name)))
        name++;
    return *name == '\0';
}

sprague_status sprague_define(sprague_solver *solver, const sprague_rules *rules) {
    job_begin(&solver->job);
    if (!is_free_name(rules->name))
        return BAD_INPUT(&solver->job, "a game's name must be letters, digits, - and _, with a "
                                       "letter first, and not that of a built-in game");
    if (!rules->moves)
        return BAD_INPUT(&solver->job, "a game needs a function for its moves");
    TRY(open_rules(solver, &custom_game, rules->name, span_of(rules->name)));
    ((struct custom *)solver->rules)->user = *rules;
    return SPRAGUE_OK;
}
