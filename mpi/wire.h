/* Carries a cluster's messages over MPI. A failure there ends all the ranks, as is MPI's way. */
#ifndef SPRAGUE_MPI_WIRE_H
#define SPRAGUE_MPI_WIRE_H

#include <mpi.h>
#include <sprague.h>

struct wire {
    struct parcel *oldest, *newest; /* those being sent */
    void *received;
    size_t capacity;
};

/* Describes all of MPI's ranks, with callbacks that use the wire. */
sprague_cluster wire_open(struct wire *wire);

/* Waits for all the ranks to close theirs, and drops the messages that nobody wants any more. */
void wire_close(struct wire *wire);

#endif
