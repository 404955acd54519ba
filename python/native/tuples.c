#include "tuples.h"

PyObject *tuple_of(item_fn *item, const void *array, size_t count) {
    PyObject *tuple = PyTuple_New((Py_ssize_t)count);
    for (size_t i = 0; tuple && i < count; i++) {
        PyObject *made = item(array, i);
        if (!made || PyTuple_SetItem(tuple, (Py_ssize_t)i, made) < 0)
            Py_CLEAR(tuple);
    }
    /* It can be in no cycle, and the collector would visit a large table over and over. */
    if (tuple && count > 0)
        PyObject_GC_UnTrack(tuple);
    return tuple;
}

PyObject *number_at(const void *numbers, size_t index) {
    return PyLong_FromUnsignedLongLong(((const uint64_t *)numbers)[index]);
}

PyObject *bite_at(const void *bites, size_t index) {
    const sprague_bite *bite = (const sprague_bite *)bites + index;
    return tuple_of(number_at, (uint64_t[]){bite->row, bite->column}, 2);
}
