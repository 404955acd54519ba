#include "base/sort.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { WORDS_BETWEEN_POLLS = 1 << 16 };

struct sort {
    struct job *job;
    word_order_fn *order;
    void *context;
    uint64_t *spare; /* room for half of the words */
};

/* Once the lower half is used up, the rest of the upper is already in its place. */
static sprague_status merge_halves(const struct sort *sort, uint64_t *words, size_t count) {
    const size_t half = count / 2;
    const uint64_t *lower = memcpy(sort->spare, words, half * sizeof *words);
    const uint64_t *upper = words + half;
    for (size_t i = 0; lower < sort->spare + half; i++) {
        if (i % WORDS_BETWEEN_POLLS == 0)
            TRY(job_poll(sort->job, -1));
        const bool upper_first =
            upper < words + count && sort->order(upper, lower, sort->context) < 0;
        words[i] = upper_first ? *upper++ : *lower++;
    }
    return SPRAGUE_OK;
}

static sprague_status sort_part(const struct sort *sort, uint64_t *words, size_t count) {
    if (count > WORDS_BETWEEN_POLLS) {
        TRY(sort_part(sort, words, count / 2));
        TRY(sort_part(sort, words + count / 2, count - count / 2));
        return merge_halves(sort, words, count);
    }
    if (count > 1)
        qsort_r(words, count, sizeof *words, sort->order, sort->context);
    return SPRAGUE_OK;
}

sprague_status sort_words(struct job *job, uint64_t *words, size_t count, word_order_fn *order,
                          void *context) {
    struct sort sort = {job, order, context, nullptr};
    if (count <= WORDS_BETWEEN_POLLS)
        return sort_part(&sort, words, count);
    sort.spare = allocate(job, count / 2, sizeof *words);
    const sprague_status status = sort.spare ? sort_part(&sort, words, count) : job_failure(job);
    release(sort.spare);
    return status;
}
