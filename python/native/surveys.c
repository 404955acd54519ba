/* Everything inside a Chomp position, in a dict or a list. */
#include "tuples.h"

#include <string.h>

/* About what Python takes for an entry: a short str, or a bar and its moves. */
static constexpr double BYTES_PER_TEXT = 72;
static constexpr double BYTES_PER_BAR = 300;

struct survey {
    struct session *session;
    PyObject *entries;
    double bytes;
};

static bool begin_survey(struct survey *survey, PyObject *arguments, PyTypeObject *container) {
    *survey = (struct survey){.entries = PyObject_CallNoArgs((PyObject *)container)};
    if (survey->entries && !(survey->session = begin_position(arguments)))
        Py_CLEAR(survey->entries);
    return survey->entries != nullptr;
}

static PyObject *finish_survey(struct survey *survey, sprague_status status) {
    if (!succeeded(survey->session, status))
        Py_CLEAR(survey->entries);
    return finish(survey->session, survey->entries);
}

/* Takes over `about`, which may be null. */
static bool add_bar(struct survey *survey, const sprague_bar *bar, PyObject *about) {
    PyObject *key = about ? bite_at(&(sprague_bite){bar->rows, bar->columns}, 0) : nullptr;
    const bool added = key && has_room(survey->session, survey->bytes += BYTES_PER_BAR) &&
                       PyDict_SetItem(survey->entries, key, about) == 0;
    Py_XDECREF(key);
    Py_XDECREF(about);
    return added;
}

static bool add_moves(void *data, const sprague_bar *bar) {
    struct survey *survey = data;
    hold_gil(survey->session);
    return add_bar(survey, bar, tuple_of(bite_at, bar->moves, bar->move_count));
}

static bool add_value(void *data, const sprague_bar *bar) {
    struct survey *survey = data;
    hold_gil(survey->session);
    return add_bar(survey, bar, number_at(&bar->value, 0));
}

static PyObject *survey_bars(PyObject *arguments, bool values) {
    struct survey survey;
    if (!begin_survey(&survey, arguments, &PyDict_Type))
        return nullptr;
    const struct session *session = survey.session;
    return finish_survey(&survey, sprague_chomp_table(session->solver, session->position, values,
                                                      values ? add_value : add_moves, &survey));
}

static PyObject *table(PyObject *module, PyObject *arguments) {
    return survey_bars(arguments, false);
}

static PyObject *bar_values(PyObject *module, PyObject *arguments) {
    return survey_bars(arguments, true);
}

static bool add_text(void *data, const char *text) {
    struct survey *survey = data;
    hold_gil(survey->session);
    survey->bytes += BYTES_PER_TEXT + (double)strlen(text);
    PyObject *entry =
        has_room(survey->session, survey->bytes) ? PyUnicode_FromString(text) : nullptr;
    const bool added = entry && PyList_Append(survey->entries, entry) == 0;
    Py_XDECREF(entry);
    return added;
}

static PyObject *losing(PyObject *module, PyObject *arguments) {
    struct survey survey;
    if (!begin_survey(&survey, arguments, &PyList_Type))
        return nullptr;
    const struct session *session = survey.session;
    return finish_survey(
        &survey, sprague_chomp_losing(session->solver, session->position, add_text, &survey));
}

static PyObject *count_losing(PyObject *module, PyObject *arguments) {
    struct session *session = begin_position(arguments);
    if (!session)
        return nullptr;
    uint64_t count = 0;
    const sprague_status status =
        sprague_chomp_count_losing(session->solver, session->position, &count);
    return finish(session, succeeded(session, status) ? number_at(&count, 0) : nullptr);
}

PyMethodDef survey_functions[] = {
    {"table", table, METH_VARARGS, nullptr},
    {"bar_values", bar_values, METH_VARARGS, nullptr},
    {"losing", losing, METH_VARARGS, nullptr},
    {"count_losing", count_losing, METH_VARARGS, nullptr},
    {},
};
