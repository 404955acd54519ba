#include "base/pages.h"

#include <sys/mman.h>

static void *unless_failed(void *pages) {
    return pages == MAP_FAILED ? nullptr : pages;
}

void *pages_map(size_t extent) {
    return unless_failed(
        mmap(nullptr, extent, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
}

void *pages_grow(void *pages, size_t old_extent, size_t extent) {
#ifdef MREMAP_MAYMOVE
    return unless_failed(mremap(pages, old_extent, extent, MREMAP_MAYMOVE));
#else
    return nullptr;
#endif
}

void pages_prefer_huge(void *pages, size_t extent) {
#ifdef MADV_HUGEPAGE
    madvise(pages, extent, MADV_HUGEPAGE);
#endif
}

void pages_unmap(void *pages, size_t extent) {
    munmap(pages, extent);
}
