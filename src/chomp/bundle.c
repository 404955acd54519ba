#include "chomp/bundle.h"

#include <string.h>

const struct losers *bundle_find(const struct bundle *bundle, uint32_t key) {
    struct cursor cursor = bundle_cursor(bundle);
    for (uint32_t count = bundle->lists; count > 1; count -= count / 2)
        if (cursor.next[count / 2].key <= key)
            cursor.next += count / 2;
    return cursor_take(&cursor, key);
}

uint32_t bundle_count(const struct bundle *bundle) {
    uint32_t count = 0;
    for (struct cursor cursor = bundle_cursor(bundle); cursor.next < cursor.end;)
        count += cursor_next(&cursor)->count;
    return count;
}

sprague_status binder_add(struct job *job, struct binder *binder, uint32_t key,
                          const uint32_t *places, uint32_t count) {
    if (count == 0)
        return SPRAGUE_OK;
    word_array *words = &binder->words;
    const size_t size = losers_words(places, count);
    TRY(RESERVE(job, words, 1 + size));
    words->count += words->count == 0; /* room for the header */
    TRY(PUSH(job, &binder->labels, (struct label){key, (uint32_t)words->count}));
    losers_pack(words->at + words->count, places, count);
    words->count += size;
    return SPRAGUE_OK;
}

sprague_status binder_finish(struct job *job, struct binder *binder, const struct bundle **bundle) {
    static const alignas(uint64_t) struct bundle empty = {.words = 1};
    word_array *words = &binder->words;
    const size_t lists = binder->labels.count;
    *bundle = &empty;
    if (lists == 0)
        return SPRAGUE_OK;
    TRY(RESERVE(job, words, lists));
    const struct bundle header = {(uint32_t)(words->count + lists), (uint32_t)lists};
    memcpy(words->at, &header, sizeof header);
    memcpy(words->at + words->count, binder->labels.at, lists * sizeof(struct label));
    words->count = binder->labels.count = 0;
    *bundle = (const void *)words->at;
    return SPRAGUE_OK;
}

void binder_free(struct binder *binder) {
    release(binder->words.at);
    release(binder->labels.at);
}
