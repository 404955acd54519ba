#include "chomp/post.h"

#include <string.h>

#include "base/letter.h"

struct post *post_new(struct job *job, const struct shelf *shelf) {
    struct post *post = allocate(job, 1, sizeof *post);
    if (post)
        *post = (struct post){.job = job, .shelf = shelf, .lock = PTHREAD_MUTEX_INITIALIZER};
    return post;
}

void post_free(struct post *post) {
    if (!post)
        return;
    if (post->job->cluster.rank == 0)
        letter_broadcast(post->job, DROP, nullptr, 0);
    release(post->ordered.at);
    release(post->debts.at);
    release(post->copy.at);
    release(post);
}

static void strike_order(struct post *post, size_t index) {
    post->ordered.at[index] = post->ordered.at[--post->ordered.count];
}

static sprague_status deliver(struct post *post, const struct letter *letter) {
    for (size_t i = 0; i < post->ordered.count; i++) {
        struct loan *loan = post->ordered.at[i];
        if (loan->number != letter->envelope.number)
            continue;
        TRY(RESERVE(post->job, &loan->copy, letter->size / sizeof(uint64_t)));
        memcpy(loan->copy.at, letter->body, letter->size);
        atomic_store_explicit(&loan->slot.bundle, (const void *)loan->copy.at,
                              memory_order_release);
        strike_order(post, i);
        break;
    }
    return SPRAGUE_OK;
}

static sprague_status note_report(struct post *post, const struct letter *letter) {
    const sprague_status status = (sprague_status)letter->envelope.status;
    if (status != SPRAGUE_OK)
        return FAIL(post->job, status, "rank %u: %.*s", letter->from, (int)letter->size,
                    (const char *)letter->body);
    post->reports++;
    post->reported += letter->envelope.number;
    return SPRAGUE_OK;
}

static sprague_status open_letter(struct post *post, const struct letter *letter) {
    if (letter->envelope.round != post->job->round)
        return SPRAGUE_OK;
    switch (letter->envelope.kind) {
    case WANT:
        return PUSH(post->job, &post->debts, (struct debt){letter->envelope.number, letter->from});
    case BUNDLE:
        return deliver(post, letter);
    case REPORT:
        return note_report(post, letter);
    case GO:
        post->go = true;
        return SPRAGUE_OK;
    default:
        post->dropped = true;
        return job_go_on(post->job, false);
    }
}

/* A debt that cannot be paid is dropped, since the failure is reported instead. */
static void pay_debts(struct post *post) {
    size_t unpaid = 0;
    for (size_t i = 0; i < post->debts.count; i++) {
        const struct debt debt = post->debts.at[i];
        const struct bundle *bundle = nullptr;
        if (shelf_get(post->shelf, debt.number, &post->copy, &bundle) != SPRAGUE_OK)
            continue;
        if (bundle)
            letter_send(post->job, debt.to,
                        (struct envelope){.kind = BUNDLE, .number = debt.number}, bundle,
                        bundle_bytes(bundle));
        else
            post->debts.at[unpaid++] = debt;
    }
    post->debts.count = unpaid;
}

bool post_handle(struct post *post) {
    if (pthread_mutex_trylock(&post->lock) != 0)
        return false;
    bool any = false;
    /* What follows a DROP is for the next round. */
    for (struct letter letter; !post->dropped && letter_receive(post->job, &letter); any = true)
        open_letter(post, &letter);
    pay_debts(post);
    pthread_mutex_unlock(&post->lock);
    return any;
}

sprague_status post_order(struct post *post, struct loan *loan, unsigned keeper) {
    pthread_mutex_lock(&post->lock);
    const sprague_status status = PUSH(post->job, &post->ordered, loan);
    loan->ordered = status == SPRAGUE_OK;
    if (loan->ordered)
        letter_send(post->job, keeper, (struct envelope){.kind = WANT, .number = loan->number},
                    nullptr, 0);
    pthread_mutex_unlock(&post->lock);
    return status;
}

void post_withdraw(struct post *post, const struct loan *loan) {
    pthread_mutex_lock(&post->lock);
    for (size_t i = 0; i < post->ordered.count; i++)
        if (post->ordered.at[i] == loan)
            strike_order(post, i);
    pthread_mutex_unlock(&post->lock);
}
