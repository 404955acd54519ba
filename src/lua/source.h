/* Compiles a rules file. No hook runs in Lua's compiler, which takes quadratic time on some text,
 * so it is fed a little at a time and the limits are checked in between. */
#ifndef SPRAGUE_LUA_SOURCE_H
#define SPRAGUE_LUA_SOURCE_H

#include <lua.h>

/* Pushes the file as a function, or raises an error. The state must be a sandbox's. */
void source_compile(lua_State *lua, const char *path);

#endif
