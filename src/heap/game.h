/* Every heap game but Nim on the game interface: codes, subtraction sets, Grundy's and Lasker's. */
#ifndef SPRAGUE_HEAP_GAME_H
#define SPRAGUE_HEAP_GAME_H

#include "heap/sequence.h"
#include "theory/game.h"

extern const struct game heap_game;

struct heap_rules {
    struct rules rules;
    struct sequence own;
    struct sequence *sequence; /* its own, or that of an earlier spelling of the same rule */
};

static inline struct sequence *sequence_of(struct rules *rules) {
    return ((struct heap_rules *)rules)->sequence;
}

#endif
