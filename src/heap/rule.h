/* The rule of a heap game: what may be taken from a heap, and what may be left. */
#ifndef SPRAGUE_HEAP_RULE_H
#define SPRAGUE_HEAP_RULE_H

#include "base/scan.h"
#include "base/text.h"

/* Digit k of a code says what may be left after taking k:
 *
 *   | 8: three heaps | 4: two heaps | 2: one heap | 1: nothing |
 */
enum { LEAVES_NONE = 1, LEAVES_ONE = 2, LEAVES_TWO = 4, LEAVES_THREE = 8 };
enum { MOST_DIGITS = 256 };

/* Both ends are in it. */
struct range {
    uint64_t first, last;
};

enum rule_kind {
    RULE_CODE,
    RULE_FINITE_SET, /* take a member of a set, and leave the rest whole */
    RULE_ENDLESS_SET,
    RULE_NIM,
    RULE_LASKER,
};

struct rule {
    enum rule_kind kind;

    uint8_t digit[MOST_DIGITS]; /* from the one before the point */
    unsigned last_digit;        /* the number of the last that is not zero */
    bool unequal;               /* whether two heaps must differ, as in Grundy's game */

    ARRAY(struct range) ranges; /* takes that leave the rest whole; ascending and apart */
    const struct endless_set *endless;
    uint64_t listed_to; /* how far `ranges` holds an endless set */
};

/* Whether a word looks like the name of a heap game, rightly spelled or not. */
bool rule_claims(struct span name);

/* Release `ranges.at` afterwards, even after a failure. It takes "nim" too. */
sprague_status rule_read(struct job *job, struct span name, struct rule *rule);

bool rule_equals(const struct rule *a, const struct rule *b);

/* Writes the one name that all spellings of a rule share. */
void rule_print(const struct rule *rule, struct text *out);

/* Makes `ranges` list the set's members up to this heap at least. */
sprague_status rule_list_to(struct job *job, struct rule *rule, uint64_t heap);

/* What may be left after a take, which must be within what is listed. */
unsigned rule_leaves(const struct rule *rule, uint64_t take);

/* Whether any digit has one of these bits. */
bool rule_ever_leaves(const struct rule *rule, unsigned leaves);

#define HOW_TO_SPLIT "HEAP TAKE, like 1 2, and then the size of each part that is split off"

/* The heap games in the list of games, after the first; ends with one that has no name. */
extern const sprague_game more_heap_games[];

#endif
