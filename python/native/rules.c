/* Rules that are Python functions. */
#include "tuples.h"

#include <stdlib.h>

/* A capsule owns this. The Solver keeps that alive, and the objects too. */
struct rules {
    struct session *session;
    PyObject *moves, *canonical, *split_type;
};

typedef bool add_fn(sprague_options *options, const uint64_t *numbers, size_t count);

static PyObject *call(struct session *session, PyObject *function, const uint64_t *numbers,
                      size_t count) {
    hold_gil(session);
    PyObject *arguments = PyErr_Occurred() ? nullptr : tuple_of(number_at, numbers, count);
    PyObject *result = arguments ? PyObject_CallObject(function, arguments) : nullptr;
    Py_XDECREF(arguments);
    return result;
}

static bool read_tuple(PyObject *tuple, uint64_t *numbers, size_t *count) {
    *count = (size_t)PyTuple_Size(tuple);
    if (*count > SPRAGUE_MOST_NUMBERS) {
        PyErr_Format(PyExc_ValueError, "a position may have at most %d numbers",
                     SPRAGUE_MOST_NUMBERS);
        return false;
    }
    for (size_t i = 0; i < *count; i++)
        if (!to_number(PyTuple_GetItem(tuple, (Py_ssize_t)i), &numbers[i]))
            return false;
    return true;
}

/* A position is a number, or a sequence of them. */
static bool read_position(PyObject *position, uint64_t *numbers, size_t *count) {
    *count = 1;
    if (PyLong_CheckExact(position) || !PySequence_Check(position))
        return to_number(position, numbers);
    PyObject *tuple = PySequence_Tuple(position);
    const bool read = tuple && read_tuple(tuple, numbers, count);
    Py_XDECREF(tuple);
    return read;
}

static bool add_position(const struct rules *rules, sprague_options *options, PyObject *position,
                         add_fn *add) {
    uint64_t numbers[SPRAGUE_MOST_NUMBERS];
    size_t count = 0;
    const bool added = read_position(position, numbers, &count) && add(options, numbers, count);
    hold_gil(rules->session); /* the library may have reported progress */
    return added;
}

static bool add_move(const struct rules *rules, sprague_options *options, PyObject *move) {
    const Py_ssize_t parts =
        (PyObject *)Py_TYPE(move) == rules->split_type ? PyTuple_Size(move) : 0;
    if (parts == 0)
        return add_position(rules, options, move, sprague_add_move);
    for (Py_ssize_t i = 0; i < parts; i++)
        if (!add_position(rules, options, PyTuple_GetItem(move, i),
                          i + 1 < parts ? sprague_add_part : sprague_add_move))
            return false;
    return true;
}

static bool list_moves(void *data, const uint64_t *numbers, size_t count,
                       sprague_options *options) {
    const struct rules *rules = data;
    PyObject *moves = call(rules->session, rules->moves, numbers, count);
    PyObject *iterator = moves ? PyObject_GetIter(moves) : nullptr;
    bool going = iterator != nullptr;
    for (PyObject *move = nullptr; going && (move = PyIter_Next(iterator));) {
        going = add_move(rules, options, move);
        Py_DECREF(move);
    }
    Py_XDECREF(iterator);
    Py_XDECREF(moves);
    return going && !PyErr_Occurred();
}

static bool make_canonical(void *data, uint64_t *numbers, size_t *count) {
    const struct rules *rules = data;
    PyObject *position = call(rules->session, rules->canonical, numbers, *count);
    const bool read = position && read_position(position, numbers, count);
    Py_XDECREF(position);
    return read;
}

static void rules_free(PyObject *capsule) {
    free(PyCapsule_GetPointer(capsule, nullptr));
}

static PyObject *define(PyObject *module, PyObject *arguments) {
    const char *name = nullptr;
    struct rules given = {};
    if (!PyArg_ParseTuple(arguments, "O&sOOO", to_session, &given.session, &name, &given.moves,
                          &given.canonical, &given.split_type))
        return nullptr;
    struct rules *kept = malloc(sizeof *kept);
    PyObject *capsule = kept ? PyCapsule_New(kept, nullptr, rules_free) : nullptr;
    if (!capsule) {
        free(kept);
        return PyErr_NoMemory();
    }
    *kept = given;
    const sprague_rules rules = {.name = name,
                                 .data = kept,
                                 .moves = list_moves,
                                 .canonical =
                                     given.canonical == Py_None ? nullptr : make_canonical};
    if (!begin(given.session, nullptr, false)) {
        Py_DECREF(capsule);
        return nullptr;
    }
    if (!succeeded(given.session, sprague_define(given.session->solver, &rules)))
        Py_CLEAR(capsule);
    return finish(given.session, capsule);
}

PyMethodDef rules_functions[] = {
    {"define", define, METH_VARARGS, nullptr},
    {},
};
