/* Many values at once, in a bytearray that is filled without the GIL. */
#include "session.h"

#include <string.h>
#include <sys/mman.h>

struct buffer {
    struct session *session;
    PyObject *array;
    uint64_t *values; /* the array's bytes */
    size_t count, capacity, runs;
};

/* With small pages, the faults would take several times as long as the values. */
static void ask_for_huge_pages(char *bytes, size_t size) {
    enum { HUGE_PAGE = 2 << 20 };
    const size_t skipped = -(uintptr_t)bytes % HUGE_PAGE;
    if (size >= skipped + HUGE_PAGE)
        madvise(bytes + skipped, (size - skipped) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
}

static bool resize(struct buffer *buffer, size_t capacity) {
    hold_gil(buffer->session);
    if (!buffer->array)
        buffer->array = PyByteArray_FromStringAndSize(nullptr, 0);
    if (!buffer->array ||
        PyByteArray_Resize(buffer->array, (Py_ssize_t)(capacity * sizeof *buffer->values)) < 0)
        return false;
    buffer->values = (void *)PyByteArray_AsString(buffer->array);
    buffer->capacity = capacity;
    release_gil(buffer->session);
    return true;
}

/* The spare half is left untouched, so it takes no memory. */
static bool reserve(struct buffer *buffer, size_t count) {
    return has_room(buffer->session, (double)count * sizeof *buffer->values) &&
           (count <= buffer->capacity || resize(buffer, count + buffer->capacity));
}

static bool add_run(void *data, uint64_t first, const uint64_t *values, size_t count) {
    struct buffer *buffer = data;
    if (!reserve(buffer, buffer->count + count))
        return false;
    memcpy(buffer->values + buffer->count, values, count * sizeof *values);
    buffer->count += count;
    buffer->runs++;
    return true;
}

/* Gives the array, and the number of runs in it. */
static PyObject *finish_buffer(struct buffer *buffer, sprague_status status) {
    if (status == SPRAGUE_OK && !resize(buffer, buffer->count))
        status = SPRAGUE_NO_MEMORY;
    PyObject *answer = succeeded(buffer->session, status)
                           ? Py_BuildValue("On", buffer->array, buffer->runs)
                           : nullptr;
    Py_XDECREF(buffer->array);
    return finish(buffer->session, answer);
}

static PyObject *sequence(PyObject *module, PyObject *arguments) {
    struct buffer buffer = {};
    const char *game = nullptr;
    uint64_t first = 0;
    uint64_t last = 0;
    if (!PyArg_ParseTuple(arguments, "O&sO&O&" NOT_TEXT, to_session, &buffer.session, &game,
                          to_number, &first, to_number, &last) ||
        !begin(buffer.session, nullptr, false))
        return nullptr;
    if (first <= last && !reserve(&buffer, last - first + 1))
        return finish_buffer(&buffer, SPRAGUE_CANCELLED);
    ask_for_huge_pages((char *)buffer.values, buffer.capacity * sizeof *buffer.values);
    return finish_buffer(&buffer, sprague_heap_sequence(buffer.session->solver, game, first, last,
                                                        add_run, &buffer));
}

static PyObject *value_table(PyObject *module, PyObject *arguments) {
    struct session *session = begin_position(arguments);
    if (!session)
        return nullptr;
    struct buffer buffer = {.session = session};
    return finish_buffer(&buffer,
                         sprague_value_table(session->solver, session->position, add_run, &buffer));
}

PyMethodDef buffer_functions[] = {
    {"sequence", sequence, METH_VARARGS, nullptr},
    {"value_table", value_table, METH_VARARGS, nullptr},
    {},
};
