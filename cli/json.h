/* JSON output, one object a line. */
#ifndef SPRAGUE_CLI_JSON_H
#define SPRAGUE_CLI_JSON_H

#include <jansson.h>

#include "app.h"

/* Takes over the object. Null, which Jansson gives on any failure, is reported. */
enum outcome print_json(const struct app *app, json_t *object);

/* The same for a part of a line, after some text, and with more of Jansson's flags. */
enum outcome write_json(const struct app *app, const char *before, json_t *object, size_t flags);

/* Adds a member. Both take over their arguments, and give null if either is. */
json_t *with_member(json_t *object, const char *name, json_t *value);
json_t *with_item(json_t *array, json_t *item);

static inline json_t *json_whole(uint64_t number) {
    return json_integer((json_int_t)number);
}

#endif
