#include "lua/source.h"

#include <errno.h>
#include <lauxlib.h>
#include <string.h>

#include "lua/sandbox.h"

struct source {
    struct job *job;
    const char *path;
    FILE *file;
    bool begun;
    char chunk[1024];
};

/* Blanks a byte order mark, and makes a comment of a #! line. Refuses what is not Lua's text. */
static void tidy_start(struct source *source, size_t size) {
    char *start = source->chunk;
    start[size] = '\0';
    if (strncmp(start, "\xEF\xBB\xBF", 3) == 0)
        start = (char *)memset(start, ' ', 3) + 3;
    if (strncmp(start, "#!", 2) == 0)
        memset(start, '-', 2);
    if (*start == *LUA_SIGNATURE)
        job_record(source->job, SPRAGUE_BAD_INPUT,
                   "%.500s is compiled; rules must be Lua source text", source->path);
    if (strncmp(start, "\xFF\xFE", 2) == 0 || strncmp(start, "\xFE\xFF", 2) == 0)
        job_record(source->job, SPRAGUE_BAD_INPUT, "%.500s is UTF-16; save it as UTF-8",
                   source->path);
}

/* A failure ends the text early. */
static const char *read_chunk(lua_State *lua, void *context, size_t *size) {
    struct source *source = context;
    *size = fread(source->chunk, 1, sizeof source->chunk - 1, source->file);
    if (ferror(source->file))
        job_record(source->job, SPRAGUE_IO_ERROR, "cannot read %.500s: %s", source->path,
                   strerror(errno));
    if (!source->begun)
        tidy_start(source, *size);
    source->begun = true;
    return job_poll(source->job, -1) == SPRAGUE_OK ? source->chunk : nullptr;
}

void source_compile(lua_State *lua, const char *path) {
    struct job *job = sandbox_of(lua)->job;
    const char *name = lua_pushfstring(lua, "@%s", path);
    struct source source = {.job = job, .path = path, .file = fopen(path, "re")};
    int outcome = LUA_ERRFILE;
    if (source.file) {
        outcome = lua_load(lua, read_chunk, &source, name, "t");
        fclose(source.file);
    } else {
        job_record(job, SPRAGUE_IO_ERROR, "cannot open %.500s: %s", path, strerror(errno));
    }
    if (outcome != LUA_OK || job_status(job) != SPRAGUE_OK)
        lua_error(lua);
}
