/* A cluster whose ranks are threads of one process, with queues for a network. */
#ifndef SPRAGUE_TESTS_THREADED_CLUSTER_H
#define SPRAGUE_TESTS_THREADED_CLUSTER_H

#include <pthread.h>
#include <sprague.h>

enum { MOST_RANKS = 4 };

struct threaded_cluster {
    unsigned ranks;
    struct rank {
        struct threaded_cluster *cluster;
        sprague_solver *solver;
        pthread_t thread;
        pthread_mutex_t lock;
        struct message *oldest, *newest, *received;
    } rank[MOST_RANKS];
};

/* Gives the solver of rank 0. */
sprague_solver *cluster_start(struct threaded_cluster *cluster, unsigned ranks);
void cluster_stop(struct threaded_cluster *cluster);

#endif
