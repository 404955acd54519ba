/* Chomp on a block of three or more sides. Its rules are named like "chomp 3x3x3", and its cubes
 * are numbered with the last side running fastest. */
#include <inttypes.h>
#include <string.h>

#include "base/bits.h"
#include "base/numbers.h"
#include "games/poset.h"

enum { MOST_SIDES = 12 };

struct block {
    struct poset poset;
    size_t sides;
    uint64_t side[MOST_SIDES];
    uint64_t stride[MOST_SIDES];
};

static const struct block *block_of(const void *poset) {
    return poset;
}

static uint64_t coordinate(const struct block *block, size_t cube, size_t side) {
    return cube / block->stride[side] % block->side[side];
}

static void print_cube(const struct block *block, size_t cube, const char *between,
                       struct text *out) {
    for (size_t i = 0; i < block->sides; i++) {
        text_add(out, i ? between : "");
        text_number(out, coordinate(block, cube, i) + 1);
    }
}

static void print_element(const struct poset *poset, size_t cube, struct text *out) {
    print_cube(block_of(poset), cube, ",", out);
}

static void describe(const struct rules *rules, const uint64_t *piece, size_t piece_index,
                     struct move move, sprague_move *shown, struct text *out) {
    print_cube(block_of(rules), to_size(move.major), " ", out);
}

static sprague_status scan_element(const struct poset *poset, struct span *text, size_t *cube) {
    const struct block *block = block_of(poset);
    struct job *job = poset->rules.job;
    *cube = 0;
    for (size_t i = 0; i < block->sides; i++) {
        uint64_t place = 0;
        if (i > 0)
            scan_literal(text, ",");
        if (!scan_more(text))
            return BAD_INPUT(job, "a cube of this block has %zu numbers", block->sides);
        TRY(scan_number(job, text, &place));
        if (place < 1 || place > block->side[i])
            return BAD_INPUT(job, "along side %zu, the cubes go from 1 to %" PRIu64, i + 1,
                             block->side[i]);
        *cube += (place - 1) * block->stride[i];
    }
    return SPRAGUE_OK;
}

bool starts_with_block(struct span text) {
    for (int signs = 0; signs < 2; signs++) {
        scan_more(&text);
        while (text.at < text.end && (is_digit(*text.at) || strchr("_eE^", *text.at)))
            text.at++;
        if (!scan_times(&text))
            return false;
    }
    return true;
}

static sprague_status scan_sides(struct job *job, struct span *text, struct block *block) {
    do {
        if (block->sides == MOST_SIDES)
            return FAIL(job, SPRAGUE_LIMIT, "a block may have at most %d sides", MOST_SIDES);
        TRY(scan_number(job, text, &block->side[block->sides]));
        if (block->side[block->sides++] == 0)
            return BAD_INPUT(job, "a side of 0 leaves no block");
    } while (scan_times(text));
    return SPRAGUE_OK;
}

sprague_status scan_block_name(struct job *job, struct span *text, struct text *name) {
    struct block block = {};
    TRY(scan_sides(job, text, &block));
    for (size_t i = 0; i < block.sides; i++)
        text_format(name, "%s%" PRIu64, i ? "x" : "chomp ", block.side[i]);
    return SPRAGUE_OK;
}

/* The cubes after it must be done. */
static void find_above(const struct block *block, size_t cube) {
    const struct poset *poset = &block->poset;
    uint64_t *above = poset_above(poset, cube);
    set_bit(above, cube);
    for (size_t side = 0; side < block->sides; side++)
        if (coordinate(block, cube, side) + 1 < block->side[side])
            for (size_t i = 0; i < poset->words; i++)
                above[i] |= poset_above(poset, to_size(cube + block->stride[side]))[i];
}

static sprague_status open_rules(struct rules *rules, struct span name) {
    struct block *block = (struct block *)rules;
    struct poset *poset = &block->poset;
    poset->print_element = print_element;
    poset->scan_element = scan_element;
    scan_word(&name);
    TRY(scan_sides(rules->job, &name, block));
    uint64_t cubes = 1;
    for (size_t i = block->sides; i-- > 0;) {
        block->stride[i] = cubes;
        cubes = multiply_capped(cubes, block->side[i]);
    }
    TRY(poset_begin(poset, cubes));
    for (size_t cube = to_size(cubes); cube-- > 0;)
        find_above(block, cube);
    poset_finish(poset);
    rules->searched = false; /* however many sides it has, a block seldom falls apart */
    return SPRAGUE_OK;
}

/* A block of three sides is drawn from above, as the height of each pile. */
static void draw(const struct rules *rules, struct pieces pieces, struct marks marks,
                 struct text *out) {
    enum { LONGEST_SIDE = 20 };
    const struct block *block = block_of(rules);
    if (block->sides != 3 || max_u64(block->side[0], block->side[1]) > LONGEST_SIDE)
        return;
    for (uint64_t row = block->side[0]; row-- > 0;) {
        text_format(out, "%2" PRIu64 " |", row + 1);
        for (uint64_t column = 0; column < block->side[1]; column++) {
            const uint64_t foot = row * block->stride[0] + column * block->stride[1];
            unsigned height = foot == 0;
            for (uint64_t level = 0; level < block->side[2]; level++)
                height += get_bit(pieces.first + 1, foot + level);
            text_format(out, " %2u", height);
        }
        text_add(out, "\n");
    }
    text_add(out, "These are the piles' heights, with the poison under the bottom left one.\n");
}

const struct game block_game = {
    .about = {.name = "block",
              .rule = "Bite a cube, and all that are as far or further along every side.",
              .example = "chomp 3x3x3",
              .move = "a number for each side, like 2 2 2"},
    .rules_size = sizeof(struct block),
    .open = open_rules,
    .close = poset_close,
    .read = poset_read,
    .draw = draw,
    .describe = describe,
    POSET_GAME_MEMBERS,
};
