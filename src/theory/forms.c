#include "theory/forms.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

/* Forms can grow past any memory, and no one can tell beforehand. This many options take a few
 * seconds, after which a refusal serves the user better, unless a time limit asks for more. */
static constexpr uint64_t OPTIONS_TRIED_UNASKED = 30000000;

static constexpr uint64_t FINISHED = 0;

/* Forms in ascending order. */
struct set {
    const uint64_t *form;
    size_t count;
};

static struct set options_of(const struct forms *forms, uint64_t form) {
    const uint64_t *key = memo_key(&forms->trees, form);
    return (struct set){key + 1, to_size(key[0])};
}

static struct set make_set(uint64_t *forms, size_t count) {
    qsort(forms, count, sizeof *forms, compare_words);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (kept == 0 || forms[i] != forms[kept - 1])
            forms[kept++] = forms[i];
    return (struct set){forms, kept};
}

/* A form is newer than its options. So to reduce to one, a game must have that one's options
 * first, and then only newer forms. A look at where the two meet rules out most. */
static bool may_reduce_to(const struct forms *forms, struct set options, uint64_t simpler) {
    const struct set kept = options_of(forms, simpler);
    return kept.count < options.count && options.form[kept.count] > simpler &&
           (kept.count == 0 || options.form[kept.count - 1] == kept.form[kept.count - 1]);
}

/* A game equals a simpler one if it has all of that one's options, and each of its others can be
 * answered by a move to it. To equal the finished game, it must also be a win. */
static bool reduces_to(const struct forms *forms, struct set options, uint64_t simpler) {
    const struct set kept = options_of(forms, simpler);
    if (memcmp(options.form, kept.form, kept.count * sizeof *kept.form) != 0)
        return false;
    bool wins = false;
    for (size_t i = kept.count; i < options.count; i++) {
        const struct set replies = options_of(forms, options.form[i]);
        if (!bsearch(&simpler, replies.form, replies.count, sizeof simpler, compare_words))
            return false;
        wins |= form_value(forms, options.form[i]) == 0;
    }
    return simpler != FINISHED || wins;
}

static sprague_status intern(struct forms *forms, struct set options, uint64_t *form) {
    word_array *scratch = &forms->scratch;
    scratch->count = 0;
    TRY(RESERVE(forms->job, scratch, options.count + 1));
    for (size_t i = 0; i < options.count; i++)
        scratch->at[i] = form_value(forms, options.form[i]);
    const uint64_t value = options.count ? sprague_mex(scratch->at, options.count) : 1;
    scratch->at[scratch->count++] = options.count;
    TRY(words_append(forms->job, scratch, options.form, options.count));
    return memo_find(forms->job, &forms->trees, scratch->at, value, form);
}

static sprague_status reduce(struct search *search, uint64_t *found, size_t count, uint64_t *form) {
    struct forms *forms = search->context;
    const struct set options = make_set(found, count);
    /* If any option has a move to the simpler game, the newest does. */
    const struct set candidates =
        options_of(forms, count ? options.form[options.count - 1] : FINISHED);
    for (size_t i = 0; i < candidates.count; i++) {
        *form = candidates.form[i];
        if (!may_reduce_to(forms, options, *form))
            continue;
        TRY(search_allow_option(search));
        if (reduces_to(forms, options, *form))
            return SPRAGUE_OK;
    }
    return intern(forms, options, form);
}

/* A sum is searched as a piece of two forms, the older first. */
struct pair {
    uint64_t piece[3];
};

static struct pair pair_of(uint64_t a, uint64_t b) {
    return (struct pair){{2, min_u64(a, b), max_u64(a, b)}};
}

static sprague_status list_moves_in_sum(struct search *search, const uint64_t *piece) {
    for (size_t side = 1; side <= 2; side++) {
        const struct set options = options_of(search->context, piece[side]);
        for (size_t i = 0; i < options.count; i++) {
            const struct pair option = pair_of(options.form[i], piece[3 - side]);
            TRY(search_list_option(search, piece_alone(option.piece)));
        }
    }
    return SPRAGUE_OK;
}

sprague_status forms_add(struct forms *forms, uint64_t *sum, uint64_t form) {
    const struct pair pair = pair_of(*sum, form);
    *sum = pair.piece[2];
    return pair.piece[1] == FINISHED ? SPRAGUE_OK : search_piece(&forms->sums, pair.piece, sum);
}

/* A sum's options are single pieces, so this never starts the search of sums from within it. */
static sprague_status add(struct search *search, uint64_t *sum, uint64_t form) {
    return forms_add(search->context, sum, form);
}

static struct search new_search(struct forms *forms, struct rules *rules) {
    static const struct algebra of_pieces = {
        .expand = search_list_moves, .add = add, .conclude = reduce};
    static const struct algebra of_sums = {
        .expand = list_moves_in_sum, .add = add, .conclude = reduce};
    return (struct search){.job = forms->job,
                           .algebra = rules ? &of_pieces : &of_sums,
                           .listed.rules = rules,
                           .context = forms,
                           .allowance = &forms->allowance};
}

sprague_status forms_add_pieces(struct forms *forms, uint64_t *sum, struct rules *rules,
                                struct pieces pieces) {
    size_t game = 0;
    while (game < forms->pieces.count && forms->pieces.at[game].listed.rules != rules)
        game++;
    if (game == forms->pieces.count)
        TRY(PUSH(forms->job, &forms->pieces, new_search(forms, rules)));
    FOR_EACH_PIECE (piece, pieces) {
        uint64_t form = 0;
        TRY(search_piece(&forms->pieces.at[game], piece, &form));
        TRY(forms_add(forms, sum, form));
    }
    return SPRAGUE_OK;
}

sprague_status forms_begin(struct job *job, struct forms *forms) {
    forms->allowance = OPTIONS_TRIED_UNASKED;
    if (forms->job)
        return SPRAGUE_OK;
    forms->job = job;
    forms->sums = new_search(forms, nullptr);
    uint64_t finished = 0;
    return intern(forms, (struct set){}, &finished);
}

void forms_clear(struct forms *forms) {
    for (size_t i = 0; i < forms->pieces.count; i++)
        search_clear(&forms->pieces.at[i]);
    release(forms->pieces.at);
    release(forms->scratch.at);
    search_clear(&forms->sums);
    memo_free(&forms->trees);
    *forms = (struct forms){};
}
