#include "games/menu.h"

#include "base/numbers.h"
#include "base/sort.h"

static int compare_piece(const uint64_t *a, const uint64_t *b) {
    for (size_t i = 1; i <= min_u64(a[0], b[0]); i++)
        if (a[i] != b[i])
            return compare_words(a + i, b + i);
    return compare_words(a, b);
}

int compare_pieces(struct pieces a, struct pieces b) {
    for (; a.first != a.end && b.first != b.end; b.first = piece_next(b.first)) {
        const int order = compare_piece(a.first, b.first);
        if (order)
            return order;
        a.first = piece_next(a.first);
    }
    return (a.first != a.end) - (b.first != b.end);
}

/* These two compare offsets into some words. */
static int by_piece(const void *a, const void *b, void *words) {
    return compare_piece((uint64_t *)words + *(const uint64_t *)a,
                         (uint64_t *)words + *(const uint64_t *)b);
}

static int by_option(const void *a, const void *b, void *words) {
    const uint64_t *first = (uint64_t *)words + *(const uint64_t *)a;
    const uint64_t *second = (uint64_t *)words + *(const uint64_t *)b;
    return compare_pieces((struct pieces){first + 1, piece_next(first)},
                          (struct pieces){second + 1, piece_next(second)});
}

/* Adds the scratch pieces to the words, as an option. The room after `start` serves the sort. */
static sprague_status add_scratch(struct menu *menu) {
    struct job *job = menu->listed.rules->job;
    const size_t count = piece_count(pieces_in(&menu->scratch));
    TRY(RESERVE(job, &menu->start, count + 1));
    uint64_t *offset = menu->start.at + menu->start.count;
    for (size_t i = 0, at = 0; i < count; i++, at += menu->scratch.at[at] + 1)
        offset[i] = at;
    TRY(sort_words(job, offset, count, by_piece, menu->scratch.at));
    const size_t start = menu->words.count;
    TRY(PUSH(job, &menu->words, menu->scratch.count));
    for (size_t i = 0; i < count; i++) {
        const uint64_t *piece = menu->scratch.at + offset[i];
        TRY(words_append(job, &menu->words, piece, piece_size(piece) + 1));
    }
    menu->start.at[menu->start.count++] = start;
    return SPRAGUE_OK;
}

static sprague_status sort_options(struct menu *menu) {
    uint64_t *start = menu->start.at;
    size_t kept = 0;
    TRY(sort_words(menu->listed.rules->job, start, menu->start.count, by_option, menu->words.at));
    for (size_t i = 0; i < menu->start.count; i++)
        if (kept == 0 || by_option(&start[kept - 1], &start[i], menu->words.at))
            start[kept++] = start[i];
    menu->start.count = kept;
    return SPRAGUE_OK;
}

sprague_status menu_load(struct menu *menu, const uint64_t *piece, list_fn *list) {
    if (menu->piece.count && compare_piece(menu->piece.at, piece) == 0)
        return SPRAGUE_OK;
    const word_array *keys = &menu->listed.keys;
    menu->piece.count = menu->words.count = menu->start.count = menu->listed.keys.count = 0;
    TRY(list(menu->listed.rules, piece, &menu->listed));
    for (size_t next = 0; next < keys->count;) {
        TRY(options_unpack_option(&menu->listed, &next, &menu->scratch));
        TRY(options_spend(&menu->listed, menu->scratch.count + 1));
        TRY(add_scratch(menu));
    }
    TRY(sort_options(menu));
    return words_append(menu->listed.rules->job, &menu->piece, piece, piece_size(piece) + 1);
}

/* The pieces are put in order by adding them to the menu for a moment. */
sprague_status menu_find(struct menu *menu, struct pieces pieces, size_t *index) {
    menu->scratch.count = 0;
    FOR_EACH_PIECE (piece, pieces)
        TRY(words_append(menu->listed.rules->job, &menu->scratch, piece, piece_size(piece) + 1));
    TRY(add_scratch(menu));
    const struct pieces wanted = menu_option(menu, menu_size(menu) - 1);
    for (*index = 0; compare_pieces(menu_option(menu, *index), wanted) != 0;)
        ++*index;
    menu->words.count = to_size(menu->start.at[--menu->start.count]);
    return SPRAGUE_OK;
}

void menu_free(struct menu *menu) {
    options_clear(&menu->listed);
    release(menu->piece.at);
    release(menu->words.at);
    release(menu->start.at);
    release(menu->scratch.at);
}
