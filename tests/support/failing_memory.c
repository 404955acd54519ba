#include "support/failing_memory.h"

#include <limits.h>
#include <string.h>
#include <sys/mman.h>

static long left_to_grant = LONG_MAX, in_use;
static bool failure_lasts;

void fail_memory_after(long granted, bool lasting) {
    left_to_grant = granted;
    failure_lasts = lasting;
}

bool restore_memory() {
    const bool refused = left_to_grant < 0;
    left_to_grant = LONG_MAX;
    return refused;
}

long blocks_in_use() {
    return in_use;
}

/* Counts the blocks that a request adds, if it is granted. */
static bool grant(int blocks) {
    left_to_grant--;
    const bool granted = failure_lasts ? left_to_grant >= 0 : left_to_grant != -1;
    in_use += granted ? blocks : 0;
    return granted;
}

/* NOLINTBEGIN(*-reserved-identifier, cert-dcl*, bugprone-macro-parentheses) */
#define WRAP(type, name, ...)        \
    type __real_##name(__VA_ARGS__); \
    type __wrap_##name(__VA_ARGS__); \
    type __wrap_##name(__VA_ARGS__)

WRAP(void *, malloc, size_t size) {
    return grant(1) ? __real_malloc(size) : nullptr;
}

WRAP(void *, calloc, size_t count, size_t size) {
    return grant(1) ? __real_calloc(count, size) : nullptr;
}

WRAP(char *, strdup, const char *text) {
    return grant(1) ? __real_strdup(text) : nullptr;
}

WRAP(void, free, void *block) {
    in_use -= block != nullptr;
    __real_free(block);
}

WRAP(void *, mmap, void *at, size_t size, int protection, int flags, int file, off_t offset) {
    return grant(1) ? __real_mmap(at, size, protection, flags, file, offset) : MAP_FAILED;
}

WRAP(void *, mremap, void *at, size_t old_size, size_t size, int flags) {
    return grant(0) ? __real_mremap(at, old_size, size, flags) : MAP_FAILED;
}

WRAP(int, munmap, void *at, size_t size) {
    in_use--;
    return __real_munmap(at, size);
}
/* NOLINTEND(*-reserved-identifier, cert-dcl*, bugprone-macro-parentheses) */
