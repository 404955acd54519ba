/* The names of games that come from a user's file, such as graph:FILE, and the names in it. */
#ifndef SPRAGUE_GAMES_FILE_NAME_H
#define SPRAGUE_GAMES_FILE_NAME_H

#include "games/names.h"
#include "theory/game.h"

/* Whether the name is this word, with or without a colon and a file. */
bool names_file_game(struct span name, const char *word);

typedef sprague_status load_fn(struct rules *rules, const char *path);

/* Has the rules load the file that their name gives. */
sprague_status open_named_file(struct rules *rules, struct span name, load_fn *load);

/* Whether the rules came from a file that has been changed or replaced since. */
bool file_has_changed(const struct rules *rules);

/* Finds a name as it is printed or, failing that, just as it stands in the file. `kind` is what a
 * message calls it. */
sprague_status find_typed_name(const struct rules *rules, const struct names *names,
                               struct span typed, const char *kind, uint32_t *number);

#endif
