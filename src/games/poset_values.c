/* A poset that falls apart is left to the general search, and any other is swept by levels. */
#include <string.h>

#include "base/bits.h"
#include "games/levels.h"

/* A position has no more parts than minimal elements. */
enum { MOST_ATOMS_SWEPT = 4 };

static struct poset *poset_of(struct rules *rules) {
    return (struct poset *)rules;
}

/* ---- By parts ---- */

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
                poset_bite(poset, rest, atom, rest);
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
            TRY(options_spend(options, poset->words * poset->words));
            TRY(options_add(options, part, poset->words, true));
        }
    }
    return SPRAGUE_OK;
}

bool poset_splits_often(const struct poset *poset) {
    uint64_t rest[MOST_WORDS];
    uint64_t part[MOST_WORDS] = {};
    memcpy(rest, poset->whole, poset->words * sizeof *rest);
    for (size_t element = 0; element < poset->elements && !poset_size(poset, part); element++)
        if (get_bit(rest, element))
            set_bit(part, element);
    gather_part(poset, poset->whole, rest, part);
    return poset_size(poset, rest) > 0 || poset_size(poset, poset->atoms) > MOST_ATOMS_SWEPT;
}

sprague_status poset_parts(struct rules *rules, const uint64_t *piece, struct options *options) {
    return add_parts(poset_of(rules), piece + 1, options);
}

sprague_status poset_options(struct rules *rules, const uint64_t *piece, struct options *options) {
    uint64_t left[MOST_WORDS];
    for (size_t word = 0; word < piece[0]; word++) {
        for (uint64_t moves = piece[1 + word]; moves; moves &= moves - 1) {
            const size_t first = options->keys.count;
            poset_bite(poset_of(rules), piece + 1, 64 * word + lowest_bit(moves), left);
            TRY(add_parts(poset_of(rules), left, options));
            TRY(options_end(options, first));
        }
    }
    return SPRAGUE_OK;
}

/* ---- By levels ---- */

static sprague_status sweep(struct rules *rules, const uint64_t *piece, bool misere,
                            uint64_t *value) {
    struct swept *last = &poset_of(rules)->last;
    const size_t bytes = piece_size(piece) * sizeof *piece;
    if (!last->valid || last->misere != misere || memcmp(last->set, piece + 1, bytes) != 0) {
        last->valid = false;
        TRY(levels_value(poset_of(rules), piece + 1, misere, last->after, &last->value));
        memcpy(last->set, piece + 1, bytes);
        last->misere = misere;
        last->valid = true;
    }
    *value = last->value;
    return SPRAGUE_OK;
}

sprague_status poset_value(struct rules *rules, const uint64_t *piece, uint64_t *value) {
    return sweep(rules, piece, false, value);
}

static sprague_status offer_moves(struct rules *rules, const uint64_t *piece, bool misere,
                                  uint64_t wanted, struct visitor *visitor) {
    const struct poset *poset = poset_of(rules);
    TRY(sweep(rules, piece, misere, &(uint64_t){}));
    for (size_t element = 0; element < poset->elements; element++)
        if (get_bit(piece + 1, element) && poset->last.after[element] == wanted)
            TRY(offer(visitor, element, 0));
    return SPRAGUE_OK;
}

sprague_status poset_moves_to(struct rules *rules, const uint64_t *piece, uint64_t value,
                              struct visitor *visitor) {
    return offer_moves(rules, piece, false, value, visitor);
}

static bool has_greatest(const struct poset *poset, const uint64_t *set) {
    size_t tops = 0;
    for (size_t element = 0; element < poset->elements; element++) {
        uint64_t left[MOST_WORDS];
        poset_bite(poset, set, element, left);
        tops += get_bit(set, element) && poset_size(poset, left) + 1 == poset_size(poset, set);
    }
    return tops == 1;
}

/* If biting the greatest element loses, the reply to it would have won as a first move. */
static sprague_status add_known(struct rules *rules, const uint64_t *piece, bool misere,
                                sprague_status status) {
    if (status == SPRAGUE_LIMIT && !misere && has_greatest(poset_of(rules), piece + 1))
        job_explain(rules->job, ". Known anyway: the first player wins");
    return status;
}

sprague_status poset_value_alone(struct rules *rules, const uint64_t *piece, bool misere,
                                 uint64_t *value) {
    return add_known(rules, piece, misere, sweep(rules, piece, misere, value));
}

sprague_status poset_solve_alone(struct rules *rules, const uint64_t *piece, bool misere,
                                 struct visitor *visitor) {
    return add_known(rules, piece, misere, offer_moves(rules, piece, misere, 0, visitor));
}
