/* A game whose rules are a user's callbacks. A piece is the user's numbers. A move's `major` is its
 * place among the piece's options, when they are sorted and each stands once. */
#ifndef SPRAGUE_GAMES_CUSTOM_H
#define SPRAGUE_GAMES_CUSTOM_H

#include "games/menu.h"

struct custom {
    struct rules rules;
    sprague_rules user;
    struct menu *menu; /* of the piece whose moves were last named */
};

extern const struct game custom_game;

/* These are members of the game interface. */
sprague_status custom_open(struct rules *rules, struct span name);
void custom_close(struct rules *rules);
sprague_status custom_read(struct rules *rules, struct span text, word_array *pieces);
void custom_print(const struct rules *rules, struct pieces pieces, struct text *out);
sprague_status custom_moves(struct rules *rules, const uint64_t *piece, struct visitor *visitor);
sprague_status custom_play(struct rules *rules, const uint64_t *piece, struct move move,
                           word_array *after);
void custom_describe(const struct rules *rules, const uint64_t *piece, size_t piece_index,
                     struct move move, sprague_move *shown, struct text *out);
sprague_status custom_read_move(struct rules *rules, struct pieces pieces, struct span text,
                                size_t *piece_index, struct move *move);
sprague_status custom_check_move(struct rules *rules, const uint64_t *piece, struct move move);
uint64_t custom_length(const struct rules *rules, const uint64_t *piece);
void custom_draw(const struct rules *rules, struct pieces pieces, struct marks marks,
                 struct text *out);
sprague_status custom_options(struct rules *rules, const uint64_t *piece, struct options *options);
sprague_status custom_parts(struct rules *rules, const uint64_t *piece, struct options *options);

/* What such games have in common, whatever language their rules are in. */
#define CUSTOM_GAME_MEMBERS                                                                \
    .of_numbers = true, .read = custom_read, .print = custom_print, .moves = custom_moves, \
    .play = custom_play, .describe = custom_describe, .read_move = custom_read_move,       \
    .check_move = custom_check_move, .length = custom_length, .draw = custom_draw,         \
    .options = custom_options, .parts = custom_parts

#define CUSTOM_MOVE "what the move leaves, like 3 4, with a / between independent parts"

static inline bool is_custom(const struct rules *rules) {
    return rules->game->options == custom_options;
}

/* Has the user's rules add a piece's options, just as they give them. */
sprague_status custom_plain_options(struct rules *rules, const uint64_t *piece,
                                    struct options *options);

#endif
