/* Small uses of the library which, between them, call each public function that needs memory. */
#ifndef SPRAGUE_TESTS_ERRANDS_H
#define SPRAGUE_TESTS_ERRANDS_H

#include <sprague.h>

/* Each of these mixes all that it is told into a digest. */
typedef sprague_status text_errand_fn(sprague_solver *solver, const char *text, uint64_t *digest);
typedef sprague_status position_errand_fn(sprague_solver *solver, const sprague_position *position,
                                          uint64_t *digest);

struct errand {
    const char *text;
    position_errand_fn *on_position; /* or else: */
    text_errand_fn *on_text;
    bool also_misere, also_stored; /* whether it is worth running in those ways too */
};

/* The errands in turn from index 0, and then null. */
const struct errand *errand_at(size_t index);

/* It asserts nothing, so any thread may call it. */
sprague_status errand_run(const struct errand *errand, sprague_solver *solver, uint64_t *digest);

#endif
