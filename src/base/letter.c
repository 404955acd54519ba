#include "base/letter.h"

void letter_send(const struct job *job, unsigned to, struct envelope envelope, const void *body,
                 size_t size) {
    envelope.round = job->round;
    job->cluster.send(job->cluster.data, to, &envelope, sizeof envelope, body, size);
}

bool letter_receive(const struct job *job, struct letter *letter) {
    const struct envelope *envelope =
        job->cluster.receive(job->cluster.data, &letter->from, &letter->size);
    if (!envelope)
        return false;
    letter->envelope = *envelope;
    letter->body = envelope + 1;
    letter->size -= sizeof *envelope;
    return true;
}

void letter_broadcast(const struct job *job, enum letter_kind kind, const void *body, size_t size) {
    for (unsigned to = 1; to < job->cluster.ranks; to++)
        letter_send(job, to, (struct envelope){.kind = kind}, body, size);
}
