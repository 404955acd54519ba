/* Answers about one Chomp position: from a theorem where there is one, or else from a sweep. */
#ifndef SPRAGUE_CHOMP_CHOMP_H
#define SPRAGUE_CHOMP_CHOMP_H

#include "chomp/values.h"

struct chomp {
    struct rules rules;
    struct cache outcomes, values;
    ARRAY(sprague_bite) bites; /* the last answer, in ascending order */
    ARRAY(struct query) queries;
    bool always_thin; /* lets tests give small shapes to thin.c */
};

extern const struct game chomp_game;

static inline struct chomp *chomp_of(struct rules *rules) {
    return (struct chomp *)rules;
}

/* These leave the answer in `chomp->bites`. The second is for normal play. */
sprague_status chomp_winning_bites(struct chomp *chomp, struct shape shape, bool misere);
sprague_status chomp_bites_to(struct chomp *chomp, struct shape shape, uint64_t value);

/* Leaves every bite there, in any order, and beside it in `chomp->queries` the value that it
 * leaves, if that is at most `highest`. */
sprague_status chomp_value_bites(struct chomp *chomp, struct shape shape, bool misere,
                                 uint64_t highest);

void chomp_sort_bites(struct chomp *chomp);

sprague_status chomp_value(struct chomp *chomp, struct shape shape, bool misere, uint64_t *value);

/* Passes a status on. If it is a limit, adds what is known anyway to the message. */
sprague_status chomp_add_known(struct chomp *chomp, struct shape shape, bool misere,
                               sprague_status status);

#endif
