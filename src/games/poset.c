#include "games/poset.h"

#include <string.h>

#include "base/bits.h"

static const char WITHOUT[] = "without";

static const struct poset *poset_of(const struct rules *rules) {
    return (const struct poset *)rules;
}

uint64_t poset_size(const struct poset *poset, const uint64_t *set) {
    uint64_t count = 0;
    for (size_t i = 0; i < poset->words; i++)
        count += count_bits(set[i]);
    return count;
}

void poset_bite(const struct poset *poset, const uint64_t *set, size_t element, uint64_t *left) {
    for (size_t i = 0; i < poset->words; i++)
        left[i] = set[i] & ~poset_above(poset, element)[i];
}

void poset_minimal(const struct poset *poset, const uint64_t *set, uint64_t *minimal) {
    memcpy(minimal, set, poset->words * sizeof *set);
    for (size_t element = 0; element < poset->elements; element++) {
        if (get_bit(minimal, element)) {
            poset_bite(poset, minimal, element, minimal);
            set_bit(minimal, element);
        }
    }
}

sprague_status poset_begin(struct poset *poset, uint64_t elements) {
    struct job *job = poset->rules.job;
    if (elements > MOST_ELEMENTS)
        return FAIL(job, SPRAGUE_LIMIT, "a block or a poset may have at most %d elements",
                    MOST_ELEMENTS);
    poset->elements = to_size(elements);
    poset->words = to_size(words_for(elements));
    poset->above = allocate(job, (elements + 2) * poset->words, sizeof(uint64_t));
    return poset->above ? SPRAGUE_OK : job_failure(job);
}

void poset_finish(struct poset *poset) {
    poset->poison = poset->elements;
    poset->whole = poset_above(poset, poset->elements);
    poset->atoms = poset->whole + poset->words;
    for (size_t element = 0; element < poset->elements; element++) {
        if (poset_size(poset, poset_above(poset, element)) == poset->elements)
            poset->poison = element;
        else
            set_bit(poset->whole, element);
    }
    poset_minimal(poset, poset->whole, poset->atoms);
    poset->rules.searched = poset_splits_often(poset);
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
        poset_bite(poset, set, element, set);
    }
    TRY(PUSH(rules->job, pieces, poset->words));
    return words_append(rules->job, pieces, set, poset->words);
}

void poset_print(const struct rules *rules, struct pieces pieces, struct text *out) {
    const struct poset *poset = poset_of(rules);
    uint64_t gone[MOST_WORDS] = {};
    uint64_t bites[MOST_WORDS] = {};
    for (size_t i = 0; i < poset->words; i++)
        gone[i] = poset->whole[i] & ~pieces.first[1 + i];
    poset_minimal(poset, gone, bites);
    text_add(out, poset_size(poset, bites) ? WITHOUT : "");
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
    TRY(words_append(rules->job, after, piece, piece_size(piece) + 1));
    poset_bite(poset_of(rules), piece + 1, to_size(move.major), after->at + start + 1);
    return SPRAGUE_OK;
}

uint64_t poset_length(const struct rules *rules, const uint64_t *piece) {
    return poset_size(poset_of(rules), piece + 1);
}
