/* The list of games, and the way from a name to a solver's rules for it. */
#ifndef SPRAGUE_API_GAMES_H
#define SPRAGUE_API_GAMES_H

#include "api/solver.h"

/* Whether the next word names a game. */
bool starts_with_game(const sprague_solver *solver, struct span text);

/* Takes the game's name that comes next, and finds or makes its rules. */
sprague_status scan_rules(sprague_solver *solver, struct span *text, struct rules **rules);

/* Chomp on a block is another game. If its sides come next, takes them and changes the rules. */
sprague_status scan_rules_of_block(sprague_solver *solver, struct span *text, struct rules **rules);

/* Finds or makes the rules for a name that has been taken. */
sprague_status find_rules(sprague_solver *solver, const struct game *game, struct span typed,
                          struct rules **rules);

void rules_free(struct rules *rules);

/* Like sprague_parse. If `first` is not null, the text starts after that game's name. */
sprague_status position_read(sprague_solver *solver, struct rules *first, struct span text,
                             sprague_position **position);

#endif
