/* A job is what every computation runs under: the limits, the clock and the first failure. */
#ifndef SPRAGUE_BASE_JOB_H
#define SPRAGUE_BASE_JOB_H

#include <stdatomic.h>
#include <stdint.h>

#include "base/isa.h"
#include "sprague.h"

#define PRINTF_LIKE(format_index) [[gnu::format(printf, format_index, (format_index) + 1)]]

/* Hands a failure on to the caller. */
#define TRY(call)                            \
    do {                                     \
        const sprague_status tried = (call); \
        if (tried != SPRAGUE_OK)             \
            return tried;                    \
    } while (0)

enum { MESSAGE_SIZE = 1024 };

struct job {
    uint64_t memory_limit; /* bytes */
    double time_limit;     /* seconds for each call; 0 for none */
    double time_spent;     /* of that limit, before the call */
    unsigned threads;
    enum isa isa;
    uint64_t tile_size; /* 0 leaves it to the sweep */
    sprague_progress_fn *progress;
    void *progress_data;
    char *store;             /* a folder, or null */
    unsigned store_setting;  /* how many times that has been set */
    sprague_cluster cluster; /* of one rank, unless another is set */
    uint64_t round;          /* see letter.h */

    _Atomic uint64_t memory_used;
    double started, reported;
    _Atomic sprague_status status; /* the first failure, on whichever thread */
    char message[MESSAGE_SIZE];
};

/* Takes the default limits from the machine. */
void job_init(struct job *job);

/* Forgets the last failure and starts the clock. */
void job_begin(struct job *job);

/* The seconds since then. */
double job_seconds(const struct job *job);

/* Records a failure, unless an earlier one stands. Any thread may call it. */
PRINTF_LIKE(3) void job_record(struct job *job, sprague_status status, const char *format, ...);

/* Records a failure and evaluates to it. A macro, so that analysers see that it is no success. */
#define FAIL(job, status, ...) (job_record(job, status, __VA_ARGS__), (status))
#define BAD_INPUT(job, ...) FAIL(job, SPRAGUE_BAD_INPUT, __VA_ARGS__)

/* Adds to the message of the failure that stands. */
PRINTF_LIKE(2) void job_explain(struct job *job, const char *format, ...);

/* The failure that stands, if any. Workers stop when they see one. */
static inline sprague_status job_status(const struct job *job) {
    return atomic_load_explicit(&job->status, memory_order_relaxed);
}

/* The failure that stands, where one is known to: after an allocation gave null, say. */
static inline sprague_status job_failure(const struct job *job) {
    const sprague_status status = job_status(job);
    return status == SPRAGUE_OK ? SPRAGUE_NO_MEMORY : status;
}

/* Checks the clock and reports progress. Only the thread that began the job may call it. */
sprague_status job_poll(struct job *job, double fraction_done);

/* Turns a user's callback's wish to stop into a failure. */
sprague_status job_go_on(struct job *job, bool go_on);

#endif
