#include "support/threaded_cluster.h"

#include <sched.h>
#include <stdlib.h>
#include <string.h>

struct message {
    struct message *newer;
    unsigned from;
    size_t size;
    uint64_t words[];
};

static void send_message(void *data, unsigned to, const void *head, size_t head_size,
                         const void *body, size_t body_size) {
    const struct rank *sender = data;
    struct rank *receiver = &sender->cluster->rank[to];
    struct message *message = malloc(sizeof *message + head_size + body_size);
    if (!message)
        abort();
    *message = (struct message){.from = (unsigned)(sender - sender->cluster->rank),
                                .size = head_size + body_size};
    memcpy(message->words, head, head_size);
    if (body_size)
        memcpy((char *)message->words + head_size, body, body_size);
    pthread_mutex_lock(&receiver->lock);
    *(receiver->oldest ? &receiver->newest->newer : &receiver->oldest) = message;
    receiver->newest = message;
    pthread_mutex_unlock(&receiver->lock);
}

static const void *receive_message(void *data, unsigned *from, size_t *size) {
    struct rank *rank = data;
    free(rank->received);
    pthread_mutex_lock(&rank->lock);
    rank->received = rank->oldest;
    if (rank->oldest)
        rank->oldest = rank->oldest->newer;
    pthread_mutex_unlock(&rank->lock);
    if (!rank->received) {
        sched_yield(); /* there may be more ranks than cores */
        return nullptr;
    }
    *from = rank->received->from;
    *size = rank->received->size;
    return rank->received->words;
}

static void *serve(void *solver) {
    sprague_serve(solver);
    return nullptr;
}

sprague_solver *cluster_start(struct threaded_cluster *cluster, unsigned ranks) {
    cluster->ranks = ranks;
    for (unsigned i = 0; i < ranks; i++) {
        struct rank *rank = &cluster->rank[i];
        *rank = (struct rank){
            .cluster = cluster, .solver = sprague_solver_new(), .lock = PTHREAD_MUTEX_INITIALIZER};
        sprague_set_cluster(
            rank->solver, &(sprague_cluster){i, ranks, ranks, rank, send_message, receive_message});
        if (i > 0 && pthread_create(&rank->thread, nullptr, serve, rank->solver) != 0)
            abort();
    }
    return cluster->rank[0].solver;
}

void cluster_stop(struct threaded_cluster *cluster) {
    sprague_solver_free(cluster->rank[0].solver);
    for (unsigned i = 1; i < cluster->ranks; i++) {
        pthread_join(cluster->rank[i].thread, nullptr);
        sprague_solver_free(cluster->rank[i].solver);
    }
    unsigned from = 0;
    size_t size = 0;
    for (unsigned i = 0; i < cluster->ranks; i++)
        while (receive_message(&cluster->rank[i], &from, &size))
            continue;
}
