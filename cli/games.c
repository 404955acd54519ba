/* sprague games: each game with its rule and an example. */
#include "app.h"

static enum outcome run(struct app *app) {
    const sprague_game *game = nullptr;
    for (size_t i = 0; (game = sprague_game_at(i)); i++)
        fprintf(app->out, "%s\n    %s\n    sprague solve %s\n", game->name, game->rule,
                game->example);
    return DONE;
}

const struct verb games_verb = {
    .name = "games", .help = "the games, each with its rule and an example", .run = run};
