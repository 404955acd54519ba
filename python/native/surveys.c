/* Everything inside a Chomp position, as lists. */
#include "tuples.h"

#include <string.h>

/* About what Python takes for an entry of a list: a short str, or a bar and its moves. */
static const double BYTES_PER_TEXT = 72, BYTES_PER_BAR = 400;

struct listing {
    struct session *session;
    PyObject *list;
    double bytes;
};

static PyObject *new_list(struct session *session) {
    hold_gil(session);
    PyObject *list = PyList_New(0);
    if (list)
        release_gil(session);
    return list;
}

/* Takes over the item, which may be NULL. */
static bool append(struct listing *listing, PyObject *item, double bytes) {
    const bool added = item && has_room(listing->session, listing->bytes += bytes) &&
                       PyList_Append(listing->list, item) == 0;
    Py_XDECREF(item);
    return added;
}

static PyObject *finish_list(struct listing *listing, sprague_status status) {
    if (!succeeded(listing->session, status))
        Py_CLEAR(listing->list);
    return finish(listing->session, listing->list);
}

static bool add_bar(void *data, const sprague_bar *bar) {
    struct listing *listing = data;
    hold_gil(listing->session);
    return append(listing,
                  Py_BuildValue("KKNK", bar->rows, bar->columns,
                                tuple_of(bite_at, bar->moves, bar->move_count), bar->value),
                  BYTES_PER_BAR);
}

static PyObject *list_bars(PyObject *arguments, bool values) {
    struct session *session = begin_position(arguments);
    if (!session)
        return NULL;
    struct listing listing = {.session = session, .list = new_list(session)};
    if (!listing.list)
        return finish(session, NULL);
    return finish_list(&listing, sprague_chomp_table(session->solver, session->position, values,
                                                     add_bar, &listing));
}

static PyObject *bar_moves(PyObject *module, PyObject *arguments) {
    return list_bars(arguments, false);
}

static PyObject *bar_values(PyObject *module, PyObject *arguments) {
    return list_bars(arguments, true);
}

static bool add_text(void *data, const char *text) {
    struct listing *listing = data;
    hold_gil(listing->session);
    return append(listing, PyUnicode_FromString(text), BYTES_PER_TEXT + (double)strlen(text));
}

static PyObject *losing(PyObject *module, PyObject *arguments) {
    struct session *session = begin_position(arguments);
    if (!session)
        return NULL;
    struct listing listing = {.session = session, .list = new_list(session)};
    if (!listing.list)
        return finish(session, NULL);
    return finish_list(
        &listing, sprague_chomp_losing(session->solver, session->position, add_text, &listing));
}

static PyObject *count_losing(PyObject *module, PyObject *arguments) {
    struct session *session = begin_position(arguments);
    if (!session)
        return NULL;
    uint64_t count = 0;
    const sprague_status status =
        sprague_chomp_count_losing(session->solver, session->position, &count);
    return finish(session, succeeded(session, status) ? number_at(&count, 0) : NULL);
}

PyMethodDef survey_functions[] = {
    {"bar_moves", bar_moves, METH_VARARGS, NULL},
    {"bar_values", bar_values, METH_VARARGS, NULL},
    {"losing", losing, METH_VARARGS, NULL},
    {"count_losing", count_losing, METH_VARARGS, NULL},
    {0},
};
