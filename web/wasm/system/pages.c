/* WebAssembly has one flat memory, so large blocks come from the same heap as small ones. */
#include "base/pages.h"

#include <stdlib.h>

void *pages_map(size_t extent) {
    return calloc(1, extent);
}

void *pages_grow(void *pages, size_t old_extent, size_t extent) {
    return nullptr;
}

void pages_prefer_huge(void *pages, size_t extent) {
}

void pages_unmap(void *pages, size_t extent) {
    free(pages);
}
