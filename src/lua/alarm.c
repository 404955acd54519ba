#include "lua/alarm.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

/* Few programs use it, and by default it is ignored. */
enum { RING = SIGURG };

/* A ring may come after its script has gone, so it looks only at its own thread's state. */
static thread_local struct {
    struct alarm *volatile listening;
    volatile unsigned long rings;
    unsigned long id;
} here;

static void ring(int signal) {
    const struct alarm *alarm = here.listening;
    here.rings++;
    if (alarm) /* NOLINTNEXTLINE(*-signal-handler,cert-sig30-c): Lua allows this one call */
        lua_sethook(alarm->lua, alarm->hook, LUA_MASKCALL | LUA_MASKCOUNT, 1);
}

static sprague_status make_timer(struct job *job, struct alarm *alarm) {
    struct sigevent event = {.sigev_notify = SIGEV_THREAD_ID, .sigev_signo = RING};
    event._sigev_un._tid = gettid();
    sigset_t just_ring;
    sigemptyset(&just_ring);
    sigaddset(&just_ring, RING);
    pthread_sigmask(SIG_UNBLOCK, &just_ring, nullptr);
    sigaction(RING, &(struct sigaction){.sa_handler = ring, .sa_flags = SA_RESTART}, nullptr);
    alarm_free(alarm);
    alarm->has_timer = timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &alarm->timer) == 0;
    if (!alarm->has_timer)
        return FAIL(job, SPRAGUE_NO_MEMORY, "cannot make a timer: %s", strerror(errno));
    alarm->thread = here.id = (unsigned long)gettid();
    return SPRAGUE_OK;
}

sprague_status alarm_resume(struct job *job, struct alarm *alarm) {
    here.listening = alarm;
    const bool has_own_timer = alarm->has_timer && alarm->thread == here.id;
    if (has_own_timer && alarm->set_at == here.rings + 1)
        return SPRAGUE_OK;
    if (!has_own_timer)
        TRY(make_timer(job, alarm));
    alarm->set_at = here.rings + 1;
    const struct itimerspec once = {.it_value.tv_nsec = (long)(ALARM_SECONDS * 1e9)};
    timer_settime(alarm->timer, 0, &once, nullptr);
    return SPRAGUE_OK;
}

void alarm_pause() {
    here.listening = nullptr;
}

void alarm_free(const struct alarm *alarm) {
    if (alarm->has_timer)
        timer_delete(alarm->timer);
}
