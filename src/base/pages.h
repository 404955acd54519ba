/* Large blocks, straight from the system. */
#ifndef SPRAGUE_BASE_PAGES_H
#define SPRAGUE_BASE_PAGES_H

#include <stddef.h>

/* Zeroed pages, or null. */
void *pages_map(size_t extent);

/* Grows a mapping without copying it, or touching the new pages. Gives null if it cannot. */
void *pages_grow(void *pages, size_t old_extent, size_t extent);

void pages_prefer_huge(void *pages, size_t extent);
void pages_unmap(void *pages, size_t extent);

#endif
