/* Calls a user's rules, and takes the moves that they give. */
#include <inttypes.h>
#include <string.h>

#include "games/custom.h"

struct sprague_options {
    /* Where usual keys go, and how far they may. The list's count lags until it is settled. */
    uint64_t *next, *end;

    struct options *list;
    const sprague_rules *symmetric; /* the rules, if positions are to be made canonical */
    size_t first;                   /* of this listing's keys */
};

static void settle_count(const sprague_options *options) {
    if (options->next)
        options->list->keys.count = (size_t)(options->next - options->list->keys.at);
}

static void open_room(sprague_options *options) {
    const word_array *keys = &options->list->keys;
    if (keys->at && !options->symmetric) {
        options->next = keys->at + keys->count;
        options->end = keys->at + keys->capacity;
    }
}

/* A callback that gives up may have left its own failure in the job. */
static sprague_status check_callback(struct job *job, bool went_on) {
    job_go_on(job, went_on);
    return job_status(job);
}

static sprague_status add_canonical(const sprague_rules *user, struct options *list,
                                    const uint64_t *numbers, size_t count, bool more) {
    uint64_t canonical[SPRAGUE_MOST_NUMBERS];
    memcpy(canonical, numbers, count * sizeof *numbers);
    TRY(check_callback(list->rules->job, user->canonical(user->data, canonical, &count)));
    if (count == 0 || count > SPRAGUE_MOST_NUMBERS)
        return BAD_INPUT(list->rules->job, "canonical must give from 1 to %d numbers",
                         SPRAGUE_MOST_NUMBERS);
    return options_add(list, canonical, count, more);
}

static sprague_status add_any(const sprague_options *options, const uint64_t *numbers, size_t count,
                              bool more) {
    struct options *list = options->list;
    struct job *job = list->rules->job;
    TRY(job_status(job));
    if (list->keys.count == list->keys.capacity) {
        TRY(options_check_count(list, options->first));
        TRY(job_poll(job, -1));
    }
    if (count > SPRAGUE_MOST_NUMBERS)
        return FAIL(job, SPRAGUE_LIMIT, "a position may have at most %d numbers",
                    SPRAGUE_MOST_NUMBERS);
    if (count == 0)
        return PUSH(job, &list->keys, KEY_OF_NOTHING | (more ? KEY_MORE : 0));
    return options->symmetric ? add_canonical(options->symmetric, list, numbers, count, more)
                              : options_add(list, numbers, count, more);
}

[[gnu::noinline]] static bool add_slowly(sprague_options *options, const uint64_t *numbers,
                                         size_t count, bool more) {
    settle_count(options);
    const sprague_status status = add_any(options, numbers, count, more);
    open_room(options);
    return status == SPRAGUE_OK;
}

/* A user's game spends most of its time here, so the usual cases call nothing. */
static inline bool add(sprague_options *options, const uint64_t *numbers, size_t count, bool more) {
    const uint64_t key = __builtin_expect(count == 1, true) ? key_of(numbers, 1)
                         : count == 2                       ? key_of(numbers, 2)
                                                            : 0;
    if (__builtin_expect(key == 0 || options->next == options->end, false))
        return add_slowly(options, numbers, count, more);
    *options->next++ = key | (more ? KEY_MORE : 0);
    return true;
}

bool sprague_add_move(sprague_options *options, const uint64_t *numbers, size_t count) {
    return add(options, numbers, count, false);
}

bool sprague_add_part(sprague_options *options, const uint64_t *numbers, size_t count) {
    return add(options, numbers, count, true);
}

static sprague_status call_moves(const sprague_rules *user, const uint64_t *piece,
                                 sprague_options *options) {
    struct job *job = options->list->rules->job;
    const word_array *keys = &options->list->keys;
    for (size_t i = 1; i <= piece[0]; i++)
        if (piece[i] > INT64_MAX)
            return BAD_INPUT(job, "a move led to a number that is negative, or 2^63 or more");
    open_room(options);
    const bool went_on = user->moves(user->data, piece + 1, piece_size(piece), options);
    settle_count(options);
    TRY(check_callback(job, went_on));
    if (keys->count > options->first && keys->at[keys->count - 1] & KEY_MORE)
        return BAD_INPUT(job, "a part was added, but no move came after it to end it");
    return SPRAGUE_OK;
}

static sprague_status name_position(struct job *job, const uint64_t *piece, sprague_status status) {
    if (status == SPRAGUE_BAD_INPUT || status == SPRAGUE_LIMIT) {
        job_explain(job, "; in the position");
        for (size_t i = 1; i <= piece[0]; i++)
            job_explain(job, " %" PRId64, (int64_t)piece[i]);
    }
    return status;
}

static sprague_status list(struct rules *rules, const uint64_t *piece, struct options *options,
                           bool canonical) {
    const sprague_rules *user = &((struct custom *)rules)->user;
    sprague_options taker = {.list = options,
                             .symmetric = canonical && user->canonical ? user : nullptr,
                             .first = options->keys.count};
    return name_position(rules->job, piece, call_moves(user, piece, &taker));
}

sprague_status custom_options(struct rules *rules, const uint64_t *piece, struct options *options) {
    return list(rules, piece, options, true);
}

sprague_status custom_plain_options(struct rules *rules, const uint64_t *piece,
                                    struct options *options) {
    return list(rules, piece, options, false);
}

sprague_status custom_parts(struct rules *rules, const uint64_t *piece, struct options *options) {
    const sprague_rules *user = &((struct custom *)rules)->user;
    if (!user->canonical)
        return options_add(options, piece + 1, piece_size(piece), true);
    return name_position(rules->job, piece,
                         add_canonical(user, options, piece + 1, piece_size(piece), true));
}
