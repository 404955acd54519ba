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

enum { KEY_BITS = 58, KEY_MOST_WORDS = 29, MOST_OPTIONS = 1 << 27 };

static constexpr uint64_t KEY_MORE = UINT64_C(1) << 63;
static constexpr uint64_t KEY_OF_NOTHING = UINT64_C(30) << KEY_BITS;
static constexpr uint64_t KEY_IN_MEMO = UINT64_C(31) << KEY_BITS;

/* Set the first two fields, and zero the rest. */
struct options {
    struct rules *rules;
    bool misere; /* then a split turns the search over to forms, which may cost more */
    word_array keys;
    struct memo long_pieces;
    word_array scratch;
    uint64_t work; /* since the last poll */
};

/* Counts work, in units of about what one key costs, and polls now and then. */
static inline sprague_status options_spend(struct options *options, uint64_t work) {
    enum { WORK_BETWEEN_POLLS = 1 << 14 };
    if ((options->work += work) < WORK_BETWEEN_POLLS)
        return SPRAGUE_OK;
    options->work = 0;
    return job_poll(options->rules->job, -1);
}

/* The key of a piece, given its words without their count; or 0 if they do not fit in one. */
static inline uint64_t key_of(const uint64_t *words, size_t count) {
    if (count == 0 || count > KEY_MOST_WORDS)
        return 0;
    const unsigned width = KEY_BITS / (unsigned)count;
    uint64_t packed = 0;
    uint64_t all = 0;
    for (size_t i = 0; i < count; i++) {
        packed = packed << width | words[i];
        all |= words[i];
    }
    return all >> width ? 0 : (uint64_t)count << KEY_BITS | packed;
}

/* The slow part of options_add. */
sprague_status options_add_long(struct options *options, const uint64_t *words, size_t count,
                                bool more);

/* Adds a piece. `more` says that the same move leaves more. */
static inline sprague_status options_add(struct options *options, const uint64_t *words,
                                         size_t count, bool more) {
    const uint64_t key = key_of(words, count);
    return key ? PUSH(options->rules->job, &options->keys, key | (more ? KEY_MORE : 0))
               : options_add_long(options, words, count, more);
}

/* Ends an option whose pieces, if any, were all added with `more` from the key `first` on. */
static inline sprague_status options_end(struct options *options, size_t first) {
    word_array *keys = &options->keys;
    if (keys->count == first)
        return PUSH(options->rules->job, keys, KEY_OF_NOTHING);
    keys->at[keys->count - 1] &= ~KEY_MORE;
    return SPRAGUE_OK;
}

/* Whether a game should keep a piece of this many cells whole, although it has fallen apart. */
static inline bool options_keep_whole(const struct options *options, uint64_t cells) {
    enum { MOST_CELLS_SEARCHED_WHOLE = 30 };
    return options->misere && cells <= MOST_CELLS_SEARCHED_WHOLE;
}

/* Refuses a list that is too long from the key `first` on. */
static inline sprague_status options_check_count(const struct options *options, size_t first) {
    return options->keys.count - first <= MOST_OPTIONS
               ? SPRAGUE_OK
               : FAIL(options->rules->job, SPRAGUE_LIMIT, "a position may have at most 2^27 moves");
}

/* ---- For the searches ---- */

/* Adds every option of a piece. In misère play, it may give ENOUGH at one that is a sum. */
sprague_status options_list(struct options *options, const uint64_t *piece);

/* Adds pieces of a user's position as one option, split and made alike as the game can. */
sprague_status options_add_position(struct options *options, struct pieces pieces);

/* Appends the piece that a key stands for, if any. */
sprague_status options_unpack(const struct options *options, uint64_t key, word_array *pieces);

/* Replaces `pieces` with those of the option that starts at the key `*next`, and steps past it. */
sprague_status options_unpack_option(const struct options *options, size_t *next,
                                     word_array *pieces);

/* Leaves it empty. */
void options_clear(struct options *options);

#endif
