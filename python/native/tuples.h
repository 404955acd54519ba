/* The library's arrays, as tuples. */
#ifndef SPRAGUE_PYTHON_TUPLES_H
#define SPRAGUE_PYTHON_TUPLES_H

#include "session.h"

/* "K" in a format stands for a uint64_t or a size_t. */
static_assert(sizeof(unsigned long long) == sizeof(size_t), "64-bit systems only");

/* Gives a number, a text, or a tuple of those. */
typedef PyObject *item_fn(const void *array, size_t index);
PyObject *tuple_of(item_fn *item, const void *array, size_t count);

PyObject *number_at(const void *numbers, size_t index);

/* A row and a column. */
PyObject *bite_at(const void *bites, size_t index);

#endif
