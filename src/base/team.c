#include "base/team.h"

#include <pthread.h>
#include <sched.h>
#include <time.h>

#include "base/memory.h"

struct member {
    pthread_t thread;
    team_work_fn *work;
    void *shared;
    unsigned number;
};

static void *run_member(void *argument) {
    const struct member *member = argument;
    member->work(member->shared, member->number);
    return nullptr;
}

sprague_status team_run(struct job *job, unsigned size, team_work_fn *work, void *shared) {
    struct member *members = allocate(job, size, sizeof *members);
    if (!members)
        return job_failure(job);
    unsigned started = 1;
    for (; started < size; started++) {
        members[started] = (struct member){.work = work, .shared = shared, .number = started};
        if (pthread_create(&members[started].thread, nullptr, run_member, &members[started]) != 0)
            break;
    }
    work(shared, 0);
    for (unsigned i = 1; i < started; i++)
        pthread_join(members[i].thread, nullptr);
    release(members);
    return job_status(job);
}

void team_pause(unsigned pauses_so_far) {
    if (pauses_so_far < 2000)
        return;
    if (pauses_so_far < 3000)
        sched_yield();
    else
        nanosleep(&(struct timespec){.tv_nsec = 100000}, nullptr);
}
