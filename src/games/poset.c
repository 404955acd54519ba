#include "games/poset.h"

#include <string.h>

#include "base/bits.h"

enum { MOST_WORDS = MOST_ELEMENTS / 64 };

/* With so few minimal elements, as in a block, a position seldom falls apart, and looking whether
 * it has would take longer than all the rest. */
enum { MOST_ATOMS_UNSPLIT = 4 };

static const char WITHOUT[] = "without";

static const struct poset *poset_of(const struct rules *rules) {
    return (const struct poset *)rules;
}

static uint64_t count_elements(const struct poset *poset, const uint64_t *set) {
    uint64_t count = 0;
    for (size_t i = 0; i < poset->words; i++)
        count += count_bits(set[i]);
    return count;
}

static void bite(const struct poset *poset, const uint64_t *set, size_t element, uint64_t *left) {
    for (size_t i = 0; i < poset->words; i++)
        left[i] = set[i] & ~poset_above(poset, element)[i];
}

static void find_minimal(const struct poset *poset, const uint64_t *set, uint64_t *minimal) {
    memcpy(minimal, set, poset->words * sizeof *set);
    for (size_t element = 0; element < poset->elements; element++) {
        if (get_bit(minimal, element)) {
            bite(poset, minimal, element, minimal);
            set_bit(minimal, element);
        }
    }
}

sprague_status poset_begin(struct poset *poset, uint64_t elements) {
    struct job *job = poset->rules.job;
    if (elements > MOST_ELEMENTS)
        return FAIL(job, SPRAGUE_LIMIT, "a block or a poset may have at most %d elements",
                    MOST_ELEMENTS);
    poset->elements = elements;
    poset->words = words_for(elements);
    poset->above = allocate(job, (elements + 2) * poset->words, sizeof(uint64_t));
    return poset->above ? SPRAGUE_OK : job_failure(job);
}

void poset_finish(struct poset *poset) {
    poset->poison = poset->elements;
    poset->whole = poset_above(poset, poset->elements);
    poset->atoms = poset->whole + poset->words;
    for (size_t element = 0; element < poset->elements; element++) {
        if (count_elements(poset, poset_above(poset, element)) == poset->elements)
            poset->poison = element;
        else
            set_bit(poset->whole, element);
    }
    find_minimal(poset, poset->whole, poset->atoms);
    poset->atom_count = count_elements(poset, poset->atoms);
}

void poset_close(struct rules *rules) {
    release(poset_of(rules)->above);
}

/* ---- Notation: the bites that were taken, after "without" ---- */

static sprague_status refuse_poison(const struct poset *poset) {
    return BAD_INPUT(poset->rules.job, "that is the poison, which may not be bitten");
}

sprague_status poset_read(struct rules *rules, struct span text, word_array *pieces) {
    const struct poset *poset = poset_of(rules);
    uint64_t set[MOST_WORDS];
    memcpy(set, poset->whole, poset->words * sizeof *set);
    const struct span word = scan_word(&text);
    if (word.at != word.end && !span_is(word, WITHOUT) && !span_is(word, "whole"))
        return BAD_INPUT(rules->job, "'%.*s' is out of place: put 'without' before any bites",
                         QUOTED(word));
    if (!span_is(word, WITHOUT))
        TRY(scan_end(rules->job, text));
    while (scan_more(&text)) {
        size_t element = 0;
        TRY(poset->scan_element(poset, &text, &element));
        if (element == poset->poison)
            return refuse_poison(poset);
        bite(poset, set, element, set);
    }
    TRY(PUSH(rules->job, pieces, poset->words));
    return words_append(rules->job, pieces, set, poset->words);
}

void poset_print(const struct rules *rules, struct pieces pieces, struct text *out) {
    const struct poset *poset = poset_of(rules);
    uint64_t gone[MOST_WORDS] = {0};
    uint64_t bites[MOST_WORDS];
    for (size_t i = 0; i < poset->words; i++)
        gone[i] = poset->whole[i] & ~pieces.first[1 + i];
    find_minimal(poset, gone, bites);
    text_add(out, count_elements(poset, bites) ? WITHOUT : "");
    for (size_t element = 0; element < poset->elements; element++) {
        if (get_bit(bites, element)) {
            text_add(out, " ");
            poset->print_element(poset, element, out);
        }
    }
}

sprague_status poset_read_move(struct rules *rules, struct pieces pieces, struct span text,
                               size_t *piece_index, struct move *move) {
    size_t element = 0;
    TRY(poset_of(rules)->scan_element(poset_of(rules), &text, &element));
    *piece_index = 0;
    *move = (struct move){.major = element};
    return scan_end(rules->job, text);
}

/* ---- Moves ---- */

sprague_status poset_moves(struct rules *rules, const uint64_t *piece, struct visitor *visitor) {
    for (size_t element = 0; element < poset_of(rules)->elements; element++)
        if (get_bit(piece + 1, element))
            TRY(offer(visitor, element, 0));
    return SPRAGUE_OK;
}

sprague_status poset_check_move(struct rules *rules, const uint64_t *piece, struct move move) {
    const struct poset *poset = poset_of(rules);
    if (move.major < poset->elements && get_bit(piece + 1, move.major))
        return SPRAGUE_OK;
    if (move.major == poset->poison)
        return refuse_poison(poset);
    return BAD_INPUT(rules->job, "that has been eaten");
}

sprague_status poset_play(struct rules *rules, const uint64_t *piece, struct move move,
                          word_array *after) {
    const size_t start = after->count;
    TRY(words_append(rules->job, after, piece, piece[0] + 1));
    bite(poset_of(rules), piece + 1, move.major, after->at + start + 1);
    return SPRAGUE_OK;
}

uint64_t poset_length(const struct rules *rules, const uint64_t *piece) {
    return count_elements(poset_of(rules), piece + 1);
}

/* ---- For the searches ---- */

static bool meets(const struct poset *poset, const uint64_t *a, const uint64_t *b) {
    uint64_t common = 0;
    for (size_t i = 0; i < poset->words; i++)
        common |= a[i] & b[i];
    return common != 0;
}

/* Moves to `part` all that is above each atom of `rest` that meets it, until none does. */
static void gather_part(const struct poset *poset, const uint64_t *set, uint64_t *rest,
                        uint64_t *part) {
    for (bool grew = true; grew;) {
        grew = false;
        for (size_t word = 0; word < poset->words; word++) {
            for (uint64_t atoms = rest[word] & poset->atoms[word]; atoms; atoms &= atoms - 1) {
                const size_t atom = 64 * word + lowest_bit(atoms);
                if (!meets(poset, poset_above(poset, atom), part))
                    continue;
                for (size_t i = 0; i < poset->words; i++)
                    part[i] |= poset_above(poset, atom)[i] & set[i];
                bite(poset, rest, atom, rest);
                grew = true;
            }
        }
    }
}

static sprague_status add_parts(const struct poset *poset, const uint64_t *set,
                                struct options *options) {
    if (options_keep_whole(options, poset->elements))
        return options_add(options, set, poset->words, true);
    uint64_t rest[MOST_WORDS];
    uint64_t part[MOST_WORDS];
    memcpy(rest, set, poset->words * sizeof *set);
    for (size_t word = 0; word < poset->words; word++) {
        while (rest[word]) {
            memset(part, 0, poset->words * sizeof *part);
            part[word] = rest[word] & -rest[word];
            gather_part(poset, set, rest, part);
            TRY(options_add(options, part, poset->words, true));
        }
    }
    return SPRAGUE_OK;
}

sprague_status poset_parts(struct rules *rules, const uint64_t *piece, struct options *options) {
    if (options->misere && poset_of(rules)->atom_count <= MOST_ATOMS_UNSPLIT)
        return options_add(options, piece + 1, piece[0], true);
    return add_parts(poset_of(rules), piece + 1, options);
}

static inline sprague_status add_option(const struct poset *poset, const uint64_t *set,
                                        size_t element, struct options *options) {
    const bool splits = poset->atom_count > MOST_ATOMS_UNSPLIT;
    if (poset->words == 1 && !splits)
        return options_add(options, &(uint64_t){*set & ~poset->above[element]}, 1, false);
    uint64_t left[MOST_WORDS];
    const size_t first = options->keys.count;
    bite(poset, set, element, left);
    TRY(splits ? add_parts(poset, left, options) : options_add(options, left, poset->words, true));
    return options_end(options, first);
}

sprague_status poset_options(struct rules *rules, const uint64_t *piece, struct options *options) {
    for (size_t word = 0; word < piece[0]; word++)
        for (uint64_t left = piece[1 + word]; left; left &= left - 1)
            TRY(add_option(poset_of(rules), piece + 1, 64 * word + lowest_bit(left), options));
    return SPRAGUE_OK;
}
