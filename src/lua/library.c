/* Left out are all that reach outside; pcall and metatables, by which a script could outlast its
 * limits; patterns and other loops in C, where no hook runs; and chance, which no rule may use. */
#include "lua/library.h"

#include <lauxlib.h>
#include <lualib.h>
#include <string.h>

#include "base/numbers.h"

/* A sparse table's length can be vast, and the table library would walk all of it. */
enum { LONGEST_TABLE = 1 << 22 };

static const struct library {
    const char *name;
    lua_CFunction open;
    const char *kept; /* names, each between spaces */
} libraries[] = {
    {LUA_GNAME, luaopen_base, " _G assert error ipairs next pairs select tonumber tostring type "},
    {LUA_MATHLIBNAME, luaopen_math,
     " abs acos asin atan ceil cos deg exp floor fmod huge log max maxinteger min mininteger "
     "modf pi rad sin sqrt tan tointeger type ult "},
    {LUA_STRLIBNAME, luaopen_string, " byte char format len lower reverse sub upper "},
    {LUA_TABLIBNAME, luaopen_table, " concat insert pack remove sort unpack "},
};

/* Works on the table at the top of the stack. */
static void keep_only(lua_State *lua, const char *kept) {
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 2)) {
        if (strstr(kept, lua_pushfstring(lua, " %s ", lua_tostring(lua, -2))))
            continue;
        lua_pushvalue(lua, -3);
        lua_pushnil(lua);
        lua_rawset(lua, -6);
    }
}

/* Runs the function that is its upvalue. */
static int on_short_table(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    luaL_argcheck(lua, lua_rawlen(lua, 1) <= LONGEST_TABLE, 1, "the table is longer than 2^22");
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

static int is_less(lua_State *lua) {
    lua_pushboolean(lua, lua_compare(lua, 1, 2, LUA_OPLT));
    return 1;
}

/* A sort that calls a function for each comparison can be stopped. */
static int stoppable_sort(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    if (lua_isnoneornil(lua, 2)) {
        lua_settop(lua, 1);
        lua_pushcfunction(lua, is_less);
    }
    return on_short_table(lua);
}

static void guard(lua_State *lua, const char *name, lua_CFunction wrapper) {
    lua_getfield(lua, -1, name);
    lua_pushcclosure(lua, wrapper, 1);
    lua_setfield(lua, -2, name);
}

int library_open(lua_State *lua) {
    for (size_t i = 0; i < COUNT_OF(libraries); i++) {
        luaL_requiref(lua, libraries[i].name, libraries[i].open, 1);
        keep_only(lua, libraries[i].kept);
    }
    lua_getglobal(lua, LUA_TABLIBNAME);
    guard(lua, "concat", on_short_table);
    guard(lua, "insert", on_short_table);
    guard(lua, "remove", on_short_table);
    guard(lua, "sort", stoppable_sort);
    return 0;
}
