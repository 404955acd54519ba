/* One rank's letters about a table that a cluster shares. No thread is set aside for them: whoever
 * has finished a block, or is waiting, handles those that have come. */
#ifndef SPRAGUE_CHOMP_POST_H
#define SPRAGUE_CHOMP_POST_H

#include <pthread.h>

#include "chomp/shelf.h"

/* A bundle that another rank wants. */
struct debt {
    uint64_t number;
    unsigned to;
};

struct post {
    struct job *job;
    const struct shelf *shelf;

    pthread_mutex_t lock; /* of the rest, and of the cluster's callbacks */
    ARRAY(struct loan *) ordered;
    ARRAY(struct debt) debts;
    word_array copy;

    /* What the leader has heard: how many reports of success, and the sum of their numbers. */
    uint64_t reports, reported;

    /* What the others have. */
    bool go, dropped;
};

/* Gives null if there is no memory. */
struct post *post_new(struct job *job, const struct shelf *shelf);

/* On rank 0, it also has the others drop their tables. Takes null too. */
void post_free(struct post *post);

/* Handles the letters that have come, and sends the wanted bundles that are finished. Tells whether
 * any had come. A failure, here or on another rank, stands in the job. */
bool post_handle(struct post *post);

/* Asks for the loan's bundle, which a later post_handle puts in its slot. */
sprague_status post_order(struct post *post, struct loan *loan, unsigned keeper);

/* Makes sure that nothing more is put in an ordered loan. */
void post_withdraw(struct post *post, const struct loan *loan);

#endif
