/* glibc's qsort_r, which wasi-libc lacks. The build includes this in every file. */
#ifndef SPRAGUE_WEB_QSORT_R_H
#define SPRAGUE_WEB_QSORT_R_H

#include <stddef.h>

typedef int compare_with_fn(const void *a, const void *b, void *context);

void qsort_r(void *items, size_t count, size_t size, compare_with_fn *compare, void *context);

#endif
