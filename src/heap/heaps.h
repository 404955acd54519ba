/* What all heap games share: their notation, and what a move does to a heap.
 *
 * A piece is one heap. A move's `major` is how many counters it takes. If the rest are split,
 * `minor` is the smallest part, and `extra` the middle one of three. Otherwise they are 0. */
#ifndef SPRAGUE_HEAP_HEAPS_H
#define SPRAGUE_HEAP_HEAPS_H

#include "theory/game.h"

static inline uint64_t heap_of(const uint64_t *piece) {
    return piece[1];
}

static inline uint64_t heap_last_part(uint64_t heap, struct move move) {
    return heap - move.major - move.minor - move.extra;
}

/* These are members of the game interface. */
sprague_status heaps_read(struct rules *rules, struct span text, word_array *pieces);
void heaps_print(const struct rules *rules, struct pieces pieces, struct text *out);
void heaps_draw(const struct rules *rules, struct pieces pieces, struct marks marks,
                struct text *out);
sprague_status heap_play(struct rules *rules, const uint64_t *piece, struct move move,
                         word_array *after);
void heap_describe(const struct rules *rules, const uint64_t *piece, size_t piece_index,
                   struct move move, sprague_move *shown, struct text *out);
sprague_status heap_read_move(struct rules *rules, struct pieces pieces, struct span text,
                              size_t *piece_index, struct move *move);
uint64_t heap_length(const struct rules *rules, const uint64_t *piece);

/* Reads heaps in the same notation, and makes them the words of one piece. */
sprague_status heaps_read_as_one(struct rules *rules, struct span text, word_array *pieces);

/* Fails unless the heap has the counters that the move needs. */
sprague_status heap_check_size(struct job *job, uint64_t heap, struct move move);

/* More heaps than this are not drawn. */
enum { MOST_HEAPS_DRAWN = 40 };

#endif
