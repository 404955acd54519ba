#include "theory/search.h"

#include "theory/pieces.h"
#include "theory/refusals.h"

/* Marks in the memo, above every result. */
static constexpr uint64_t UNSEEN = UINT64_MAX;
static constexpr uint64_t ON_STACK = UINT64_MAX - 1;

enum { STEPS_BETWEEN_POLLS = 4096 };

static sprague_status take_step(struct search *search) {
    return ++search->steps % STEPS_BETWEEN_POLLS ? SPRAGUE_OK : job_poll(search->job, -1);
}

sprague_status search_allow_option(struct search *search) {
    if (search->allowance && search->job->time_limit == 0 && (*search->allowance)-- == 0)
        return FAIL(search->job, SPRAGUE_LIMIT,
                    "this needs a longer search than is tried unasked; --time SECONDS allows one");
    return take_step(search);
}

sprague_status search_list_option(struct search *search, struct pieces pieces) {
    const size_t words = (size_t)(pieces.end - pieces.first);
    TRY(search_allow_option(search));
    TRY(PUSH(search->job, &search->options, words));
    return words_append(search->job, &search->options, pieces.first, words);
}

static sprague_status list_played(void *search, struct move move, struct pieces after) {
    return search_list_option(search, after);
}

/* A heap's moves may be too many to list, so the allowance must see them one by one. */
sprague_status search_list_moves(struct search *search, const uint64_t *piece) {
    struct options *listed = &search->listed;
    if (!listed->rules->game->options)
        return piece_each_option(listed->rules, piece, list_played, search);
    listed->keys.count = 0;
    TRY(options_list(listed, piece));
    for (size_t next = 0; next < listed->keys.count;) {
        TRY(options_unpack_option(listed, &next, &listed->scratch));
        TRY(search_list_option(search, pieces_in(&listed->scratch)));
    }
    return SPRAGUE_OK;
}

static sprague_status print_pending(void *context, size_t depth, struct text *out) {
    const struct search *search = context;
    const struct rules *rules = search->listed.rules;
    rules->game->print(rules, piece_alone(memo_key(&search->memo, search->stack.at[depth].entry)),
                       out);
    return SPRAGUE_OK;
}

static struct path path_of(struct search *search) {
    return (struct path){search->job, search->stack.count, print_pending, search};
}

static sprague_status push(struct search *search, uint64_t entry) {
    const size_t first = search->options.count;
    if (search->listed.rules)
        TRY(check_depth(path_of(search)));
    *memo_value(&search->memo, entry) = ON_STACK;
    TRY(PUSH(search->job, &search->stack,
             (struct pending){.entry = entry,
                              .first_word = first,
                              .cursor = first,
                              .option_end = first,
                              .first_result = search->results.count}));
    return search->algebra->expand(search, memo_key(&search->memo, entry));
}

static sprague_status pop(struct search *search, const struct pending *top) {
    uint64_t result = 0;
    TRY(RESERVE(search->job, &search->results, 1));
    TRY(search->algebra->conclude(search, search->results.at + top->first_result,
                                  search->results.count - top->first_result, &result));
    *memo_value(&search->memo, top->entry) = result;
    search->results.count = top->first_result;
    search->options.count = top->first_word;
    search->stack.count--;
    return SPRAGUE_OK;
}

/* Adds the current option's next piece if it is known. If not, it is pushed, and looked up again
 * once it has been popped. */
static sprague_status take_piece(struct search *search, struct pending *top) {
    const uint64_t *piece = search->options.at + top->cursor;
    uint64_t entry = 0;
    TRY(memo_find(search->job, &search->memo, piece, UNSEEN, &entry));
    const uint64_t result = *memo_value(&search->memo, entry);
    if (result == UNSEEN)
        return push(search, entry);
    for (size_t depth = 0; result == ON_STACK; depth++)
        if (search->stack.at[depth].entry == entry)
            return refuse_cycle(path_of(search), depth);
    top->cursor += 1 + piece[0];
    return search->algebra->add(search, &top->sum, result);
}

static sprague_status advance(struct search *search, struct pending *top) {
    if (top->cursor < top->option_end)
        return take_piece(search, top);
    if (top->cursor > top->first_word)
        TRY(PUSH(search->job, &search->results, top->sum));
    if (top->cursor == search->options.count)
        return pop(search, top);
    top->option_end = top->cursor + 1 + to_size(search->options.at[top->cursor]);
    top->cursor++;
    top->sum = 0;
    return SPRAGUE_OK;
}

static sprague_status work_out(struct search *search, const uint64_t *piece, uint64_t *result) {
    uint64_t entry = 0;
    TRY(memo_find(search->job, &search->memo, piece, UNSEEN, &entry));
    if (*memo_value(&search->memo, entry) == UNSEEN)
        TRY(push(search, entry));
    while (search->stack.count > 0) {
        TRY(take_step(search));
        TRY(advance(search, &search->stack.at[search->stack.count - 1]));
    }
    *result = *memo_value(&search->memo, entry);
    return SPRAGUE_OK;
}

sprague_status search_piece(struct search *search, const uint64_t *piece, uint64_t *result) {
    const sprague_status status = work_out(search, piece, result);
    if (status != SPRAGUE_OK)
        search_clear(search);
    return status;
}

void search_clear(struct search *search) {
    memo_free(&search->memo);
    options_clear(&search->listed);
    release(search->stack.at);
    release(search->options.at);
    release(search->results.at);
    *search = (struct search){.job = search->job,
                              .algebra = search->algebra,
                              .listed.rules = search->listed.rules,
                              .context = search->context,
                              .allowance = search->allowance};
}
