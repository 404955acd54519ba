/* The module's one solver, which keeps its tables from query to query. */
#ifndef SPRAGUE_WEB_MODULE_H
#define SPRAGUE_WEB_MODULE_H

#include "sprague.h"

#define TO_SCRIPT(name) __attribute__((export_name(name)))

/* Hands a failure on to the caller. */
#define TRY(call)                            \
    do {                                     \
        const sprague_status tried = (call); \
        if (tried != SPRAGUE_OK)             \
            return tried;                    \
    } while (0)

extern sprague_solver *solver;

/* Gives false if there is no memory. */
TO_SCRIPT("start") bool start();

TO_SCRIPT("message") const char *last_message();
TO_SCRIPT("setMisere") void set_misere(bool misere);

typedef sprague_status position_fn(const sprague_position *position, const void *data);

/* These call a function with a position that lasts only as long: one read from text, or the one
 * after a move. */
sprague_status with_position(const char *text, position_fn *use, const void *data);
sprague_status with_after(const sprague_position *position, const sprague_move *move,
                          position_fn *use, const void *data);

/* Adds the position, as the library spells it, to the reply. `name` is the field's. */
sprague_status reply_position(const sprague_position *position, const void *name);

#endif
