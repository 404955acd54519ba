/* Allocation, charged to a job's memory limit. */
#ifndef SPRAGUE_BASE_MEMORY_H
#define SPRAGUE_BASE_MEMORY_H

#include <stddef.h>

#include "base/job.h"

enum { CACHE_LINE = 64, HUGE_PAGE = 2 << 20 };

/* Zeroed memory that starts on a cache line. Gives null, with the failure recorded in the job,
 * if it would pass the limit or the system has none. Any thread may call it. */
void *allocate(struct job *job, uint64_t count, size_t size);

/* Moves a block, or null, to one of another size. If that fails, the old block stays as it is. */
void *reallocate(struct job *job, void *block, uint64_t count, size_t size);

/* Takes null too. */
void release(void *block);

/* For memory that comes from elsewhere. Charging fails as `allocate` does. */
bool memory_charge(struct job *job, uint64_t bytes);
void memory_refund(struct job *job, uint64_t bytes);

/* How many more bytes the limit allows. */
uint64_t memory_left(const struct job *job);

/* Refuses work that is estimated to need this many more bytes, if the limit does not allow them. */
sprague_status memory_expect(struct job *job, double bytes);

/* Refuses work that needs at least 10^exponent bytes: more than any machine has. */
sprague_status memory_refuse_vast(struct job *job, double exponent);

struct size_text {
    char chars[32];
};

/* To three digits. Round a need up and a limit down, so that they never look equal. */
struct size_text size_text(double bytes, double (*rounded)(double));

#endif
