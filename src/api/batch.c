/* Reads many positions from a file. */
#include <string.h>

#include "api/games.h"
#include "base/lines.h"

struct sprague_batch {
    sprague_solver *solver;
    struct lines lines;
    struct text game;     /* the name that lines may leave out */
    struct text position; /* the current one, with its game's name */
    bool begun;           /* whether the titles and the header are past */
    bool pairs_are_bars;
    uint64_t titles;
};

sprague_status sprague_batch_open(sprague_solver *solver, FILE *file, const char *game,
                                  sprague_batch **batch) {
    struct job *job = &solver->job;
    job_begin(job);
    *batch = NULL;
    struct rules *rules = NULL;
    struct span rest = span_of(game ? game : "");
    if (game) {
        TRY(scan_rules(solver, &rest, &rules));
        TRY(scan_end(job, rest));
    }
    sprague_batch *opened = allocate(job, 1, sizeof *opened);
    if (!opened)
        return job_failure(job);
    *opened = (sprague_batch){.solver = solver,
                              .lines = {.job = job, .file = file},
                              .game.job = job,
                              .position.job = job};
    text_add(&opened->game, game ? game : "");
    if (job_status(job) == SPRAGUE_OK)
        *batch = opened;
    else
        sprague_batch_close(opened);
    return job_status(job);
}

void sprague_batch_close(sprague_batch *batch) {
    if (!batch)
        return;
    lines_free(&batch->lines);
    text_free(&batch->game);
    text_free(&batch->position);
    release(batch);
}

uint64_t sprague_batch_line(const sprague_batch *batch) {
    return batch->lines.number;
}

uint64_t sprague_batch_titles(const sprague_batch *batch) {
    return batch->titles;
}

static bool starts_with_game(struct span line) {
    struct span name;
    return scan_game(&line, &name);
}

/* The next line after the titles and the header, or an empty one at the end. */
static sprague_status next_line(sprague_batch *batch, struct span *line) {
    for (;;) {
        TRY(lines_next(&batch->lines, line));
        if (batch->begun || line->at == line->end)
            return SPRAGUE_OK;
        if (line_is_header(*line, "rows", "columns") || line_is_header(*line, "width", "height")) {
            batch->begun = batch->pairs_are_bars = true;
        } else if (strpbrk(line->at, "0123456789") || starts_with_game(*line)) {
            batch->begun = true;
            return SPRAGUE_OK;
        } else {
            batch->titles++;
        }
    }
}

static void add_game(sprague_batch *batch) {
    text_add_bytes(&batch->position, batch->game.chars.at, batch->game.chars.count);
    text_add(&batch->position, " ");
}

static sprague_status compose_line(sprague_batch *batch) {
    struct span line;
    TRY(next_line(batch, &line));
    if (line.at == line.end)
        return SPRAGUE_OK;
    const char *comma = strchr(line.at, ',');
    if (batch->pairs_are_bars && comma && !strchr(comma + 1, ','))
        lines_drop_commas(&batch->lines);
    if (!starts_with_game(line))
        add_game(batch);
    text_add(&batch->position, line.at);
    return SPRAGUE_OK;
}

sprague_status sprague_batch_next(sprague_batch *batch, sprague_position **position) {
    job_begin(&batch->solver->job);
    *position = NULL;
    text_clear(&batch->position);
    TRY(compose_line(batch));
    const char *text = NULL;
    TRY(text_finish(&batch->position, &text));
    return *text ? sprague_parse(batch->solver, text, position) : SPRAGUE_OK;
}
