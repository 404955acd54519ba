/* The list of games, and the way from a name to a solver's rules for it. */
#ifndef SPRAGUE_API_GAMES_H
#define SPRAGUE_API_GAMES_H

#include "api/solver.h"

/* Takes the game's name that comes next. Gives NULL, and takes nothing, if none does. */
const struct game *scan_game(struct span *text, struct span *name);

/* The same, but finds or makes the rules, and fails if there is no name. */
sprague_status scan_rules(sprague_solver *solver, struct span *text, struct rules **rules);

#endif
