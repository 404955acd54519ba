#include "lua/sandbox.h"

#include <lauxlib.h>
#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "lua/library.h"

static constexpr int LONGEST_CALL_UNASKED = 5; /* seconds */

/* Rules keep little and make much garbage, so Lua collects it only at this percentage of growth. */
enum { GARBAGE_PAUSE = 600 };

/* The message handler stays at the bottom of the stack. */
enum { HANDLER = 1 };

/* Pushes "FILE:LINE: " for the innermost function that is the script's own. */
static void push_place(lua_State *lua) {
    lua_Debug frame;
    for (int level = 0; lua_getstack(lua, level, &frame); level++) {
        if (lua_getinfo(lua, "Sl", &frame) && frame.currentline > 0) {
            lua_pushfstring(lua, "%s:%d: ", frame.short_src, frame.currentline);
            return;
        }
    }
    lua_pushliteral(lua, "");
}

static void check_limits(lua_State *lua, lua_Debug *event) {
    struct sandbox *sandbox = sandbox_of(lua);
    struct job *job = sandbox->job;
    lua_sethook(lua, nullptr, 0, 0);
    if ((double)++sandbox->rings * ALARM_SECONDS > LONGEST_CALL_UNASKED && job->time_limit == 0) {
        push_place(lua);
        job_record(
            job, SPRAGUE_LIMIT,
            "%sthis may be an endless loop: it has run for %d s, and --time SECONDS allows more",
            lua_tostring(lua, -1), LONGEST_CALL_UNASKED);
    }
    if (job_poll(job, -1) != SPRAGUE_OK || alarm_resume(job, &sandbox->alarm) != SPRAGUE_OK)
        luaL_error(lua, "stopped");
}

/* Lua names the place of most errors, but not of all that a script raises itself. */
static int add_place(lua_State *lua) {
    push_place(lua);
    const char *place = lua_tostring(lua, -1);
    const char *message = lua_isstring(lua, 1) ? lua_tostring(lua, 1) : "an error with no message";
    const size_t file_length = strcspn(place, ":");
    const bool placed = strncmp(message, place, file_length + 1) == 0;
    lua_pushfstring(lua, "%s%s", placed ? "" : place, message);
    return 1;
}

sprague_status sandbox_refuse_memory(const struct sandbox *sandbox) {
    if (sandbox->pool.starved)
        return FAIL(sandbox->job, SPRAGUE_NO_MEMORY,
                    "the system could not give the rules more memory");
    return FAIL(sandbox->job, SPRAGUE_LIMIT,
                "the rules need more memory than the limit of %s allows; --memory raises it",
                size_text((double)sandbox->job->memory_limit, floor).chars);
}

sprague_status sandbox_call(struct sandbox *sandbox, int arguments, int results) {
    struct job *job = sandbox->job;
    lua_State *lua = sandbox->lua;
    const int function = lua_gettop(lua) - arguments;
    if (sandbox->calls++ == 0)
        sandbox->rings = 0;
    int outcome = LUA_ERRRUN;
    if (alarm_resume(job, &sandbox->alarm) == SPRAGUE_OK)
        outcome = lua_pcall(lua, arguments, results, sandbox->calls == 1 ? HANDLER : 0);
    if (--sandbox->calls == 0)
        alarm_pause();
    if (outcome == LUA_OK)
        return SPRAGUE_OK;
    if (outcome == LUA_ERRMEM)
        sandbox_refuse_memory(sandbox);
    job_record(job, SPRAGUE_BAD_INPUT, "%.600s",
               lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1)
                                                : "an error with no message");
    lua_settop(lua, function - 1);
    lua_gc(lua, LUA_GCCOLLECT);
    pool_trim(&sandbox->pool);
    return job_failure(job);
}

sprague_status sandbox_open(struct job *job, struct sandbox *sandbox, void *owner) {
    *sandbox = (struct sandbox){.job = job, .owner = owner, .pool.job = job};
    lua_State *lua = sandbox->lua = lua_newstate(pool_resize, &sandbox->pool);
    if (!lua)
        return sandbox_refuse_memory(sandbox);
    *(struct sandbox **)lua_getextraspace(lua) = sandbox;
    sandbox->alarm = (struct alarm){.lua = lua, .hook = check_limits};
    lua_gc(lua, LUA_GCINC, GARBAGE_PAUSE, 0, 0);
    lua_pushcfunction(lua, add_place);
    lua_pushcfunction(lua, library_open);
    return sandbox_call(sandbox, 0, 0);
}

void sandbox_close(struct sandbox *sandbox) {
    alarm_free(&sandbox->alarm);
    if (sandbox->lua)
        lua_close(sandbox->lua);
    if (sandbox->job)
        pool_trim(&sandbox->pool);
}
