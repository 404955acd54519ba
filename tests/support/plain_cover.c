#include "support/plain_cover.h"

enum { MOST_HEAP = 3 };

struct plain {
    const struct cover_game *game;
    bool misere;
    uint8_t *known; /* one more than the value, by cells and then by a Nim heap beside them */
};

static bool is_legal(const struct cover_move *move, uint32_t cells) {
    return (cells & move->needs) == move->needs;
}

static unsigned value_beside(struct plain plain, uint32_t cells, unsigned heap) {
    uint8_t *known = &plain.known[(size_t)cells * (MOST_HEAP + 1) + heap];
    if (*known)
        return *known - 1U;
    uint64_t seen = 0;
    for (unsigned i = 0; i < plain.game->moves; i++)
        if (is_legal(&plain.game->move[i], cells))
            seen |= UINT64_C(1) << value_beside(plain, cells & ~plain.game->move[i].clears, heap);
    for (unsigned left = 0; left < heap; left++)
        seen |= UINT64_C(1) << value_beside(plain, cells, left);
    *known = (uint8_t)(1 + (seen ? (unsigned)__builtin_ctzll(~seen) : plain.misere));
    return *known - 1U;
}

static struct plain new_plain(const struct cover_game *game, uint32_t cells, bool misere) {
    return (struct plain){game, misere, calloc((size_t)cells + 1, MOST_HEAP + 1)};
}

static void check_position(sprague_solver *solver, struct plain plain, uint32_t cells,
                           const char *text, unsigned heap) {
    char expected[TEXT_SIZE] = "";
    char sum[TEXT_SIZE] = "";
    append(sum, heap ? "%s + nim %u" : "%s", text, heap);
    for (unsigned i = 0; i < plain.game->moves; i++) {
        const struct cover_move *move = &plain.game->move[i];
        if (is_legal(move, cells) && value_beside(plain, cells & ~move->clears, heap) == 0)
            append(expected, "%s;", move->text);
    }
    for (unsigned take = 1; take <= heap; take++)
        if (value_beside(plain, cells, heap - take) == 0)
            append(expected, "heap 1: take %u (%u -> %u);", take, heap, heap - take);
    assert_string_equal(moves_of(solver, parse(solver, "%s", sum)), expected);
    assert_int_equal(value_of(solver, parse(solver, "%s", sum)), value_beside(plain, cells, heap));
}

/* Tells whether there was a move. */
static bool play_at_random(sprague_solver *solver, const struct cover_game *game, uint32_t *cells,
                           char *text) {
    const struct cover_move *chosen = nullptr;
    for (unsigned i = 0, legal = 0; i < game->moves; i++)
        if (is_legal(&game->move[i], *cells) && random_between(1, ++legal) == 1)
            chosen = &game->move[i];
    sprague_position *position = parse(solver, "%s", text);
    sprague_position *after = nullptr;
    bool over = false;
    assert_ok(sprague_is_over(solver, position, &over));
    assert_int_equal(over, !chosen);
    if (chosen) {
        sprague_move move;
        const char *printed = nullptr;
        assert_ok(sprague_parse_move(solver, position, chosen->text, &move));
        assert_ok(sprague_apply(solver, position, &move, &after));
        assert_ok(sprague_print(solver, after, &printed));
        snprintf(text, TEXT_SIZE, "%s", printed);
        *cells &= ~chosen->clears;
    }
    sprague_position_free(position);
    sprague_position_free(after);
    return chosen;
}

void check_cover_game(sprague_solver *solver, const struct cover_game *game, uint32_t cells,
                      const char *text) {
    for (int misere = 0; misere <= 1; misere++) {
        const struct plain plain = new_plain(game, cells, misere);
        uint32_t left = cells;
        char now[TEXT_SIZE] = "";
        append(now, "%s", text);
        sprague_set_misere(solver, misere);
        do {
            check_position(solver, plain, left, now, 0);
            if (!misere || __builtin_popcount(left) <= 12)
                check_position(solver, plain, left, now, random_between(1, MOST_HEAP));
        } while (play_at_random(solver, game, &left, now));
        free(plain.known);
    }
    sprague_set_misere(solver, false);
}
