#include "games/file_name.h"

#include <string.h>
#include <sys/stat.h>

#include "base/escape.h"
#include "base/hash.h"

bool names_file_game(struct span name, const char *word) {
    return scan_literal(&name, word) && (name.at == name.end || *name.at == ':');
}

/* Gives 0 for a pipe or a missing file, which cannot be read again. */
static uint64_t version_of(const char *path) {
    struct stat about;
    if (stat(path, &about) != 0 || !S_ISREG(about.st_mode))
        return 0;
    const uint64_t facts[] = {about.st_dev, about.st_ino, (uint64_t)about.st_size,
                              (uint64_t)about.st_mtim.tv_sec, (uint64_t)about.st_mtim.tv_nsec};
    return hash_bytes(facts, sizeof facts) | 1;
}

sprague_status open_named_file(struct rules *rules, struct span name, load_fn *load) {
    const char *colon = memchr(name.at, ':', span_length(name));
    if (!colon || colon + 1 == name.end)
        return BAD_INPUT(rules->job, "this game needs its file, as in '%s'",
                         rules->game->about.example);
    const char *path = nullptr;
    rules->path.job = rules->job;
    text_add_unescaped(&rules->path, (struct span){colon + 1, name.end});
    TRY(text_finish(&rules->path, &path));
    rules->file_version = version_of(path);
    return load(rules, path);
}

bool file_has_changed(const struct rules *rules) {
    const uint64_t version = rules->file_version ? version_of(rules->path.chars.at) : 0;
    return version != 0 && version != rules->file_version;
}

static const char *advice_for(const char *missing_name) {
    for (const char *c = missing_name; *c; c++)
        if (*c & 0x80)
            return "an accent must be encoded as in the file, so save that as UTF-8";
    return "letter case counts, and a space in a name is typed as %20";
}

sprague_status find_typed_name(const struct rules *rules, const struct names *names,
                               struct span typed, const char *kind, uint32_t *number) {
    struct text text = {.job = rules->job};
    const char *name = nullptr;
    text_add_unescaped(&text, typed);
    sprague_status status = text_finish(&text, &name);
    if (status == SPRAGUE_OK && !names_find(names, span_of(name), number) &&
        !names_find(names, typed, number))
        status = BAD_INPUT(rules->job, "%.200s has no %s named '%.*s'; %s", rules->name, kind,
                           QUOTED(typed), advice_for(name));
    text_free(&text);
    return status;
}
