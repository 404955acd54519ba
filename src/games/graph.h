/* Any finite impartial game, as a list of moves. A piece is a token on a node, and a move's
 * `major` is the node that it goes to. */
#ifndef SPRAGUE_GAMES_GRAPH_H
#define SPRAGUE_GAMES_GRAPH_H

#include "games/names.h"
#include "theory/game.h"

struct node {
    uint32_t value;
    uint32_t length; /* of the longest play from it */
};

struct graph {
    struct rules rules;
    struct names names;
    uint32_t *first_move; /* by node, and one more */
    uint32_t *target;     /* by move */
    struct node *node;
};

extern const struct game graph_game;

/* Reads the file, and values every node. Fails if there is a cycle anywhere. */
sprague_status graph_load(struct rules *rules, const char *path);

#endif
