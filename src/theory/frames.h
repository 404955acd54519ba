/* The state of grundy.c's search, which eager.c and lazy.c move on. */
#ifndef SPRAGUE_THEORY_FRAMES_H
#define SPRAGUE_THEORY_FRAMES_H

#include "theory/ledger.h"
#include "theory/options.h"

/* A fact in the ledger:
 *
 *   31        30         29 .. 0
 *   | 1     | 0        | the value                                        |
 *   | 0     | on stack | bit v is set if some option is known to have value v |
 */
enum { MASK_VALUES = 30 };
static constexpr uint32_t EXACT = UINT32_C(1) << 31;
static constexpr uint32_t ON_STACK = UINT32_C(1) << 30;

/* A question asks whether a key has one value, or else this. */
static constexpr uint32_t WHAT_VALUE = UINT32_MAX;

struct question {
    uint64_t key; /* 0 for no question */
    uint32_t value;
};

static inline bool answers(uint32_t fact, uint32_t value) {
    return fact & EXACT || (value < MASK_VALUES && fact >> value & 1);
}

/* A piece whose options are being worked through. They are the keys from `first` on. */
struct frame {
    uint64_t key;
    size_t first;
    union {
        size_t errands; /* eager: how many keys lie on top of those, to be valued first */
        size_t cursor;  /* lazy: the option in hand */
    };
    uint32_t fact;
    uint32_t target;  /* lazy: the value that an option is wanted to have */
    uint32_t settled; /* lazy: the least value that no option has, so far */
    bool lazy, listed, relisted;
    bool exact; /* lazy: whether it must go on to the piece's value */
};

struct grundy {
    struct job *job;
    bool misere, lazy;
    struct options options;
    struct ledger ledger;
    ARRAY(struct frame) stack;
    word_array piece, scratch;
    uint64_t stamp; /* see eager.c */

    /* What tells whether to turn lazy. */
    uint64_t valued, value_sum, key_sum;
    size_t deepest;
};

/* Each goes on with the top frame, until it needs the answer to a question, or leaves none and
 * has put the answer to its own in `frame->fact`. */
sprague_status eager_advance(struct grundy *search, struct frame *frame, struct question *needed);
sprague_status lazy_advance(struct grundy *search, struct frame *frame, struct question *needed);

/* Readies a frame whose options have just been listed. */
sprague_status lazy_begin(struct grundy *search, struct frame *frame);

/* Asks what is still needed to tell whether the option at `keys` has a value. If nothing is, it
 * leaves no question, and tells. */
bool option_has(const struct grundy *search, const uint64_t *keys, uint64_t value,
                struct question *needed);

#endif
