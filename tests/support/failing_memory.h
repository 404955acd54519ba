/* Stands between the library and the system's memory, by the linker's --wrap. One thread only. */
#ifndef SPRAGUE_TESTS_FAILING_MEMORY_H
#define SPRAGUE_TESTS_FAILING_MEMORY_H

/* Grants this many requests, and then refuses one, or all if the failure is `lasting`. */
void fail_memory_after(long granted, bool lasting);

/* Grants all from now on, and tells whether any was refused. */
bool restore_memory();

/* How many blocks and mappings have not been given back. */
long blocks_in_use();

#endif
