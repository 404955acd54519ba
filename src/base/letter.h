/* What the ranks of a cluster send each other. Rank 0 leads, and each table that it shares out is
 * a round:
 *
 *   rank 0                          any other rank
 *   ORDER   a table to set up   ->
 *                               <-  REPORT  ready, with how much of it is stored
 *   GO                          ->
 *           WANT and BUNDLE, between any two ranks, until the round ends
 *                               <-  REPORT  done, with how many losers it found
 *   DROP    at any time         ->
 *
 * A REPORT of a failure can come at any time. DISMISS follows the last round. */
#ifndef SPRAGUE_BASE_LETTER_H
#define SPRAGUE_BASE_LETTER_H

#include "base/job.h"

enum letter_kind { ORDER, REPORT, GO, WANT, BUNDLE, DROP, DISMISS };

struct envelope {
    uint32_t kind, status;
    uint64_t round; /* tells a letter from one that an abandoned round left behind */
    uint64_t number;
};

/* It lasts until the next one is received. */
struct letter {
    unsigned from;
    struct envelope envelope;
    const void *body;
    size_t size;
};

/* Neither waits, and only one thread at a time may use them. Sending fills in the round. */
void letter_send(const struct job *job, unsigned to, struct envelope envelope, const void *body,
                 size_t size);
bool letter_receive(const struct job *job, struct letter *letter);

/* From rank 0, to each of the others. */
void letter_broadcast(const struct job *job, enum letter_kind kind, const void *body, size_t size);

#endif
