/* Runs one function on several threads. */
#ifndef SPRAGUE_BASE_TEAM_H
#define SPRAGUE_BASE_TEAM_H

#include "base/job.h"

typedef void team_work_fn(void *shared, unsigned member);

/* Calls `work` for members 0 to size - 1 at once, and waits for them. Member 0 is the calling
 * thread. The system may refuse the others, so members must take their work from a common pool.
 * Returns the job's status. */
sprague_status team_run(struct job *job, unsigned size, team_work_fn *work, void *shared);

/* Passes the time while waiting for another member: spins at first, and later sleeps. */
void team_pause(unsigned pauses_so_far);

#endif
