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

/* How many words follow the count. */
static inline size_t piece_size(const uint64_t *piece) {
    return to_size(piece[0]);
}

static inline const uint64_t *piece_next(const uint64_t *piece) {
    return piece + 1 + piece[0];
}

static inline struct pieces pieces_in(const word_array *words) {
    return (struct pieces){words->at, words->at ? words->at + words->count : nullptr};
}

static inline struct pieces piece_alone(const uint64_t *piece) {
    return (struct pieces){piece, piece_next(piece)};
}

#define FOR_EACH_PIECE(piece, pieces)                                       \
    for (const uint64_t *(piece) = (pieces).first; (piece) != (pieces).end; \
         (piece) = piece_next(piece))

/* Null if there is no piece of that index. */
const uint64_t *piece_at(struct pieces pieces, uint64_t index);
size_t piece_count(struct pieces pieces);

/* Appends a piece of one word. */
static inline sprague_status piece_add(struct job *job, word_array *pieces, uint64_t word) {
    TRY(RESERVE(job, pieces, 2));
    pieces->at[pieces->count++] = 1;
    pieces->at[pieces->count++] = word;
    return SPRAGUE_OK;
}

/* Names a move of a piece. Moves are always listed in the order that a user would sort them. */
struct move {
    uint64_t major, minor, extra;
};

/* Takes moves one by one. It may return ENOUGH, which ends the listing as a failure would, and is
 * turned back into success by whoever began it. */
struct visitor {
    sprague_status (*visit)(struct visitor *self, struct move move);
};

#define ENOUGH ((sprague_status)(SPRAGUE_IO_ERROR + 1))

static inline sprague_status unless_enough(sprague_status status) {
    return status == ENOUGH ? SPRAGUE_OK : status;
}

static inline sprague_status offer(struct visitor *visitor, uint64_t major, uint64_t minor) {
    return visitor->visit(visitor, (struct move){.major = major, .minor = minor});
}

/* A game with its parameters fixed. Each game's own struct starts with this one, and goes on to
 * the tables that it keeps for as long as the solver lives. */
struct rules {
    const struct game *game;
    struct job *job;
    char *name;    /* as it is printed, such as "graph:moves.txt" */
    bool searched; /* whether the general search beats the game's own ways to values and moves */
    struct grundy *grundy[2]; /* the general search in normal and misère play, once needed */
    struct text path;         /* of the file that they were read from, if any */
    uint64_t file_version;    /* see games/file_name.h */
    struct rules *next;       /* of the same solver */
};

/* What to draw on a game's position. */
struct marks {
    bool solved, alone, misere; /* whether there is a solution, and what it is of */
    const sprague_move *winning;
    size_t count;
    bool colour;
};

struct options;
struct tally;

struct game {
    sprague_game about;
    const sprague_game *more; /* null, or others of its family, up to one with no name */
    size_t rules_size;
    unsigned case_words; /* in a contest's case; 0 if a count comes first */
    bool has_names;      /* whether its positions are words, rather than numbers */
    const char *symbols; /* null, or what a position with no digit is drawn with */
    bool of_numbers;     /* whether a piece's words are the user's numbers, which may be any */

    /* ---- What a game must have ---- */

    /* Notation. The game's name is not part of it. */
    sprague_status (*read)(struct rules *rules, struct span text, word_array *pieces);
    void (*print)(const struct rules *rules, struct pieces pieces, struct text *out);

    /* Offers every move. */
    sprague_status (*moves)(struct rules *rules, const uint64_t *piece, struct visitor *visitor);

    /* Appends the pieces that a legal move leaves. */
    sprague_status (*play)(struct rules *rules, const uint64_t *piece, struct move move,
                           word_array *after);

    /* Writes a move's text, and sets the fields of `shown` that the game has. */
    void (*describe)(const struct rules *rules, const uint64_t *piece, size_t piece_index,
                     struct move move, sprague_move *shown, struct text *out);

    /* Reads what `describe` writes, or a shorter form. The piece must exist. */
    sprague_status (*read_move)(struct rules *rules, struct pieces pieces, struct span text,
                                size_t *piece_index, struct move *move);

    /* Fails, and says why, unless the move is legal. */
    sprague_status (*check_move)(struct rules *rules, const uint64_t *piece, struct move move);

    /* Roughly how many more moves the piece can last. */
    uint64_t (*length)(const struct rules *rules, const uint64_t *piece);

    /* ---- What it may have ---- */

    /* For a family of games: which names besides `about.name` are its, and how to set one up. */
    bool (*claims)(struct span name);
    sprague_status (*open)(struct rules *rules, struct span name);
    void (*close)(struct rules *rules);

    void (*draw)(const struct rules *rules, struct pieces pieces, struct marks marks,
                 struct text *out);

    /* Multiplies a tally by the number of positions that can arise from a piece. */
    sprague_status (*count)(const uint64_t *piece, struct tally *tally);

    /* For the searches, which need no moves' names. `options` adds what each move leaves, in any
     * order. `parts` adds a user's piece, and leaves the option open. Both may split a piece, and
     * replace it with one that plays the same. */
    sprague_status (*options)(struct rules *rules, const uint64_t *piece, struct options *options);
    sprague_status (*parts)(struct rules *rules, const uint64_t *piece, struct options *options);

    /* Faster ways than going through the moves; pieces.h has what each must do. */
    sprague_status (*value)(struct rules *rules, const uint64_t *piece, uint64_t *value);
    sprague_status (*moves_to)(struct rules *rules, const uint64_t *piece, uint64_t value,
                               struct visitor *visitor);
    sprague_status (*stall)(struct rules *rules, const uint64_t *piece, struct visitor *visitor);

    /* Faster ways still for a piece that is the whole game, in either kind of play. */
    sprague_status (*value_alone)(struct rules *rules, const uint64_t *piece, bool misere,
                                  uint64_t *value);
    sprague_status (*solve_alone)(struct rules *rules, const uint64_t *piece, bool misere,
                                  struct visitor *visitor);

    /* Whether each piece really is a Nim heap of its value, so that Nim's misère rule holds. */
    bool is_nim;
};

/* For a `read_move`: reads up to `most` numbers, and at least two if it may. It skips the fillers
 * between them. The list of fillers ends with null. */
sprague_status scan_move_numbers(const struct rules *rules, struct span text,
                                 const char *const *fillers, uint64_t *numbers, size_t most,
                                 size_t *count);

#endif
