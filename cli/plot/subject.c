#include "plot/subject.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Without "lua:" and the folders, and with each %XX of the printed form turned back into a byte. */
static struct phrase file_title(const char *game) {
    const char *slash = strrchr(game, '/');
    struct phrase name = {};
    for (const char *c = (slash ? slash : strchr(game, ':')) + 1; *c; c += *c == '%' ? 3 : 1)
        phrase_add(&name, "%c",
                   *c == '%' ? (int)strtol((char[]){c[1], c[2], '\0'}, nullptr, 16) : *c);
    return name;
}

/* A plain name gets a capital; one like subtract:squares stays as it is typed. */
static struct phrase game_title(const char *game) {
    struct phrase name = {};
    phrase_add(&name, "%c%s", strchr(game, ':') ? *game : toupper((unsigned char)*game), game + 1);
    return name;
}

static size_t read_numbers(const char *text, uint64_t number[static 2]) {
    size_t count = 0;
    for (char *end = nullptr; count < 2 && isdigit((unsigned char)*text);
         text = end + (*end == ' '))
        number[count++] = strtoull(text, &end, 10);
    return *text ? 0 : count;
}

enum outcome subject_read(struct app *app, const sprague_position *position,
                          struct subject *subject) {
    const char *printed = nullptr;
    CHECK(app, sprague_print(app->solver, position, &printed));
    *subject = (struct subject){.position = position, .game = strdup(printed)};
    if (!subject->game)
        return out_of_memory();
    char *rest = subject->game;
    strsep(&rest, " ");
    subject->rest = rest ? rest : "";
    subject->name = (part_is(position, 1, "lua:FILE") ? file_title : game_title)(subject->game);
    subject->numbers = read_numbers(subject->rest, subject->number);
    return DONE;
}
