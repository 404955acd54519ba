#include "lua/script.h"

#include <lauxlib.h>

#include "games/custom.h"
#include "games/file_name.h"
#include "lua/sandbox.h"
#include "lua/source.h"

struct script {
    struct custom custom;
    struct sandbox sandbox;
    sprague_options *options; /* null unless `moves` is running */
    int moves, canonical;     /* references to the file's functions */
    size_t most_numbers;      /* that `moves` takes */
};

static struct script *script_of(lua_State *lua) {
    return sandbox_of(lua)->owner;
}

/* ---- What a script calls ---- */

/* For any value but a whole number below 2^53. From there on, a float may have been rounded. */
static uint64_t unusual_number(lua_State *lua, int index) {
    const lua_Integer number = lua_tointeger(lua, index);
    if (number > 0 && lua_isinteger(lua, index))
        return (uint64_t)number;
    if (number > 0)
        luaL_error(lua, "a float over 2^53 is not exact; use // and << in place of / and ^");
    const char *what = lua_type(lua, index) == LUA_TNUMBER ? luaL_tolstring(lua, index, nullptr)
                       : lua_isnil(lua, index)
                           ? "nil"
                           : lua_pushfstring(lua, "a %s", luaL_typename(lua, index));
    return (uint64_t)luaL_error(
        lua, "a position is made of whole numbers from 0 to 2^63-1, and this has %s", what);
}

static inline bool read_usual_number(lua_State *lua, int index, uint64_t *number) {
    int is_whole = 0;
    *number = (uint64_t)lua_tointegerx(lua, index, &is_whole);
    return is_whole && *number < UINT64_C(1) << 53;
}

static inline uint64_t number_at(lua_State *lua, int index) {
    uint64_t number = 0;
    return read_usual_number(lua, index, &number) ? number : unusual_number(lua, index);
}

static void check_count(lua_State *lua, const struct script *script, size_t count) {
    if (count > script->most_numbers)
        luaL_error(lua, "this position has %d numbers, but moves takes at most %d", (int)count,
                   (int)script->most_numbers);
}

static size_t read_unusual_part(lua_State *lua, int index, uint64_t *numbers) {
    if (!lua_istable(lua, index)) {
        *numbers = unusual_number(lua, index);
        return 1;
    }
    const size_t count = lua_rawlen(lua, index);
    check_count(lua, script_of(lua), count);
    for (size_t i = 0; i < count; i++) {
        lua_rawgeti(lua, index, (lua_Integer)i + 1);
        numbers[i] = number_at(lua, -1);
        lua_pop(lua, 1);
    }
    return count;
}

/* Reads a position that is one number, or a table of them. */
static inline size_t read_part(lua_State *lua, int index, uint64_t *numbers) {
    return read_usual_number(lua, index, numbers) ? 1 : read_unusual_part(lua, index, numbers);
}

/* Reads a position that is all the values on the stack, or one table. */
static inline size_t read_position(lua_State *lua, const struct script *script, uint64_t *numbers) {
    const int count = lua_gettop(lua);
    if (count == 1)
        return read_part(lua, 1, numbers);
    check_count(lua, script, (size_t)count);
    for (int i = 0; i < count; i++)
        numbers[i] = number_at(lua, i + 1);
    return (size_t)count;
}

static sprague_options *options_of(lua_State *lua, const struct script *script) {
    if (!script->options)
        luaL_error(lua, "move, part and split may be called only from moves");
    return script->options;
}

static inline int add_position(lua_State *lua, bool more) {
    const struct script *script = script_of(lua);
    uint64_t numbers[SPRAGUE_MOST_NUMBERS];
    const size_t count = read_position(lua, script, numbers);
    if (!(more ? sprague_add_part : sprague_add_move)(options_of(lua, script), numbers, count))
        luaL_error(lua, "stopped");
    return 0;
}

static int move(lua_State *lua) {
    return add_position(lua, false);
}

static int part(lua_State *lua) {
    return add_position(lua, true);
}

static int split(lua_State *lua) {
    sprague_options *options = options_of(lua, script_of(lua));
    const int parts = lua_gettop(lua);
    uint64_t numbers[SPRAGUE_MOST_NUMBERS];
    for (int i = 1; i <= parts; i++) {
        const size_t count = read_part(lua, i, numbers);
        if (!(i < parts ? sprague_add_part : sprague_add_move)(options, numbers, count))
            return luaL_error(lua, "stopped");
    }
    return parts > 0 ? 0 : move(lua);
}

/* ---- Calling a script ---- */

static void push_call(lua_State *lua, int function, const uint64_t *numbers, size_t count) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, function);
    for (size_t i = 0; i < count; i++)
        lua_pushinteger(lua, (lua_Integer)numbers[i]);
}

/* Extra numbers would be ignored, and the answer would be to another question. */
static bool takes(const struct script *script, size_t count) {
    if (count > script->most_numbers)
        job_record(script->sandbox.job, SPRAGUE_BAD_INPUT,
                   "in %.200s, moves takes at most %zu number%s, so write a sum like 3 / 4",
                   script->custom.rules.name, script->most_numbers,
                   script->most_numbers == 1 ? "" : "s");
    return count <= script->most_numbers;
}

static bool call_moves(void *data, const uint64_t *numbers, size_t count,
                       sprague_options *options) {
    struct script *script = data;
    if (!takes(script, count))
        return false;
    if (!lua_checkstack(script->sandbox.lua, (int)count + 1))
        return sandbox_refuse_memory(&script->sandbox) == SPRAGUE_OK;
    push_call(script->sandbox.lua, script->moves, numbers, count);
    script->options = options;
    const sprague_status status = sandbox_call(&script->sandbox, (int)count, 1);
    script->options = nullptr;
    if (status != SPRAGUE_OK)
        return false;
    /* A list that is returned would be ignored too. */
    if (lua_istable(script->sandbox.lua, -1))
        job_record(script->sandbox.job, SPRAGUE_BAD_INPUT,
                   "in %.200s, moves returns a table; it must call move or split for each move",
                   script->custom.rules.name);
    lua_pop(script->sandbox.lua, 1);
    return true;
}

/* Runs under protection, since reading the results may raise an error. */
static int replace_numbers(lua_State *lua) {
    const struct script *script = script_of(lua);
    uint64_t *numbers = lua_touserdata(lua, 1);
    size_t *count = lua_touserdata(lua, 2);
    lua_settop(lua, 0);
    luaL_checkstack(lua, (int)*count + 1, nullptr);
    push_call(lua, script->canonical, numbers, *count);
    lua_call(lua, (int)*count, LUA_MULTRET);
    luaL_checkstack(lua, LUA_MINSTACK, nullptr);
    *count = read_position(lua, script, numbers);
    return 0;
}

static bool call_canonical(void *data, uint64_t *numbers, size_t *count) {
    struct script *script = data;
    lua_State *lua = script->sandbox.lua;
    if (!takes(script, *count))
        return false;
    sprague_options *options = script->options;
    script->options = nullptr;
    lua_pushcfunction(lua, replace_numbers);
    lua_pushlightuserdata(lua, numbers);
    lua_pushlightuserdata(lua, count);
    const sprague_status status = sandbox_call(&script->sandbox, 2, 0);
    script->options = options;
    if (status == SPRAGUE_BAD_INPUT)
        job_explain(script->sandbox.job, "; in canonical, in %.200s", script->custom.rules.name);
    return status == SPRAGUE_OK;
}

/* ---- Loading ---- */

static int reference_to(lua_State *lua, const char *name) {
    return lua_getglobal(lua, name) == LUA_TFUNCTION ? luaL_ref(lua, LUA_REGISTRYINDEX) : LUA_NOREF;
}

static int load(lua_State *lua) {
    struct script *script = script_of(lua);
    const char *path = *(const char **)lua_touserdata(lua, 1);
    lua_register(lua, "move", move);
    lua_register(lua, "part", part);
    lua_register(lua, "split", split);
    source_compile(lua, path);
    lua_call(lua, 0, 0);
    script->canonical = reference_to(lua, "canonical");
    script->moves = reference_to(lua, "moves");
    if (script->moves == LUA_NOREF)
        return luaL_error(lua, "%s must define 'function moves(...)', and not as a local", path);
    lua_Debug about;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, script->moves);
    lua_getinfo(lua, ">u", &about);
    script->most_numbers = about.isvararg ? SPRAGUE_MOST_NUMBERS : about.nparams;
    return 0;
}

static sprague_status load_file(struct rules *rules, const char *path) {
    struct script *script = (struct script *)rules;
    TRY(sandbox_open(rules->job, &script->sandbox, script));
    lua_pushcfunction(script->sandbox.lua, load);
    lua_pushlightuserdata(script->sandbox.lua, &path);
    script->most_numbers = SPRAGUE_MOST_NUMBERS;
    TRY(sandbox_call(&script->sandbox, 1, 0));
    script->custom.user = (sprague_rules){
        .data = script,
        .moves = call_moves,
        .canonical = script->canonical == LUA_NOREF ? nullptr : call_canonical,
    };
    return SPRAGUE_OK;
}

static bool claims(struct span name) {
    return names_file_game(name, "lua");
}

static sprague_status open_rules(struct rules *rules, struct span name) {
    TRY(custom_open(rules, name));
    return open_named_file(rules, name, load_file);
}

static void close_rules(struct rules *rules) {
    sandbox_close(&((struct script *)rules)->sandbox);
    custom_close(rules);
}

const struct game lua_game = {
    .about = {.name = "lua:FILE",
              .rule = "Your own game, whose moves a Lua function gives.",
              .example = "lua:examples/strips.lua 10",
              .move = CUSTOM_MOVE},
    .rules_size = sizeof(struct script),
    .claims = claims,
    .open = open_rules,
    .close = close_rules,
    CUSTOM_GAME_MEMBERS,
};
