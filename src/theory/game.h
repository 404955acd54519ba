/* The one interface that every game has, and that everything else is written against.
 *
 * A game's position is a list of pieces: independent components, such as heaps or boards, in
 * exactly one of which each move is made. A piece is a count and then that many words, whose
 * meaning is the game's own. Lists keep their pieces end to end:
 *
 *   nim 3 4 5     | 1 3 | 1 4 | 1 5 |
 *   chomp 5/5/3   | 4  5 2  3 1 |            two rows of 5, one row of 3
 */
#ifndef SPRAGUE_THEORY_GAME_H
#define SPRAGUE_THEORY_GAME_H

#include "base/scan.h"
#include "base/text.h"

struct pieces {
    const uint64_t *first, *end;
};

static inline const uint64_t *piece_next(const uint64_t *piece) {
    return piece + 1 + piece[0];
}

static inline struct pieces pieces_in(const word_array *words) {
    return (struct pieces){words->at, words->at ? words->at + words->count : NULL};
}

#define FOR_EACH_PIECE(piece, pieces)                                       \
    for (const uint64_t *(piece) = (pieces).first; (piece) != (pieces).end; \
         (piece) = piece_next(piece))

/* Names a move of a piece. Moves are listed in ascending order of `major`, and then `minor`. */
struct move {
    uint64_t major, minor;
};

/* Takes moves one by one. It may return ENOUGH, which ends the listing as a failure would, and is
 * turned back into success by whoever began it. */
struct visitor {
    sprague_status (*visit)(struct visitor *self, struct move move);
    size_t piece_index; /* whose move it is, where several pieces' moves are listed */
};

#define ENOUGH ((sprague_status)(SPRAGUE_IO_ERROR + 1))

static inline sprague_status unless_enough(sprague_status status) {
    return status == ENOUGH ? SPRAGUE_OK : status;
}

static inline sprague_status offer(struct visitor *visitor, uint64_t major, uint64_t minor) {
    return visitor->visit(visitor, (struct move){major, minor});
}

/* A game with its parameters fixed. Each game's own struct starts with this one, and goes on to
 * the tables that it keeps for as long as the solver lives. */
struct rules {
    const struct game *game;
    struct job *job;
    struct rules *next; /* of the same solver */
};

/* What to draw on a game's position. */
struct marks {
    const sprague_move *winning;
    size_t count;
    bool colour;
};

struct game {
    sprague_game about;
    size_t rules_size;
    void (*close)(struct rules *rules);

    /* Notation. The game's name is not part of it. */
    sprague_status (*read)(struct rules *rules, struct span text, word_array *pieces);
    void (*print)(const struct rules *rules, struct pieces pieces, struct text *out);
    void (*draw)(const struct rules *rules, struct pieces pieces, struct marks marks,
                 struct text *out);

    /* Writes a move's text, and sets the fields of `shown` that the game has. */
    void (*describe)(const struct rules *rules, const uint64_t *piece, size_t piece_index,
                     struct move move, sprague_move *shown, struct text *out);

    /* Appends the pieces that a legal move leaves. */
    sprague_status (*play)(struct rules *rules, const uint64_t *piece, struct move move,
                           word_array *after);

    /* Offers a move that keeps the game long, if there is any move. */
    sprague_status (*stall)(struct rules *rules, const uint64_t *piece, struct visitor *visitor);

    /* The value and the winning moves of a position that is the whole game. */
    sprague_status (*value_alone)(struct rules *rules, struct pieces pieces, bool misere,
                                  uint64_t *value);
    sprague_status (*solve_alone)(struct rules *rules, struct pieces pieces, bool misere,
                                  struct visitor *visitor);
};

#endif
