#include "session.h"

#include <math.h>
#include <stdlib.h>

static const char CAPSULE[] = "sprague.session";

static bool raise_error(sprague_status status, const char *message) {
    PyObject *errors = PyImport_ImportModule("sprague._errors");
    if (errors)
        Py_XDECREF(PyObject_CallMethod(errors, "raise_for", "iy", status, message));
    Py_XDECREF(errors);
    return false;
}

void hold_gil(struct session *session) {
    if (session->released)
        PyEval_RestoreThread(session->released);
    session->released = nullptr;
}

void release_gil(struct session *session) {
    if (!session->released)
        session->released = PyEval_SaveThread();
}

bool begin(struct session *session, const char *position, bool misere) {
    if (session->busy) {
        PyErr_SetString(PyExc_RuntimeError,
                        "this Solver is in use; give each thread and each callback its own");
        return false;
    }
    session->busy = true;
    release_gil(session);
    sprague_set_misere(session->solver, misere);
    const sprague_status status =
        position ? sprague_parse(session->solver, position, &session->position) : SPRAGUE_OK;
    if (status != SPRAGUE_OK) {
        succeeded(session, status);
        finish(session, nullptr);
    }
    return status == SPRAGUE_OK;
}

struct session *begin_position(PyObject *arguments) {
    struct session *session = nullptr;
    const char *position = nullptr;
    int misere = false;
    if (!PyArg_ParseTuple(arguments, "O&sp" NOT_TEXT, to_session, &session, &position, &misere))
        return nullptr;
    return begin(session, position, misere) ? session : nullptr;
}

bool succeeded(struct session *session, sprague_status status) {
    hold_gil(session);
    if (PyErr_Occurred()) /* in a callback */
        return false;
    return status == SPRAGUE_OK || raise_error(status, sprague_message(session->solver));
}

PyObject *finish(struct session *session, PyObject *answer) {
    sprague_position_free(session->position);
    session->position = nullptr;
    session->busy = false;
    return answer;
}

bool has_room(struct session *session, double bytes) {
    const double need = bytes + (double)sprague_memory_used(session->solver);
    const double limit = (double)sprague_memory_limit(session->solver);
    if (need <= limit)
        return true;
    char message[160];
    snprintf(message, sizeof message,
             "the answer needs at least %.0f MiB of memory, and the limit is %.0f MiB; --memory "
             "raises it",
             ceil(need / 0x1p20), floor(limit / 0x1p20));
    hold_gil(session);
    return raise_error(SPRAGUE_LIMIT, message);
}

int to_session(PyObject *capsule, void *session) {
    return (*(struct session **)session = PyCapsule_GetPointer(capsule, CAPSULE)) != nullptr;
}

int to_number(PyObject *object, void *number) {
    PyObject *whole = PyNumber_Index(object);
    if (!whole)
        return false;
    *(uint64_t *)number = PyLong_AsUnsignedLongLong(whole);
    Py_DECREF(whole);
    if (*(uint64_t *)number != UINT64_MAX || !PyErr_Occurred())
        return true;
    PyErr_Clear();
    return raise_error(SPRAGUE_BAD_INPUT, "a number is negative, or too large");
}

/* Python's signal handlers run here, which is how Ctrl-C ends a call. */
static bool report(void *data, double fraction_done, double seconds) {
    struct session *session = data;
    hold_gil(session);
    if (!PyErr_Occurred() && PyErr_CheckSignals() == 0 && session->progress != Py_None)
        Py_XDECREF(PyObject_CallFunction(
            session->progress, "Nd",
            fraction_done < 0 ? Py_NewRef(Py_None) : PyFloat_FromDouble(fraction_done), seconds));
    const bool go_on = !PyErr_Occurred();
    release_gil(session);
    return go_on;
}

static void session_free(PyObject *capsule) {
    struct session *session = PyCapsule_GetPointer(capsule, CAPSULE);
    sprague_solver_free(session->solver);
    free(session);
}

static PyObject *new_session(PyObject *module, PyObject *progress) {
    struct session *session = calloc(1, sizeof *session);
    sprague_solver *solver = session ? sprague_solver_new() : nullptr;
    PyObject *capsule = solver ? PyCapsule_New(session, CAPSULE, session_free) : nullptr;
    if (!capsule) {
        sprague_solver_free(solver);
        free(session);
        return PyErr_NoMemory();
    }
    *session = (struct session){.solver = solver, .progress = progress};
    sprague_set_progress(solver, report, session);
    return capsule;
}

/* Takes bytes or None. The format "z#" would tie the wheel to the version that built it. */
static int to_folder(PyObject *name, void *folder) {
    return name == Py_None || PyBytes_AsStringAndSize(name, folder, nullptr) == 0;
}

/* A setting of 0 or None leaves the default. */
static PyObject *configure(PyObject *module, PyObject *arguments) {
    struct session *session = nullptr;
    int threads = 0;
    uint64_t memory = 0;
    uint64_t tile = 0;
    double seconds = 0;
    char *store = nullptr;
    if (!PyArg_ParseTuple(arguments, "O&iO&O&dO&", to_session, &session, &threads, to_number,
                          &memory, to_number, &tile, &seconds, to_folder, &store) ||
        !begin(session, nullptr, false))
        return nullptr;
    if (threads)
        sprague_set_threads(session->solver, (unsigned)threads);
    if (memory)
        sprague_set_memory_limit(session->solver, memory);
    sprague_set_tile_size(session->solver, tile);
    sprague_set_time_limit(session->solver, seconds);
    const sprague_status status = sprague_set_store(session->solver, store);
    return finish(session, succeeded(session, status) ? Py_NewRef(Py_None) : nullptr);
}

static PyObject *memory_used(PyObject *module, PyObject *capsule) {
    struct session *session = nullptr;
    if (!to_session(capsule, &session))
        return nullptr;
    return PyLong_FromUnsignedLongLong(sprague_memory_used(session->solver));
}

PyMethodDef session_functions[] = {
    {"new_session", new_session, METH_O, nullptr},
    {"configure", configure, METH_VARARGS, nullptr},
    {"memory_used", memory_used, METH_O, nullptr},
    {},
};
