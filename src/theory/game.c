#include "theory/game.h"

const uint64_t *piece_at(struct pieces pieces, uint64_t index) {
    FOR_EACH_PIECE (piece, pieces)
        if (index-- == 0)
            return piece;
    return nullptr;
}

size_t piece_count(struct pieces pieces) {
    size_t count = 0;
    FOR_EACH_PIECE (piece, pieces)
        count++;
    return count;
}

static bool scan_filler(struct span *text, const char *const *fillers) {
    for (; *fillers; fillers++)
        if (scan_literal(text, *fillers))
            return true;
    return false;
}

static sprague_status scan_numbers(struct job *job, struct span text, const char *const *fillers,
                                   uint64_t *numbers, size_t most, size_t *count) {
    for (*count = 0; scan_more(&text);) {
        if (scan_filler(&text, fillers))
            continue;
        if (*count == most)
            return scan_end(job, text);
        TRY(scan_number(job, &text, &numbers[(*count)++]));
    }
    if (*count >= (most < 2 ? most : 2))
        return SPRAGUE_OK;
    return BAD_INPUT(job, "a move needs %s", most < 2 ? "a number" : "two numbers");
}

sprague_status scan_move_numbers(const struct rules *rules, struct span text,
                                 const char *const *fillers, uint64_t *numbers, size_t most,
                                 size_t *count) {
    const sprague_status status = scan_numbers(rules->job, text, fillers, numbers, most, count);
    if (status != SPRAGUE_OK)
        job_explain(rules->job, "; type %s", rules->game->about.move);
    return status;
}
