/* What a sum needs to know of one piece. Each uses the game's own faster way if it
 * has one, and otherwise only its moves. */
#ifndef SPRAGUE_THEORY_PIECES_H
#define SPRAGUE_THEORY_PIECES_H

#include "theory/game.h"

/* The Grundy value. */
sprague_status piece_value(struct rules *rules, const uint64_t *piece, uint64_t *value);

/* Offers every move that leaves this value, be it lower or higher than the piece's own. */
sprague_status piece_moves_to(struct rules *rules, const uint64_t *piece, uint64_t value,
                              struct visitor *visitor);

/* Offers every winning move in misère play, or gives ENOUGH where grundy_value would. */
sprague_status piece_misere_wins(struct rules *rules, const uint64_t *piece,
                                 struct visitor *visitor);

/* Offers one move that keeps the piece long, if it has any move. */
sprague_status piece_stall(struct rules *rules, const uint64_t *piece, struct visitor *visitor);

/* Visits each move of a piece with the pieces that it leaves. */
typedef sprague_status option_visit_fn(void *context, struct move move, struct pieces after);
sprague_status piece_each_option(struct rules *rules, const uint64_t *piece, option_visit_fn *visit,
                                 void *context);

#endif
