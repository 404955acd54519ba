/* The losing pairs of Wythoff's game, in exact arithmetic. The pair whose heaps differ by d starts
 * with the floor of d times the golden ratio, and each number is in exactly one pair. */
#ifndef SPRAGUE_GAMES_GOLDEN_H
#define SPRAGUE_GAMES_GOLDEN_H

#include <stdint.h>

/* Both take numbers below 2^63. */
uint64_t golden_partner(uint64_t heap, bool misere);
uint64_t golden_smaller_heap(uint64_t difference, bool misere);

#endif
