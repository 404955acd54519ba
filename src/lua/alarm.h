/* Lets a running script be stopped. A hook that is always set would halve Lua's speed, so a timer's
 * signal sets it now and then, which is the one way that Lua allows from outside. */
#ifndef SPRAGUE_LUA_ALARM_H
#define SPRAGUE_LUA_ALARM_H

#include <lua.h>
#include <time.h>

#include "base/job.h"

/* The processor time from one ring to the next. */
static constexpr double ALARM_SECONDS = 0.02;

/* Set the first two fields, and zero the rest. */
struct alarm {
    lua_State *lua;
    lua_Hook hook;

    bool has_timer;
    timer_t timer;
    unsigned long thread; /* that the timer belongs to */
    unsigned long set_at; /* one more than that thread's count of rings when the timer was set */
};

/* From now until alarm_pause, this thread's next ring sets the hook. The hook should then clear
 * itself and call this again. */
sprague_status alarm_resume(struct job *job, struct alarm *alarm);
void alarm_pause();

void alarm_free(const struct alarm *alarm);

#endif
