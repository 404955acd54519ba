#include "chomp/kernel.h"

#include "base/vector.h"

/* A leaf is sieved a cache line at a time, whatever the width of a vector. */
enum {
    LINE_BITS = 512,
    LINE_VECTORS = LINE_BITS / VECTOR_BITS,
    LEAF_VECTORS = LEAF_BITS / VECTOR_BITS,
};

/* out = base | source[from, from + size), in whole vectors. */
[[gnu::always_inline]] static inline void
merge(uint64_t *out, const uint64_t *base, const uint64_t *source, uint64_t from, uint64_t size) {
    source += from / 64;
    for (uint64_t i = 0; 64 * i < size; i += VECTOR_WORDS)
        vector_store(out + i, vector_load(base + i) | vector_load_shifted(source + i, from % 64));
}

static void gather(uint64_t *known, uint64_t place, uint64_t size, const struct overlay *overlays,
                   uint32_t count) {
    const uint64_t from = place - overlays[0].origin;
    for (uint64_t i = 0; 64 * i < size; i += VECTOR_WORDS)
        vector_store(known + i, vector_load_shifted(overlays[0].bits + from / 64 + i, from % 64));
    for (uint32_t i = 1; i < count; i++)
        merge(known, known, overlays[i].bits, place - overlays[i].origin, size);
}

struct target {
    uint64_t *bits;
    uint64_t offset;
};

[[gnu::always_inline]] static inline void set_place(void *context, uint64_t place) {
    const struct target *target = context;
    set_bit(target->bits, target->offset + place);
}

static void scatter(uint64_t *bits, uint64_t offset, const struct losers *losers) {
    losers_each(losers, set_place, &(struct target){bits, offset});
}

/* Copies bits [from, from + size) to `end`, which is not before from + size. */
[[gnu::always_inline]] static inline void append(uint64_t *bits, uint64_t end, uint64_t from,
                                                 uint64_t size) {
    uint64_t *out = bits + end / 64;
    const unsigned room = 64 - end % 64;
    *out = (*out & low_bits(end % 64)) | word_at(bits, from) << end % 64;
    from += room;
    const uint64_t *source = bits + from / 64;
    for (uint64_t i = 0; 64 * i + room < size; i += VECTOR_WORDS)
        vector_store(out + 1 + i, vector_load_shifted(source + i, from % 64));
}

/* The new tails come in runs, by how many of their rows have the new length. Cut down, each run
 * is a suffix of the old tails:
 *
 *   under cap 2   00 10 11 20 21 22
 *   under cap 3   00 10 11 20 21 22 | 30 31 32 | 33
 *   cut down to                       20 21 22 | 22
 */
[[gnu::always_inline]] static inline void widen(uint64_t *bits, const struct row *row,
                                                uint32_t cap) {
    const uint64_t size = tails(row, cap);
    for (uint64_t end = size; row->length > cap; row++) {
        const uint64_t suffix = tails(row + 1, cap);
        append(bits, end, size - suffix, suffix);
        end += suffix;
    }
}

/* Like append, but leaves the bits after the copy as they are. */
static void copy_exactly(uint64_t *bits, uint64_t to, uint64_t from, uint64_t size) {
    const uint64_t bulk = size > VECTOR_BITS + 64 ? size - VECTOR_BITS - 64 : 0;
    if (bulk)
        append(bits, to, from, bulk);
    for (uint64_t done = bulk; done < size;) {
        const unsigned shift = (to + done) % 64;
        const uint64_t count = min_u64(size - done, 64 - shift);
        const uint64_t mask = UINT64_MAX >> (64 - count) << shift;
        uint64_t *out = &bits[(to + done) / 64];
        *out = (*out & ~mask) | (word_at(bits, from + done) << shift & mask);
        done += count;
    }
}

static void widen_part(uint64_t *bits, const struct row *row, uint32_t cap, uint64_t from,
                       uint64_t to) {
    const uint64_t size = tails(row, cap);
    for (uint64_t end = size; row->length > cap; row++) {
        const uint64_t suffix_start = size - tails(row + 1, cap);
        if (to <= suffix_start)
            return;
        const uint64_t first = max_u64(from, suffix_start);
        copy_exactly(bits, end + (first - suffix_start), first, to - first);
        end += size - suffix_start;
    }
}

[[gnu::always_inline]] static inline void record(struct findings *findings, uint64_t place) {
    findings->place[findings->count++] = (uint32_t)(place - findings->block_start);
    for (uint32_t i = 0; i < findings->marked_count; i++)
        set_bit(findings->marked[i].bits, place - findings->marked[i].origin);
}

/* In a chain only the first open tail loses. More layers can follow a column alone: tail 0 is the
 * empty column, to which a bite in this row cuts everything, and tail t has t - 1 squares above. */
static void solve_chain(struct findings *findings, const struct frame *frame, uint32_t cap,
                        bool more, uint64_t place) {
    const uint64_t size = tails(frame->level->row, cap);
    const uint64_t tail = next_zero(frame->known, size, 0);
    if (tail < size)
        record(findings, place + tail);
    if (!more)
        return;
    for (uint64_t i = 0; i < words_for(size); i++)
        frame->threat[i] = tail == 0 ? UINT64_MAX : 0;
    if (tail > 0 && tail < size)
        set_bit(frame->threat, tail - 1);
}

/* A leaf in registers. Every loop over its vectors is unrolled, to keep it there. */
struct leaf {
    vector open[LEAF_VECTORS];       /* no move to a loser is known yet */
    vector threatened[LEAF_VECTORS]; /* the last layer's bits of this are the threat */
};

[[gnu::always_inline]] static inline bool first_open_in_line(const struct leaf *leaf,
                                                             size_t first_vector, uint64_t *tail) {
    alignas(64) uint64_t words[LINE_BITS / 64];
    uint64_t nonzero = 0;
    UNROLLED
    for (size_t v = 0; v < LINE_VECTORS; v++) {
        vector_store(words + v * VECTOR_WORDS, leaf->open[first_vector + v]);
        nonzero |= vector_nonzero_words(leaf->open[first_vector + v]) << v * VECTOR_WORDS;
    }
    if (!nonzero)
        return false;
    const uint64_t word = lowest_bit(nonzero);
    *tail = first_vector * VECTOR_BITS + 64 * word + lowest_bit(words[word]);
    return true;
}

/* Only a bite in the leaf's first row leads out of a layer. So a loser in an earlier layer
 * threatens just the tails of the last one that reach it, and a loser in the last one itself. */
[[gnu::always_inline]] static inline void add_threats(struct leaf *leaf, size_t first_vector,
                                                      const struct leaf_set *reach, uint64_t tail,
                                                      bool in_last_layer) {
    const uint64_t if_earlier = (uint64_t)in_last_layer - 1;
    UNROLLED
    for (size_t v = first_vector; v < LEAF_VECTORS; v++) {
        leaf->threatened[v] |= vector_load(reach->words + v * VECTOR_WORDS) & if_earlier;
        if (v < first_vector + LINE_VECTORS)
            leaf->threatened[v] |= vector_single_bit(tail - v * VECTOR_BITS);
    }
}

[[gnu::always_inline]] static inline void store_threat(uint64_t *threat, const struct leaf *leaf,
                                                       uint64_t last_layer) {
    UNROLLED
    for (size_t v = 0; v < LEAF_VECTORS; v++)
        vector_store(threat + v * VECTOR_WORDS, leaf->threatened[v]);
    UNROLLED
    for (size_t i = 0; i < LEAF_WORDS; i += VECTOR_WORDS)
        vector_store(threat + i,
                     vector_load_shifted(threat + last_layer / 64 + i, last_layer % 64));
}

/* The first open tail loses, and closes every tail that can move to it; and so on. Each step waits
 * for the last one's load, which leaves time to record the loser for nothing. */
[[gnu::always_inline]] static inline void sieve(struct findings *findings,
                                                const struct frame *frame, uint32_t cap, bool more,
                                                uint64_t place) {
    const struct leaf_set *inside = &frame->level->inside[cap];
    const struct leaf_set *reach = frame->level->reach;
    const uint64_t last_layer = frame->level->row->start[cap];
    struct findings found = *findings; /* a copy that stores to bitmaps cannot alias */
    struct leaf leaf;
    UNROLLED
    for (size_t v = 0; v < LEAF_VECTORS; v++) {
        leaf.open[v] = vector_load(inside->words + v * VECTOR_WORDS) &
                       ~vector_load(frame->known + v * VECTOR_WORDS);
        leaf.threatened[v] = (vector){};
    }
    UNROLLED
    for (size_t first = 0; first < LEAF_VECTORS; first += LINE_VECTORS) {
        for (uint64_t tail = 0; first_open_in_line(&leaf, first, &tail);) {
            UNROLLED
            for (size_t v = first; v < LEAF_VECTORS; v++)
                leaf.open[v] &= ~vector_load(reach[tail].words + v * VECTOR_WORDS);
            if (more)
                add_threats(&leaf, first, &reach[tail], tail, tail >= last_layer);
            record(&found, place + tail);
        }
    }
    findings->count = found.count;
    if (more)
        store_threat(frame->threat, &leaf, last_layer);
}

/* The first tail from the word `word` on that is neither threatened nor known, counted from
 * `start` in `known`; or one at or after `end`. */
[[gnu::always_inline]] static inline uint64_t first_open(const struct frame *frame, uint64_t start,
                                                         uint64_t word, uint64_t end) {
    const uint64_t *known = frame->known + start / 64;
    for (; 64 * word < end; word += VECTOR_WORDS) {
        const vector open =
            ~(vector_load_shifted(known + word, start % 64) | vector_load(frame->threat + word));
        const uint64_t nonzero = vector_nonzero_words(open);
        if (nonzero)
            return 64 * (word + lowest_bit(nonzero)) + lowest_bit(open[lowest_bit(nonzero)]);
    }
    return end;
}

/* Sets or clears the bits from `from` up to `end` at least. */
static void fill_from(uint64_t *bits, uint64_t from, uint64_t end, bool value) {
    const uint64_t word = value ? UINT64_MAX : 0;
    const uint64_t kept = low_bits(from % 64);
    bits[from / 64] = (bits[from / 64] & kept) | (word & ~kept);
    for (uint64_t i = from / 64 + 1; 64 * i < end; i++)
        bits[i] = word;
}

/* The outermost threat outgrows the cache. Asking early hides the wait for a later block's part. */
[[gnu::always_inline]] static inline void prefetch_threat(const struct findings *findings,
                                                          uint64_t place) {
    if (findings->marked_count == 0)
        return;
    const uint64_t *words = findings->marked->bits + (place - findings->marked->origin) / 64;
    __builtin_prefetch(words, 0, 2);
    __builtin_prefetch(words + LINE_BITS / 64, 0, 2);
}

/* The layers after `packed`, where only the top row is left. A tail is then that row's length,
 * and each layer is a chain. Widening would repeat the threat's last bit, so a loser with two
 * equal rows threatens every longer top at once. */
static void sweep_two_rows(struct findings *findings, const struct frame *shared, uint32_t packed,
                           uint32_t last, uint64_t place) {
    const struct frame frame = *shared; /* these are copies that stores to bitmaps cannot alias */
    const struct row row = *frame.level->row;
    struct findings found = *findings;
    const uint64_t next_place = place + tails(&row, last);
    const uint64_t tops = tails(frame.level->row + 1, last);
    const uint64_t packed_tops = tails(frame.level->row + 1, packed);
    const bool all_longer = get_bit(frame.threat, packed_tops - 1);
    fill_from(frame.threat, packed_tops, tops, all_longer);
    uint64_t word = 0; /* the tops before this word are threatened, and those from `end` on */
    uint64_t end = all_longer ? packed_tops : tops;
    for (uint64_t a = packed + 1; a <= last; a++) {
        while (64 * word < end && !~frame.threat[word])
            word++;
        prefetch_threat(&found, next_place + row.start[a]);
        const uint64_t size = min_u64(a + 1, end);
        const uint64_t top = first_open(&frame, row.start[a], word, size);
        if (top >= size)
            continue;
        record(&found, place + row.start[a] + top);
        set_bit(frame.threat, top);
        if (top == a) {
            fill_from(frame.threat, top, tops, true);
            end = top;
        }
    }
    findings->count = found.count;
}

/* The short layers make one leaf. Each longer one is the next row's problem, once it is told what
 * the bites in this row reach. */
static void sweep(struct findings *findings, const struct frame *frame, uint32_t last, bool more,
                  uint64_t place) {
    const struct row *row = frame->level->row;
    const uint32_t packed = min_u32(last, frame->level->leaf_cap);
    if (frame->level->chain)
        solve_chain(findings, frame, packed, more || packed < last, place);
    else if (more || packed < last)
        sieve(findings, frame, packed, true, place);
    else
        sieve(findings, frame, packed, false, place);

    if (packed < last && row[2].length == 0) {
        sweep_two_rows(findings, frame, packed, last, place);
        return;
    }
    const uint32_t depth = findings->marked_count;
    for (uint32_t a = packed + 1; a <= last; a++) {
        widen(frame->threat, row + 1, a - 1);
        merge(frame[1].known, frame->threat, frame->known, row->start[a], tails(row + 1, a));
        findings->marked[depth] = (struct overlay){frame->threat, place + row->start[a]};
        findings->marked_count = depth + (more || a < last);
        sweep(findings, frame + 1, min_u32(a, row[1].length), false, place + row->start[a]);
    }
    findings->marked_count = depth;
}

const struct kernel KERNEL(chomp_kernel) = {
    .gather = gather, .scatter = scatter, .widen = widen, .widen_part = widen_part, .sweep = sweep};
