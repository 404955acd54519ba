/* What this process may use, after its affinity, its resource limits and its control group. */
#ifndef SPRAGUE_BASE_MACHINE_H
#define SPRAGUE_BASE_MACHINE_H

#include <stdint.h>

unsigned machine_cores();
uint64_t machine_memory();

#endif
