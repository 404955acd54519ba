#include "module.h"

#include "reply.h"

/* Browsers give a tab more than this, and Chomp keeps the values of 14x14 within it. */
static constexpr uint64_t MEMORY_LIMIT = 1 << 30;

enum { MOST_MOVES = 100 };

sprague_solver *solver;

/* The script cancels by ending the worker. */
static bool report(void *data, double fraction_done, double seconds) {
    reply_progress(fraction_done);
    return true;
}

bool start() {
    solver = sprague_solver_new();
    if (!solver)
        return false;
    sprague_set_memory_limit(solver, MEMORY_LIMIT);
    sprague_set_max_moves(solver, MOST_MOVES);
    sprague_set_progress(solver, report, nullptr);
    return true;
}

const char *last_message() {
    return sprague_message(solver);
}

void set_misere(bool misere) {
    sprague_set_misere(solver, misere);
}

static sprague_status use_and_free(sprague_position *position, position_fn *use, const void *data) {
    const sprague_status status = use(position, data);
    sprague_position_free(position);
    return status;
}

sprague_status with_position(const char *text, position_fn *use, const void *data) {
    sprague_position *position = nullptr;
    TRY(sprague_parse(solver, text, &position));
    return use_and_free(position, use, data);
}

sprague_status with_after(const sprague_position *position, const sprague_move *move,
                          position_fn *use, const void *data) {
    sprague_position *after = nullptr;
    TRY(sprague_apply(solver, position, move, &after));
    return use_and_free(after, use, data);
}

sprague_status reply_position(const sprague_position *position, const void *name) {
    const char *text = nullptr;
    TRY(sprague_print(solver, position, &text));
    reply_text(name, text);
    return SPRAGUE_OK;
}
