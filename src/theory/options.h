/* What a piece's moves leave, as the searches read it: a word for each piece, called its key.
 *
 *   63      62 .. 58   57 .. 0
 *   | more | count    | the piece's words, 58 / count bits each, the first highest |
 *
 * `more` is set where the next key is another part of the same option. A piece that does not fit
 * is kept in a memo, and its key holds its entry there. */
#ifndef SPRAGUE_THEORY_OPTIONS_H
#define SPRAGUE_THEORY_OPTIONS_H

#include "theory/game.h"
#include "theory/memo.h"

enum { KEY_BITS = 58, KEY_MOST_WORDS = 29 };

static const uint64_t KEY_MORE = UINT64_C(1) << 63;
static const uint64_t KEY_OF_NOTHING = UINT64_C(30) << KEY_BITS;
static const uint64_t KEY_IN_MEMO = UINT64_C(31) << KEY_BITS;

/* Set `rules`, and zero the rest. */
struct options {
    struct rules *rules;
    word_array keys;
    struct memo long_pieces;
    word_array scratch;
};

/* The slow part of options_add. */
sprague_status options_add_long(struct options *options, const uint64_t *words, size_t count,
                                bool more);

/* Adds a piece, given its words without their count. `more` says that the same move leaves more. */
static inline sprague_status options_add(struct options *options, const uint64_t *words,
                                         size_t count, bool more) {
    if (count == 0 || count > KEY_MOST_WORDS)
        return options_add_long(options, words, count, more);
    const unsigned width = KEY_BITS / (unsigned)count;
    uint64_t packed = 0;
    uint64_t all = 0;
    for (size_t i = 0; i < count; i++) {
        packed = packed << width | words[i];
        all |= words[i];
    }
    if (all >> width)
        return options_add_long(options, words, count, more);
    return PUSH(options->rules->job, &options->keys,
                (more ? KEY_MORE : 0) | (uint64_t)count << KEY_BITS | packed);
}

/* Adds a move that leaves no piece. */
static inline sprague_status options_add_nothing(struct options *options) {
    return PUSH(options->rules->job, &options->keys, KEY_OF_NOTHING);
}

/* ---- For the searches ---- */

/* Adds every option of a piece. */
sprague_status options_list(struct options *options, const uint64_t *piece);

/* Adds pieces of a user's position as one option, split and made alike as the game can. */
sprague_status options_add_position(struct options *options, struct pieces pieces);

/* Appends the piece that a key stands for, if any. */
sprague_status options_unpack(const struct options *options, uint64_t key, word_array *pieces);

/* Leaves it empty. */
void options_clear(struct options *options);

#endif
