#include "json.h"

#include <stdlib.h>

static bool starved;

/* Jansson 2.14 ignores a failure while it writes a member's name, and gives broken text. */
static void *malloc_and_note(size_t size) {
    void *block = malloc(size);
    starved |= !block;
    return block;
}

enum outcome write_json(const struct app *app, const char *before, json_t *object, size_t flags) {
    json_set_alloc_funcs(malloc_and_note, free);
    char *text = object ? json_dumps(object, JSON_COMPACT | flags) : nullptr;
    json_decref(object);
    const bool whole = text && !starved;
    if (whole)
        fprintf(app->out, "%s%s", before, text);
    free(text);
    starved = false;
    return whole ? DONE : out_of_memory();
}

enum outcome print_json(const struct app *app, json_t *object) {
    const enum outcome outcome = write_json(app, "", object, 0);
    fputs(outcome == DONE ? "\n" : "", app->out);
    return outcome;
}

static json_t *unless_failed(json_t *container, int failed) {
    if (!failed)
        return container;
    json_decref(container);
    return nullptr;
}

json_t *with_member(json_t *object, const char *name, json_t *value) {
    return unless_failed(object, json_object_set_new(object, name, value));
}

json_t *with_item(json_t *array, json_t *item) {
    return unless_failed(array, json_array_append_new(array, item));
}
