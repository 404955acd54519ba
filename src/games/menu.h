/* A piece's options as a user is shown them: in ascending order, and each once. */
#ifndef SPRAGUE_GAMES_MENU_H
#define SPRAGUE_GAMES_MENU_H

#include "theory/options.h"

/* Set the rules of `listed`, and zero the rest. */
struct menu {
    word_array piece; /* whose menu it is; empty if it is nobody's */
    struct options listed;
    word_array words; /* each option: a count of words, and then its pieces in ascending order */
    word_array start; /* of each option in those */
    word_array scratch;
};

typedef sprague_status list_fn(struct rules *rules, const uint64_t *piece, struct options *options);

/* Makes it a piece's menu, unless it is already. */
sprague_status menu_load(struct menu *menu, const uint64_t *piece, list_fn *list);

static inline size_t menu_size(const struct menu *menu) {
    return menu->start.count;
}

static inline struct pieces menu_option(const struct menu *menu, size_t index) {
    const uint64_t *option = menu->words.at + menu->start.at[index];
    return (struct pieces){option + 1, piece_next(option)};
}

/* The index of the option that leaves these pieces, in any order; or else the menu's size. */
sprague_status menu_find(struct menu *menu, struct pieces pieces, size_t *index);

void menu_free(struct menu *menu);

/* Orders lists of pieces as a dictionary would. */
int compare_pieces(struct pieces a, struct pieces b);

#endif
