#include "lua/sandbox.h"

#include <lauxlib.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "lua/library.h"

enum {
    BLOCK_OVERHEAD = 24, /* the most that malloc adds */
    CHARGED_AT_ONCE = 1 << 16,
    LONGEST_CALL_UNASKED = 5, /* seconds */
};

/* The message handler stays at the bottom of the stack. */
enum { HANDLER = 1 };

/* Refusing records no failure, since Lua will collect its garbage and ask again. */
static bool may_use(struct sandbox *sandbox, uint64_t bytes) {
    if (bytes <= sandbox->charged)
        return true;
    const uint64_t more = add_capped(bytes - sandbox->charged, CHARGED_AT_ONCE);
    if (more > memory_left(sandbox->job) || !memory_charge(sandbox->job, more))
        return false;
    sandbox->charged += more;
    return true;
}

static void *resize(void *data, void *block, size_t old_size, size_t size) {
    struct sandbox *sandbox = data;
    const uint64_t others = sandbox->used - (block ? old_size + BLOCK_OVERHEAD : 0);
    if (size == 0) {
        free(block);
        sandbox->used = others;
        return NULL;
    }
    const uint64_t used = add_capped(others + BLOCK_OVERHEAD, size);
    block = may_use(sandbox, used) ? realloc(block, size) : NULL;
    sandbox->used = block ? used : sandbox->used;
    return block;
}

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
    lua_sethook(lua, NULL, 0, 0);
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
    return FAIL(sandbox->job, SPRAGUE_LIMIT,
                "the rules need more memory than the limit of %s allows; --memory raises it",
                size_text((double)sandbox->job->memory_limit, floor).chars);
}

/* Gives back what a large job took, or the limit would stay spent. */
static void collect_garbage(struct sandbox *sandbox) {
    lua_gc(sandbox->lua, LUA_GCCOLLECT);
    memory_refund(sandbox->job, sandbox->charged - sandbox->used);
    sandbox->charged = sandbox->used;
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
    collect_garbage(sandbox);
    return job_failure(job);
}

sprague_status sandbox_open(struct job *job, struct sandbox *sandbox, void *owner) {
    *sandbox = (struct sandbox){.job = job, .owner = owner};
    lua_State *lua = sandbox->lua = lua_newstate(resize, sandbox);
    if (!lua)
        return sandbox_refuse_memory(sandbox);
    *(struct sandbox **)lua_getextraspace(lua) = sandbox;
    sandbox->alarm = (struct alarm){.lua = lua, .hook = check_limits};
    lua_pushcfunction(lua, add_place);
    lua_pushcfunction(lua, library_open);
    return sandbox_call(sandbox, 0, 0);
}

void sandbox_close(struct sandbox *sandbox) {
    alarm_free(&sandbox->alarm);
    if (sandbox->lua)
        lua_close(sandbox->lua);
    if (sandbox->job)
        memory_refund(sandbox->job, sandbox->charged);
}
