#include "games/file_name.h"

#include <string.h>

#include "base/escape.h"

bool names_file_game(struct span name, const char *word) {
    return scan_literal(&name, word) && (name.at == name.end || *name.at == ':');
}

sprague_status open_named_file(struct rules *rules, struct span name, load_fn *load) {
    const char *colon = memchr(name.at, ':', span_length(name));
    if (!colon || colon + 1 == name.end)
        return BAD_INPUT(rules->job, "this game needs its file, as in '%s'",
                         rules->game->about.example);
    struct text path = {.job = rules->job};
    text_add_unescaped(&path, (struct span){colon + 1, name.end});
    const char *string = NULL;
    sprague_status status = text_finish(&path, &string);
    if (status == SPRAGUE_OK)
        status = load(rules, string);
    text_free(&path);
    return status;
}

sprague_status find_typed_name(const struct rules *rules, const struct names *names,
                               struct span typed, const char *kind, uint32_t *number) {
    struct text text = {.job = rules->job};
    const char *name = NULL;
    text_add_unescaped(&text, typed);
    sprague_status status = text_finish(&text, &name);
    if (status == SPRAGUE_OK && !names_find(names, span_of(name), number) &&
        !names_find(names, typed, number))
        status =
            BAD_INPUT(rules->job, "%.200s has no %s named '%.*s'; type a space in a name as %%20",
                      rules->name, kind, QUOTED(typed));
    text_free(&text);
    return status;
}
