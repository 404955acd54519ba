/* The function that only Nim has. */
#include "heap/nim.h"

#include "api/solver.h"
#include "heap/heaps.h"

sprague_status sprague_nim_heap(sprague_solver *solver, const sprague_position *position,
                                uint64_t heap, uint64_t *counters) {
    job_begin(&solver->job);
    const struct term *term = position->terms.at;
    if (position->terms.count > 1 || term->rules->game != &nim_game)
        return BAD_INPUT(&solver->job, "this needs one Nim position, such as 'nim 3 4 5'");
    const uint64_t *piece = heap ? piece_at(term_pieces(term), heap - 1) : nullptr;
    *counters = piece ? heap_of(piece) : 0;
    return SPRAGUE_OK;
}
