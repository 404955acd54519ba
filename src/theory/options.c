#include "theory/options.h"

#include "base/bits.h"
#include "theory/pieces.h"

sprague_status options_add_long(struct options *options, const uint64_t *words, size_t count,
                                bool more) {
    struct job *job = options->rules->job;
    uint64_t entry = 0;
    options->scratch.count = 0;
    TRY(PUSH(job, &options->scratch, count));
    TRY(words_append(job, &options->scratch, words, count));
    TRY(memo_find(job, &options->long_pieces, options->scratch.at, 0, &entry));
    return PUSH(job, &options->keys, (more ? KEY_MORE : 0) | KEY_IN_MEMO | entry);
}

struct listing {
    struct options *options;
    size_t first;
};

/* A heap's moves may be too many to list, so each is checked as it comes. */
static sprague_status add_played(void *context, struct move move, struct pieces after) {
    const struct listing *listing = context;
    if (listing->options->misere && piece_count(after) > 1)
        return ENOUGH;
    TRY(options_add_position(listing->options, after));
    return options_check_count(listing->options, listing->first);
}

sprague_status options_list(struct options *options, const uint64_t *piece) {
    struct rules *rules = options->rules;
    struct listing listing = {options, options->keys.count};
    return rules->game->options ? rules->game->options(rules, piece, options)
                                : piece_each_option(rules, piece, add_played, &listing);
}

sprague_status options_add_position(struct options *options, struct pieces pieces) {
    struct rules *rules = options->rules;
    const size_t first = options->keys.count;
    FOR_EACH_PIECE (piece, pieces)
        TRY(rules->game->parts ? rules->game->parts(rules, piece, options)
                               : options_add(options, piece + 1, piece_size(piece), true));
    return options_end(options, first);
}

sprague_status options_unpack(const struct options *options, uint64_t key, word_array *pieces) {
    struct job *job = options->rules->job;
    key &= ~KEY_MORE;
    if (key == KEY_OF_NOTHING)
        return SPRAGUE_OK;
    if (key >= KEY_IN_MEMO) {
        const uint64_t *piece = memo_key(&options->long_pieces, key - KEY_IN_MEMO);
        return words_append(job, pieces, piece, piece_size(piece) + 1);
    }
    const unsigned count = (unsigned)(key >> KEY_BITS);
    const unsigned width = KEY_BITS / count;
    TRY(RESERVE(job, pieces, count + 1));
    uint64_t *piece = pieces->at + pieces->count;
    pieces->count += count + 1;
    piece[0] = count;
    for (unsigned i = count; i > 0; i--, key >>= width)
        piece[i] = key & low_bits(width);
    return SPRAGUE_OK;
}

sprague_status options_unpack_option(const struct options *options, size_t *next,
                                     word_array *pieces) {
    pieces->count = 0;
    do
        TRY(options_unpack(options, options->keys.at[*next], pieces));
    while (options->keys.at[(*next)++] & KEY_MORE);
    return SPRAGUE_OK;
}

void options_clear(struct options *options) {
    release(options->keys.at);
    release(options->scratch.at);
    memo_free(&options->long_pieces);
    *options = (struct options){.rules = options->rules};
}
