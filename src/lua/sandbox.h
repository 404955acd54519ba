/* A Lua state for untrusted rules. It reaches nothing outside itself, and its memory and time count
 * towards the job's. */
#ifndef SPRAGUE_LUA_SANDBOX_H
#define SPRAGUE_LUA_SANDBOX_H

#include "lua/alarm.h"
#include "lua/pool.h"

/* It must not move while it is open. */
struct sandbox {
    struct job *job;
    lua_State *lua;
    void *owner;

    struct pool pool;
    struct alarm alarm;
    unsigned calls; /* that are under way */
    uint64_t rings; /* during the outermost one */
};

/* Call sandbox_close even after a failure. It takes a zeroed sandbox too. */
sprague_status sandbox_open(struct job *job, struct sandbox *sandbox, void *owner);
void sandbox_close(struct sandbox *sandbox);

static inline struct sandbox *sandbox_of(lua_State *lua) {
    return *(struct sandbox **)lua_getextraspace(lua);
}

/* Like lua_pcall, with an error turned into the job's failure. A C function that has recorded a
 * failure itself may raise any error. */
sprague_status sandbox_call(struct sandbox *sandbox, int arguments, int results);

sprague_status sandbox_refuse_memory(const struct sandbox *sandbox);

#endif
