#include "games/custom.h"

#include <string.h>

#include "base/numbers.h"
#include "heap/heaps.h"

static const char NOTHING[] = "nothing";

sprague_status custom_open(struct rules *rules, struct span name) {
    struct menu *menu = ((struct custom *)rules)->menu = allocate(rules->job, 1, sizeof *menu);
    if (!menu)
        return job_failure(rules->job);
    menu->listed.rules = rules;
    return SPRAGUE_OK;
}

void custom_close(struct rules *rules) {
    struct menu *menu = ((struct custom *)rules)->menu;
    if (menu)
        menu_free(menu);
    release(menu);
}

sprague_status custom_read(struct rules *rules, struct span text, word_array *pieces) {
    struct span rest = text;
    if (span_is(scan_word(&rest), NOTHING) && !scan_more(&rest))
        return SPRAGUE_OK;
    for (const char *slash = text.at; slash; text.at = slash ? slash + 1 : text.end) {
        slash = memchr(text.at, '/', span_length(text));
        const size_t start = pieces->count;
        TRY(heaps_read_as_one(rules, (struct span){text.at, slash ? slash : text.end}, pieces));
        if (pieces->at[start] > SPRAGUE_MOST_NUMBERS)
            return FAIL(rules->job, SPRAGUE_LIMIT, "a position may have at most %d numbers",
                        SPRAGUE_MOST_NUMBERS);
    }
    return SPRAGUE_OK;
}

void custom_print(const struct rules *rules, struct pieces pieces, struct text *out) {
    text_add(out, pieces.first == pieces.end ? NOTHING : "");
    FOR_EACH_PIECE (piece, pieces) {
        for (size_t i = 1; i <= piece[0]; i++) {
            text_add(out, i > 1 ? " " : piece != pieces.first ? " / " : "");
            text_number(out, piece[i]);
        }
    }
}

static sprague_status load_menu(const struct rules *rules, const uint64_t *piece,
                                struct menu **menu) {
    *menu = ((const struct custom *)rules)->menu;
    return menu_load(*menu, piece, custom_plain_options);
}

sprague_status custom_moves(struct rules *rules, const uint64_t *piece, struct visitor *visitor) {
    struct menu *menu = nullptr;
    TRY(load_menu(rules, piece, &menu));
    for (size_t i = 0, count = menu_size(menu); i < count; i++)
        TRY(offer(visitor, i, 0));
    return SPRAGUE_OK;
}

static sprague_status find_option(const struct rules *rules, const uint64_t *piece,
                                  struct move move, struct pieces *option) {
    struct menu *menu = nullptr;
    TRY(load_menu(rules, piece, &menu));
    if (move.major >= menu_size(menu))
        return BAD_INPUT(rules->job, "the rules have no such move");
    *option = menu_option(menu, to_size(move.major));
    return SPRAGUE_OK;
}

sprague_status custom_check_move(struct rules *rules, const uint64_t *piece, struct move move) {
    return find_option(rules, piece, move, &(struct pieces){});
}

sprague_status custom_play(struct rules *rules, const uint64_t *piece, struct move move,
                           word_array *after) {
    struct pieces option;
    TRY(find_option(rules, piece, move, &option));
    return words_append(rules->job, after, option.first, (size_t)(option.end - option.first));
}

void custom_describe(const struct rules *rules, const uint64_t *piece, size_t piece_index,
                     struct move move, sprague_move *shown, struct text *out) {
    struct pieces option;
    if (find_option(rules, piece, move, &option) != SPRAGUE_OK)
        return;
    custom_print(rules, piece_alone(piece), out);
    text_add(out, " -> ");
    custom_print(rules, option, out);
}

/* `from` is empty if the user left it out. */
static sprague_status match_move(struct rules *rules, struct pieces pieces, struct pieces from,
                                 struct pieces to, size_t *piece_index, struct move *move) {
    size_t matches = 0;
    const uint64_t *matched = nullptr;
    size_t index = 0;
    FOR_EACH_PIECE (piece, pieces) {
        struct menu *menu = nullptr;
        size_t option = 0;
        index++;
        if ((from.first && compare_pieces(from, piece_alone(piece))) ||
            (matched && !compare_pieces(piece_alone(matched), piece_alone(piece))))
            continue;
        TRY(load_menu(rules, piece, &menu));
        TRY(menu_find(menu, to, &option));
        if (option == menu_size(menu))
            continue;
        matches++;
        matched = piece;
        *piece_index = index - 1;
        *move = (struct move){.major = option};
    }
    if (matches > 1)
        return BAD_INPUT(rules->job, "several parts can leave that; type BEFORE -> AFTER");
    return matches ? SPRAGUE_OK : BAD_INPUT(rules->job, "no move leaves that; type " CUSTOM_MOVE);
}

sprague_status custom_read_move(struct rules *rules, struct pieces pieces, struct span text,
                                size_t *piece_index, struct move *move) {
    const char *arrow = memmem(text.at, span_length(text), "->", 2);
    word_array from = {};
    word_array to = {};
    sprague_status status =
        custom_read(rules, (struct span){arrow ? arrow + 2 : text.at, text.end}, &to);
    if (status == SPRAGUE_OK && arrow)
        status = custom_read(rules, (struct span){text.at, arrow}, &from);
    if (status == SPRAGUE_OK)
        status = match_move(rules, pieces, pieces_in(&from), pieces_in(&to), piece_index, move);
    release(from.at);
    release(to.at);
    return status;
}

uint64_t custom_length(const struct rules *rules, const uint64_t *piece) {
    uint64_t sum = 0;
    for (size_t i = 1; i <= piece[0]; i++)
        sum = add_capped(sum, piece[i]);
    return sum;
}

void custom_draw(const struct rules *rules, struct pieces pieces, struct marks marks,
                 struct text *out) {
    enum { MOST_PIECES = 10, MOST_MOVES = 8 };
    if (piece_count(pieces) > MOST_PIECES)
        return;
    FOR_EACH_PIECE (piece, pieces) {
        struct menu *menu = nullptr;
        if (load_menu(rules, piece, &menu) != SPRAGUE_OK)
            return;
        custom_print(rules, piece_alone(piece), out);
        text_add(out, menu_size(menu) ? " can become " : " has no move");
        for (size_t i = 0; i < min_u64(menu_size(menu), MOST_MOVES); i++) {
            text_add(out, i ? ", " : "");
            custom_print(rules, menu_option(menu, i), out);
        }
        text_add(out, menu_size(menu) > MOST_MOVES ? ", ...\n" : "\n");
    }
}

const struct game custom_game = {
    .about = {.name = "defined",
              .rule = "The rules are callbacks.",
              .example = "",
              .move = CUSTOM_MOVE},
    .rules_size = sizeof(struct custom),
    .open = custom_open,
    .close = custom_close,
    CUSTOM_GAME_MEMBERS,
};
