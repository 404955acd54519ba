/* What is known of a heap game's values as a whole. */
#include "tuples.h"

static PyObject *period(PyObject *module, PyObject *arguments) {
    struct session *session = nullptr;
    const char *game = nullptr;
    uint64_t limit = 0;
    if (!PyArg_ParseTuple(arguments, "O&sO&" NOT_TEXT, to_session, &session, &game, to_number,
                          &limit) ||
        !begin(session, nullptr, false))
        return nullptr;
    sprague_period found;
    if (!succeeded(session, sprague_heap_period(session->solver, game, limit, &found)))
        return finish(session, nullptr);
    return finish(session, Py_BuildValue("KKKK", found.preperiod, found.period, found.saltus,
                                         found.proved_at));
}

static PyObject *repeat(PyObject *module, PyObject *arguments) {
    struct session *session = nullptr;
    const char *game = nullptr;
    uint64_t last = 0;
    if (!PyArg_ParseTuple(arguments, "O&sO&" NOT_TEXT, to_session, &session, &game, to_number,
                          &last) ||
        !begin(session, nullptr, false))
        return nullptr;
    uint64_t start = 0;
    uint64_t length = 0;
    const sprague_status status = sprague_heap_repeat(session->solver, game, last, &start, &length);
    return finish(session,
                  succeeded(session, status) ? Py_BuildValue("KK", start, length) : nullptr);
}

static PyObject *number_if(bool known, uint64_t number) {
    return known ? number_at(&number, 0) : Py_NewRef(Py_None);
}

static PyObject *build_summary(const sprague_summary *found) {
    const size_t listed = found->zeros < SPRAGUE_ZEROS_LISTED ? found->zeros : SPRAGUE_ZEROS_LISTED;
    return Py_BuildValue(
        "KKKNNNNNN", found->largest, found->largest_heap, found->zeros,
        tuple_of(number_at, found->first_zeros, listed), number_if(found->zeros, found->last_zero),
        number_if(found->has_mask, found->rare), number_if(found->rare, found->last_rare),
        number_if(found->has_mask, found->mask), PyBool_FromLong(found->mask_has_parity));
}

static PyObject *summary(PyObject *module, PyObject *arguments) {
    struct session *session = nullptr;
    const char *game = nullptr;
    uint64_t first = 0;
    uint64_t last = 0;
    if (!PyArg_ParseTuple(arguments, "O&sO&O&" NOT_TEXT, to_session, &session, &game, to_number,
                          &first, to_number, &last) ||
        !begin(session, nullptr, false))
        return nullptr;
    sprague_summary found;
    const sprague_status status = sprague_heap_summary(session->solver, game, first, last, &found);
    return finish(session, succeeded(session, status) ? build_summary(&found) : nullptr);
}

PyMethodDef heap_functions[] = {
    {"period", period, METH_VARARGS, nullptr},
    {"repeat", repeat, METH_VARARGS, nullptr},
    {"summary", summary, METH_VARARGS, nullptr},
    {},
};
