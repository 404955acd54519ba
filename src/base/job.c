#include "base/job.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "base/machine.h"

static constexpr double SECONDS_BETWEEN_REPORTS = 0.05;

/* Before this much is done, the time spent is mostly set-up, and predicts nothing. */
static constexpr double LEAST_TELLING_FRACTION = 0.01;

static double now() {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

void job_init(struct job *job) {
    /* The eighth left over is for the rest of the program, and of the machine. */
    *job = (struct job){
        .memory_limit = machine_memory() / 8 * 7,
        .threads = machine_cores(),
        .isa = isa_best(),
        .cluster.ranks = 1,
    };
}

void job_begin(struct job *job) {
    job->started = job->reported = now();
    job->message[0] = '\0';
    atomic_store_explicit(&job->status, SPRAGUE_OK, memory_order_relaxed);
}

double job_seconds(const struct job *job) {
    return now() - job->started;
}

void job_record(struct job *job, sprague_status status, const char *format, ...) {
    sprague_status none = SPRAGUE_OK;
    if (!atomic_compare_exchange_strong(&job->status, &none, status))
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(job->message, sizeof job->message, format, arguments);
    va_end(arguments);
}

void job_explain(struct job *job, const char *format, ...) {
    const size_t used = strlen(job->message);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(job->message + used, sizeof job->message - used, format, arguments);
    va_end(arguments);
}

static sprague_status refuse_more_time(struct job *job, double spent, double fraction_done) {
    char need[64] = "more time";
    if (fraction_done >= LEAST_TELLING_FRACTION && fraction_done < 1)
        snprintf(need, sizeof need, "roughly %.0f s",
                 ceil(job->time_spent + spent / fraction_done));
    return FAIL(job, SPRAGUE_LIMIT, "this needs %s, and the limit is %g s; --time raises it", need,
                job->time_limit);
}

sprague_status job_poll(struct job *job, double fraction_done) {
    const double time = now();
    const double spent = time - job->started;
    if (job->time_limit > 0 && job->time_spent + spent > job->time_limit)
        return refuse_more_time(job, spent, fraction_done);
    if (job->progress && time - job->reported >= SECONDS_BETWEEN_REPORTS) {
        job->reported = time;
        TRY(job_go_on(job, job->progress(job->progress_data, fraction_done, spent)));
    }
    return job_status(job);
}

sprague_status job_go_on(struct job *job, bool go_on) {
    return go_on ? SPRAGUE_OK : FAIL(job, SPRAGUE_CANCELLED, "cancelled");
}
