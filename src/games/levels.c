#include "games/levels.h"

#include <math.h>
#include <string.h>

#include "base/bits.h"
#include "base/numbers.h"

enum { POSITIONS_BETWEEN_POLLS = 1 << 10, ELEMENTS_BETWEEN_POLLS = 64, SLOTS_A_POSITION = 4 };

/* A row has one more than each value, and 0 for an element that is gone. */
enum { LANES = 8 };
typedef uint16_t lanes __attribute__((vector_size(2 * LANES)));

/* The positions of one size. Each is a record:
 *
 *   | its bitmap | a bitmap of the elements that can be added | its row |
 */
struct level {
    word_array records;
    size_t count, room;
    uint32_t *slot; /* a hash table of the records' numbers, from 1 */
    unsigned slot_bits;
};

struct sweep {
    struct job *job;
    const struct poset *poset;
    size_t row_lanes, record_words;
    uint64_t *below, *covers; /* bitmaps, for each element: those under it, and just over it */
    lanes *masks;             /* `below` as rows */
    struct level level[2];
};

[[gnu::always_inline]] static inline lanes *row_of(uint64_t *record, size_t words) {
    return (lanes *)(record + 2 * words);
}

/* The slot of the position with this bitmap, or the free one where it belongs. */
[[gnu::always_inline]] static inline uint32_t *
find_slot(const struct sweep *sweep, const struct level *level, const uint64_t *set, size_t words) {
    uint64_t hash = 0;
    for (size_t i = 0; i < words; i++) {
        hash = (hash ^ set[i]) * 0x9E3779B97F4A7C15;
        hash ^= hash >> 32;
    }
    for (uint64_t at = hash * 0x9E3779B97F4A7C15 >> (64 - level->slot_bits);; at++) {
        uint32_t *slot = level->slot + (at & low_bits(level->slot_bits));
        if (*slot == 0)
            return slot;
        const uint64_t *record = level->records.at + (*slot - 1) * sweep->record_words;
        uint64_t differ = 0;
        for (size_t i = 0; i < words; i++)
            differ |= record[i] ^ set[i];
        if (!differ)
            return slot;
    }
}

static sprague_status grow(const struct sweep *sweep, struct level *level) {
    const uint64_t room = UINT64_C(1) << bit_width(level->count + sweep->poset->elements);
    if (room > INT32_MAX)
        return FAIL(sweep->job, SPRAGUE_LIMIT, "this has over 2^30 positions of one size");
    TRY(RESERVE(sweep->job, &level->records, (room - level->count) * sweep->record_words));
    release(level->slot);
    level->room = to_size(room);
    level->slot_bits = lowest_bit(SLOTS_A_POSITION * room);
    level->slot = allocate(sweep->job, UINT64_C(1) << level->slot_bits, sizeof *level->slot);
    if (!level->slot)
        return job_failure(sweep->job);
    for (uint32_t i = 0; i < level->count; i++)
        *find_slot(sweep, level, level->records.at + i * sweep->record_words, sweep->poset->words) =
            i + 1;
    return SPRAGUE_OK;
}

/* Fills in a record whose bitmap is that of `smaller` and one top more. */
[[gnu::always_inline]] static inline void begin_record(const struct sweep *sweep,
                                                       const uint64_t *smaller, size_t top,
                                                       uint64_t *record, size_t words) {
    uint64_t *addable = record + words;
    for (size_t word = 0; word < words; word++) {
        addable[word] = smaller[words + word] & ~record[word];
        for (uint64_t left = sweep->covers[top * words + word]; left; left &= left - 1) {
            const uint64_t *below = sweep->below + (64 * word + lowest_bit(left)) * words;
            uint64_t missing = 0;
            for (size_t i = 0; i < words; i++)
                missing |= below[i] & ~record[i];
            addable[word] |= missing ? 0 : left & -left;
        }
    }
    memset(row_of(record, words), 0, sweep->row_lanes * sizeof(lanes));
}

/* Hands a position's value and row on to the position with one top more. */
[[gnu::always_inline]] static inline void hand_on(const struct sweep *sweep, uint64_t *smaller,
                                                  unsigned value, size_t top, struct level *next,
                                                  size_t words) {
    uint64_t *record = next->records.at + next->records.count;
    for (size_t i = 0; i < words; i++)
        record[i] = smaller[i] | (uint64_t)(i == top / 64) << top % 64;
    uint32_t *slot = find_slot(sweep, next, record, words);
    if (*slot == 0) {
        begin_record(sweep, smaller, top, record, words);
        next->records.count += sweep->record_words;
        *slot = (uint32_t)++next->count;
    }
    lanes *row = row_of(next->records.at + (*slot - 1) * sweep->record_words, words);
    const lanes *mask = sweep->masks + top * sweep->row_lanes;
    for (size_t i = 0; i < sweep->row_lanes; i++)
        row[i] |= row_of(smaller, words)[i] & mask[i];
    row[top / LANES][top % LANES] = (uint16_t)(value + 1);
}

[[gnu::always_inline]] static inline unsigned row_mex(const struct sweep *sweep, const lanes *row) {
    bool seen[MOST_ELEMENTS + 2 * LANES];
    memset(seen, false, (sweep->row_lanes + 1) * LANES);
    for (size_t i = 0; i < sweep->row_lanes; i++)
        for (size_t lane = 0; lane < LANES; lane++)
            seen[row[i][lane]] = true;
    return (unsigned)strlen((const char *)seen + 1);
}

[[gnu::always_inline]] static inline sprague_status fill_level(const struct sweep *sweep,
                                                               const struct level *level,
                                                               struct level *next, bool misere_end,
                                                               size_t words) {
    for (size_t i = 0; i < level->count; i++) {
        if (i % POSITIONS_BETWEEN_POLLS == 0)
            TRY(job_poll(sweep->job, -1));
        if (!next->slot || next->room - next->count < sweep->poset->elements)
            TRY(grow(sweep, next));
        uint64_t *record = level->records.at + i * sweep->record_words;
        const unsigned value = misere_end ? 1 : row_mex(sweep, row_of(record, words));
        for (size_t word = 0; word < words; word++)
            /* NOLINTNEXTLINE(*NullDereference): a level with a count has records */
            for (uint64_t left = record[words + word]; left; left &= left - 1)
                hand_on(sweep, record, value, 64 * word + lowest_bit(left), next, words);
    }
    return SPRAGUE_OK;
}

/* Notes an element of the set in the tables of those above it. */
static void relate(const struct sweep *sweep, const uint64_t *set, size_t lower) {
    const struct poset *poset = sweep->poset;
    uint64_t higher[MOST_WORDS] = {};
    for (size_t i = 0; i < poset->words; i++)
        higher[i] = poset_above(poset, lower)[i] & set[i];
    higher[lower / 64] ^= UINT64_C(1) << lower % 64;
    poset_minimal(poset, higher, sweep->covers + lower * poset->words);
    for (size_t upper = 0; upper < poset->elements; upper++) {
        if (get_bit(higher, upper)) {
            set_bit(sweep->below + upper * poset->words, lower);
            sweep->masks[upper * sweep->row_lanes + lower / LANES][lower % LANES] = UINT16_MAX;
        }
    }
}

/* Any few elements of one height are a position's tops, so some size has at least this many. */
static double least_positions_of_a_size(const struct poset *poset, const uint64_t *set) {
    uint64_t rest[MOST_WORDS];
    uint64_t lowest[MOST_WORDS];
    uint64_t widest = 0;
    memcpy(rest, set, poset->words * sizeof *rest);
    while (poset_size(poset, rest) > widest) {
        poset_minimal(poset, rest, lowest);
        widest = max_u64(widest, poset_size(poset, lowest));
        for (size_t i = 0; i < poset->words; i++)
            rest[i] ^= lowest[i];
    }
    return ldexp(1, (int)min_u64(widest, 900)) / (double)(widest + 1);
}

/* Makes the tables, and the level of the empty position. */
static sprague_status begin(struct sweep *sweep, const uint64_t *set) {
    const struct poset *poset = sweep->poset;
    TRY(memory_expect(sweep->job,
                      least_positions_of_a_size(poset, set) * 8 * (double)sweep->record_words));
    sweep->below = allocate(sweep->job, 2 * poset->elements * poset->words, sizeof(uint64_t));
    sweep->masks = allocate(sweep->job, poset->elements * sweep->row_lanes, sizeof(lanes));
    if (!sweep->below || !sweep->masks)
        return job_failure(sweep->job);
    sweep->covers = sweep->below + poset->elements * poset->words;
    for (size_t element = 0; element < poset->elements; element++) {
        if (get_bit(set, element))
            relate(sweep, set, element);
        if ((element + 1) % ELEMENTS_BETWEEN_POLLS == 0)
            TRY(job_poll(sweep->job, -1));
    }
    word_array *records = &sweep->level[0].records;
    TRY(RESERVE(sweep->job, records, sweep->record_words));
    records->count = sweep->record_words;
    sweep->level[0].count = 1;
    // NOLINTNEXTLINE(clang-analyzer-core.NullPointerArithm): a record is never empty
    poset_minimal(poset, set, records->at + poset->words);
    return SPRAGUE_OK;
}

static sprague_status run(struct sweep *sweep, const uint64_t *set, bool misere, uint16_t *after,
                          uint64_t *value) {
    const size_t words = sweep->poset->words;
    const uint64_t size = poset_size(sweep->poset, set);
    TRY(begin(sweep, set));
    for (uint64_t done = 0; done < size; done++) {
        const struct level *level = &sweep->level[done % 2];
        struct level *next = &sweep->level[(done + 1) % 2];
        next->records.count = next->count = 0;
        if (next->slot)
            memset(next->slot, 0, sizeof *next->slot << next->slot_bits);
        TRY(words == 1 ? fill_level(sweep, level, next, misere && done == 0, 1)
                       : fill_level(sweep, level, next, misere && done == 0, words));
    }
    const lanes *row = row_of(sweep->level[size % 2].records.at, words);
    for (size_t element = 0; element < sweep->poset->elements; element++)
        after[element] = (uint16_t)(row[element / LANES][element % LANES] - 1);
    *value = size ? row_mex(sweep, row) : misere;
    return SPRAGUE_OK;
}

sprague_status levels_value(const struct poset *poset, const uint64_t *set, bool misere,
                            uint16_t *after, uint64_t *value) {
    const size_t row_lanes = to_size(divide_up(poset->elements, LANES));
    struct sweep sweep = {.job = poset->rules.job,
                          .poset = poset,
                          .row_lanes = row_lanes,
                          .record_words = 2 * poset->words + row_lanes * sizeof(lanes) / 8};
    const sprague_status status = run(&sweep, set, misere, after, value);
    for (size_t i = 0; i < COUNT_OF(sweep.level); i++) {
        release(sweep.level[i].records.at);
        release(sweep.level[i].slot);
    }
    release(sweep.below);
    release(sweep.masks);
    return status;
}
