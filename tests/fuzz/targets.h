/* A target gives any bytes to one reader, and aborts if the library then breaks a promise. */
#ifndef SPRAGUE_TESTS_FUZZ_TARGETS_H
#define SPRAGUE_TESTS_FUZZ_TARGETS_H

#include <stdlib.h>

#include "base/scan.h"

#define REQUIRE(condition) \
    ((condition) ? (void)0 \
                 : (fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #condition), abort()))

struct target {
    const char *name; /* also that of its folder of seeds */
    void (*read)(sprague_solver *solver, struct span input);
};

/* The targets in turn from index 0, and then null. */
const struct target *target_at(size_t index);

/* Runs one on a new solver with tight limits. Call scratch_enter first. */
void target_run(const struct target *target, struct span input);

#endif
