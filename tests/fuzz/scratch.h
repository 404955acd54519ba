/* A folder of the fuzzer's own, which becomes the working directory. */
#ifndef SPRAGUE_TESTS_FUZZ_SCRATCH_H
#define SPRAGUE_TESTS_FUZZ_SCRATCH_H

#include "base/scan.h"

/* Makes the folder, which is removed at exit, and goes there. */
void scratch_enter();

/* Removes all that is in it. */
void scratch_clear();

/* Replaces one of its files. */
void scratch_write(const char *name, struct span content);

/* Whether a game's name in the text, like graph:FILE, might name a file outside it. */
bool might_leave_scratch(struct span text);

#endif
