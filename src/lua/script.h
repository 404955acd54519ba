/* A game whose rules are a Lua file. */
#ifndef SPRAGUE_LUA_SCRIPT_H
#define SPRAGUE_LUA_SCRIPT_H

#include "theory/game.h"

extern const struct game lua_game;

#endif
