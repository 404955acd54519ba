#include "base/machine.h"

unsigned machine_cores() {
    return 1;
}

/* The most that a 32-bit module can address. */
uint64_t machine_memory() {
    return UINT32_MAX;
}
