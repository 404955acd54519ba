#include "theory/refusals.h"

enum { MOST_SHOWN = 12 };

/* Writes the path from `first` on, shortened, and then the piece at `last`. */
static sprague_status show(struct path path, size_t first, size_t last, struct text *out,
                           const char **text) {
    for (size_t i = first; i < path.depth && i <= first + MOST_SHOWN; i++) {
        if (i < first + MOST_SHOWN)
            TRY(path.print(path.search, i, out));
        text_add(out, i < first + MOST_SHOWN ? " -> " : "... -> ");
    }
    TRY(path.print(path.search, last, out));
    return text_finish(out, text);
}

sprague_status refuse_cycle(struct path path, size_t first) {
    struct text out = {.job = path.job};
    const char *text = nullptr;
    if (show(path, first, first, &out, &text) == SPRAGUE_OK)
        job_record(path.job, SPRAGUE_BAD_INPUT,
                   "the game need not end, since its moves form a cycle: %s", text);
    text_free(&out);
    return job_failure(path.job);
}

sprague_status refuse_depth(struct path path) {
    struct text out = {.job = path.job};
    const char *text = nullptr;
    if (show(path, 0, path.depth - 1, &out, &text) == SPRAGUE_OK)
        job_record(
            path.job, SPRAGUE_LIMIT,
            "the game is endless or very long: it is still going after %zu moves, and --time "
            "SECONDS allows more. The moves are %s",
            path.depth, text);
    text_free(&out);
    return job_failure(path.job);
}
