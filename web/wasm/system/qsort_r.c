#include "qsort_r.h"

#include <stdlib.h>

/* There is one thread, and no comparison sorts. */
static compare_with_fn *current_compare;
static void *current_context;

static int compare_with_current(const void *a, const void *b) {
    return current_compare(a, b, current_context);
}

void qsort_r(void *items, size_t count, size_t size, compare_with_fn *compare, void *context) {
    current_compare = compare;
    current_context = context;
    qsort(items, count, size, compare_with_current);
}
