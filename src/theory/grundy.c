#include "theory/grundy.h"

#include "base/numbers.h"
#include "theory/frames.h"
#include "theory/refusals.h"

enum {
    WORK_OF_A_LISTING = 1 << 8, /* a user's rules may be slow however few moves they give */

    /* Laziness pays where the positions are exponentially many, and each has few values to try. */
    PIECES_SAMPLED = 1 << 12,
    DEEPEST_IF_LAZY = 40,
    MEAN_VALUE_IF_LAZY = 3,
    MEAN_KEYS_IF_LAZY = 48,

    /* Past this many keys, a long list of options is dropped and made again, rather than kept. */
    KEYS_KEPT = 1 << 21,
    LONG_LIST = 64,
};

static sprague_status print_frame(void *context, size_t depth, struct text *out) {
    struct grundy *search = context;
    const struct rules *rules = search->options.rules;
    search->piece.count = 0;
    TRY(options_unpack(&search->options, search->stack.at[depth].key, &search->piece));
    rules->game->print(rules, pieces_in(&search->piece), out);
    return SPRAGUE_OK;
}

static sprague_status push(struct grundy *search, struct question question) {
    const uint32_t fact = ledger_get(&search->ledger, question.key);
    const struct path path = {search->job, search->stack.count, print_frame, search};
    for (size_t depth = 0; fact & ON_STACK; depth++)
        if (search->stack.at[depth].key == question.key)
            return refuse_cycle(path, depth);
    TRY(check_depth(path));
    search->deepest = to_size(max_u64(search->deepest, search->stack.count));
    TRY(ledger_set(search->job, &search->ledger, question.key, fact | ON_STACK));
    return PUSH(search->job, &search->stack,
                (struct frame){.key = question.key,
                               .first = search->options.keys.count,
                               .fact = fact,
                               .target = question.value,
                               .settled = WHAT_VALUE,
                               .lazy = search->lazy,
                               .exact = question.value == WHAT_VALUE});
}

static sprague_status pop(struct grundy *search) {
    const struct frame *frame = &search->stack.at[--search->stack.count];
    search->options.keys.count = frame->first;
    return ledger_set(search->job, &search->ledger, frame->key, frame->fact);
}

static bool has_sum(const word_array *keys, size_t first) {
    while (first < keys->count && !(keys->at[first] & KEY_MORE))
        first++;
    return first < keys->count;
}

static sprague_status list_options(struct grundy *search, struct frame *frame) {
    word_array *keys = &search->options.keys;
    keys->count = frame->first;
    search->piece.count = 0;
    TRY(options_unpack(&search->options, frame->key, &search->piece));
    TRY(options_list(&search->options, search->piece.at));
    TRY(options_check_count(&search->options, frame->first));
    if (search->misere && has_sum(keys, frame->first))
        return ENOUGH;
    TRY(options_spend(&search->options, WORK_OF_A_LISTING + keys->count - frame->first));
    frame->listed = true;
    frame->errands = 0;
    return frame->lazy ? lazy_begin(search, frame) : SPRAGUE_OK;
}

/* Where each of n pieces in a row has n options, the stack would hold n^2 keys. */
static void drop_long_list(struct grundy *search, struct frame *frame) {
    word_array *keys = &search->options.keys;
    if (keys->count < KEYS_KEPT || keys->count - frame->first < LONG_LIST || frame->relisted)
        return;
    keys->count = frame->first;
    frame->listed = false;
    frame->relisted = true;
}

static sprague_status advance(struct grundy *search) {
    struct frame *frame = &search->stack.at[search->stack.count - 1];
    struct question needed = {};
    if (!frame->listed)
        TRY(list_options(search, frame));
    TRY((frame->lazy ? lazy_advance : eager_advance)(search, frame, &needed));
    if (!needed.key)
        return frame->listed ? pop(search) : SPRAGUE_OK;
    drop_long_list(search, frame);
    return push(search, needed);
}

static bool should_turn_lazy(const struct grundy *search) {
    return search->valued == PIECES_SAMPLED && !search->lazy && !search->misere &&
           search->deepest <= DEEPEST_IF_LAZY &&
           search->value_sum <= MEAN_VALUE_IF_LAZY * search->valued &&
           search->key_sum <= MEAN_KEYS_IF_LAZY * search->valued;
}

/* It may come back without the answer, once, when it has turned lazy. */
static sprague_status ask(struct grundy *search, struct question question) {
    TRY(push(search, question));
    while (search->stack.count > 0) {
        TRY(options_spend(&search->options, 1));
        TRY(advance(search));
        if (!should_turn_lazy(search))
            continue;
        search->lazy = true;
        while (search->stack.count > 0)
            TRY(pop(search));
    }
    return SPRAGUE_OK;
}

static void free_search(struct grundy **search) {
    if (*search) {
        options_clear(&(*search)->options);
        ledger_free(&(*search)->ledger);
        release((*search)->stack.at);
        release((*search)->piece.at);
        release((*search)->scratch.at);
    }
    release(*search);
    *search = nullptr;
}

/* Leaves the pieces as the only option in the search's list. */
static sprague_status begin(struct rules *rules, struct pieces pieces, bool misere) {
    struct grundy *search = rules->grundy[misere];
    if (!search) {
        if (!(search = rules->grundy[misere] = allocate(rules->job, 1, sizeof *search)))
            return job_failure(rules->job);
        *search = (struct grundy){
            .job = rules->job, .misere = misere, .options = {.rules = rules, .misere = misere}};
        TRY(ledger_init(rules->job, &search->ledger));
        TRY(ledger_set(rules->job, &search->ledger, KEY_OF_NOTHING, EXACT | misere));
    }
    search->options.keys.count = 0;
    TRY(options_add_position(&search->options, pieces));
    return misere && has_sum(&search->options.keys, 0) ? ENOUGH : SPRAGUE_OK;
}

static sprague_status add_up(struct grundy *search, uint64_t *value) {
    *value = 0;
    for (size_t i = 0; i < search->options.keys.count; i++) {
        const uint64_t key = search->options.keys.at[i] & ~KEY_MORE;
        while (!(ledger_get(&search->ledger, key) & EXACT))
            TRY(ask(search, (struct question){key, WHAT_VALUE}));
        *value ^= ledger_get(&search->ledger, key) & ~EXACT;
    }
    return SPRAGUE_OK;
}

static sprague_status compare(struct grundy *search, uint64_t value, bool *is) {
    for (;;) {
        struct question needed = {};
        *is = option_has(search, search->options.keys.at, value, &needed);
        if (!needed.key)
            return SPRAGUE_OK;
        TRY(ask(search, needed));
    }
}

static sprague_status end(struct rules *rules, bool misere, sprague_status status) {
    if (status != SPRAGUE_OK)
        free_search(&rules->grundy[misere]);
    return status;
}

sprague_status grundy_value(struct rules *rules, struct pieces pieces, bool misere,
                            uint64_t *value) {
    const sprague_status status = begin(rules, pieces, misere);
    return end(rules, misere, status == SPRAGUE_OK ? add_up(rules->grundy[misere], value) : status);
}

sprague_status grundy_is(struct rules *rules, struct pieces pieces, bool misere, uint64_t value,
                         bool *is) {
    const sprague_status status = begin(rules, pieces, misere);
    return end(rules, misere,
               status == SPRAGUE_OK ? compare(rules->grundy[misere], value, is) : status);
}

sprague_status grundy_expect(struct job *job, double positions) {
    const double bytes = positions * sizeof(struct ledger_slot);
    return bytes > (double)job->memory_limit ? memory_expect(job, 2 * bytes) : SPRAGUE_OK;
}

void grundy_forget(struct rules *rules) {
    free_search(&rules->grundy[false]);
    free_search(&rules->grundy[true]);
}
