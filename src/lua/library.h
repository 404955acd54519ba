/* The part of Lua's standard library that rules may use. */
#ifndef SPRAGUE_LUA_LIBRARY_H
#define SPRAGUE_LUA_LIBRARY_H

#include <lua.h>

/* A Lua function that fills a new state's globals. */
int library_open(lua_State *lua);

#endif
