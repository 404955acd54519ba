#include "wire.h"

#include <stdlib.h>
#include <string.h>

enum { TAG = 0 };

/* MPI reads a message for as long as it is being sent, so each has a copy. */
struct parcel {
    struct parcel *newer;
    MPI_Request request;
    char bytes[];
};

static void *resize(void *block, size_t size) {
    void *resized = realloc(block, size);
    if (resized)
        return resized;
    fputs("sprague: out of memory\n", stderr);
    MPI_Abort(MPI_COMM_WORLD, EXIT_FAILURE);
    abort();
}

static bool is_done(MPI_Request *request) {
    int done = 0;
    MPI_Test(request, &done, MPI_STATUS_IGNORE);
    return done;
}

static void free_sent_parcels(struct wire *wire) {
    while (wire->oldest && is_done(&wire->oldest->request)) {
        struct parcel *sent = wire->oldest;
        wire->oldest = sent->newer;
        free(sent);
    }
}

static void send_message(void *data, unsigned to, const void *head, size_t head_size,
                         const void *body, size_t body_size) {
    struct wire *wire = data;
    struct parcel *parcel = resize(nullptr, sizeof *parcel + head_size + body_size);
    parcel->newer = nullptr;
    *(wire->oldest ? &wire->newest->newer : &wire->oldest) = parcel;
    wire->newest = parcel;
    memcpy(parcel->bytes, head, head_size);
    if (body_size)
        memcpy(parcel->bytes + head_size, body, body_size);
    MPI_Isend(parcel->bytes, (int)(head_size + body_size), MPI_BYTE, (int)to, TAG, MPI_COMM_WORLD,
              &parcel->request);
} /* NOLINT(*MPI-Checker): free_sent_parcels ends the request */

static const void *receive_message(void *data, unsigned *from, size_t *size) {
    struct wire *wire = data;
    MPI_Status status;
    int arrived = 0;
    int count = 0;
    free_sent_parcels(wire);
    MPI_Iprobe(MPI_ANY_SOURCE, TAG, MPI_COMM_WORLD, &arrived, &status);
    if (!arrived)
        return nullptr;
    MPI_Get_count(&status, MPI_BYTE, &count);
    *from = (unsigned)status.MPI_SOURCE;
    *size = (size_t)count;
    if (*size > wire->capacity) {
        wire->capacity = 2 * *size;
        wire->received = resize(wire->received, wire->capacity);
    }
    MPI_Recv(wire->received, count, MPI_BYTE, status.MPI_SOURCE, TAG, MPI_COMM_WORLD,
             MPI_STATUS_IGNORE);
    return wire->received;
}

sprague_cluster wire_open(struct wire *wire) {
    int rank = 0;
    int ranks = 0;
    int ranks_here = 0;
    MPI_Comm machine = MPI_COMM_NULL;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
    MPI_Comm_size(machine, &ranks_here);
    MPI_Comm_free(&machine);
    *wire = (struct wire){};
    return (sprague_cluster){.rank = (unsigned)rank,
                             .ranks = (unsigned)ranks,
                             .ranks_here = (unsigned)ranks_here,
                             .data = wire,
                             .send = send_message,
                             .receive = receive_message};
}

void wire_close(struct wire *wire) {
    unsigned from = 0;
    size_t size = 0;
    MPI_Request barrier = MPI_REQUEST_NULL;
    while (wire->oldest)
        receive_message(wire, &from, &size);
    MPI_Ibarrier(MPI_COMM_WORLD, &barrier);
    while (!is_done(&barrier))
        receive_message(wire, &from, &size);
    free(wire->received);
}
