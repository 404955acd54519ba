/* A period that some values seem to have. Nothing is proved. */
#ifndef SPRAGUE_THEORY_REPEAT_H
#define SPRAGUE_THEORY_REPEAT_H

#include "base/memory.h"

/* Finds the longest end of the list that is one pattern over and over, at least twice. It leaves
 * the results alone unless that is half the list or more. Linear time. */
sprague_status find_repeat(struct job *job, const uint64_t *values, size_t count,
                           uint64_t *preperiod, uint64_t *period);

#endif
