#include "api/games.h"

#include "chomp/chomp.h"

static const struct game *const games[] = {
    &chomp_game,
};

const sprague_game *sprague_game_at(size_t index) {
    return index < COUNT_OF(games) ? &games[index]->about : NULL;
}

const struct game *scan_game(struct span *text, struct span *name) {
    struct span rest = *text;
    *name = scan_word(&rest);
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        if (span_is(*name, games[i]->about.name)) {
            *text = rest;
            return games[i];
        }
    }
    return NULL;
}

size_t sprague_game_name_length(const char *text) {
    struct span rest = span_of(text);
    struct span name;
    return scan_game(&rest, &name) ? (size_t)(rest.at - text) : 0;
}

static sprague_status refuse_name(struct job *job, struct span name) {
    if (name.at == name.end)
        return BAD_INPUT(job, "a game's name is missing, as in 'chomp 5x3'");
    job_record(job, SPRAGUE_BAD_INPUT,
               "'%.*s' is not a game; a position starts with one, as in 'chomp 5x3'. The games are",
               QUOTED(name));
    for (size_t i = 0; i < COUNT_OF(games); i++)
        job_explain(job, "%s %s", i ? "," : "", games[i]->about.name);
    return SPRAGUE_BAD_INPUT;
}

sprague_status scan_rules(sprague_solver *solver, struct span *text, struct rules **rules) {
    struct span name;
    const struct game *game = scan_game(text, &name);
    if (!game)
        return refuse_name(&solver->job, name);
    for (*rules = solver->rules; *rules; *rules = (*rules)->next)
        if ((*rules)->game == game)
            return SPRAGUE_OK;
    *rules = allocate(&solver->job, 1, game->rules_size);
    if (!*rules)
        return job_failure(&solver->job);
    **rules = (struct rules){.game = game, .job = &solver->job, .next = solver->rules};
    solver->rules = *rules;
    return SPRAGUE_OK;
}
