/* Proofs, in files that Python has opened. */
#include "tuples.h"

#include <unistd.h>

/* A stream on a copy of the descriptor, so that each side closes its own. */
static FILE *open_stream(int descriptor, const char *mode) {
    const int copy = dup(descriptor);
    FILE *file = copy < 0 ? nullptr : fdopen(copy, mode);
    if (!file)
        PyErr_SetFromErrno(PyExc_OSError);
    if (!file && copy >= 0)
        close(copy);
    return file;
}

static PyObject *prove(PyObject *module, PyObject *arguments) {
    struct session *session = nullptr;
    const char *text = nullptr;
    int misere = false;
    int descriptor = -1;
    if (!PyArg_ParseTuple(arguments, "O&spi" NOT_TEXT, to_session, &session, &text, &misere,
                          &descriptor))
        return nullptr;
    FILE *file = open_stream(descriptor, "w");
    if (!file)
        return nullptr;
    PyObject *answer = nullptr;
    if (begin(session, text, misere)) {
        const sprague_status status = sprague_prove(session->solver, session->position, file);
        answer = finish(session, succeeded(session, status) ? Py_NewRef(Py_None) : nullptr);
    }
    fclose(file);
    return answer;
}

/* The flaw, as bytes, if there is one. */
static PyObject *build_verdict(const sprague_verdict *verdict) {
    if (!verdict->holds)
        return PyBytes_FromString(verdict->flaw);
    return Py_BuildValue("sNNN", verdict->position, PyBool_FromLong(verdict->misere),
                         PyBool_FromLong(verdict->first_wins),
                         tuple_of(bite_at, verdict->moves, verdict->move_count));
}

static PyObject *verify(PyObject *module, PyObject *arguments) {
    struct session *session = nullptr;
    int descriptor = -1;
    if (!PyArg_ParseTuple(arguments, "O&i", to_session, &session, &descriptor))
        return nullptr;
    FILE *file = open_stream(descriptor, "r");
    if (!file)
        return nullptr;
    PyObject *answer = nullptr;
    if (begin(session, nullptr, false)) {
        sprague_verdict verdict;
        const sprague_status status = sprague_verify(session->solver, file, &verdict);
        answer = finish(session, succeeded(session, status) ? build_verdict(&verdict) : nullptr);
    }
    fclose(file);
    return answer;
}

PyMethodDef proof_functions[] = {
    {"prove", prove, METH_VARARGS, nullptr},
    {"verify", verify, METH_VARARGS, nullptr},
    {},
};
