/* A solver as Python holds it, and the course of one call:
 *
 *     if (!begin(session, position, misere))
 *         return nullptr;
 *     return finish(session, succeeded(session, sprague_...(...)) ? answer : nullptr);
 *
 * The GIL is released from `begin` to `succeeded`. A function that gives false or null has set an
 * exception. */
#ifndef SPRAGUE_PYTHON_SESSION_H
#define SPRAGUE_PYTHON_SESSION_H

#include <Python.h>

#include <sprague.h>

struct session {
    sprague_solver *solver;
    PyObject *progress; /* or None; the Solver keeps it alive */

    bool busy;
    sprague_position *position;
    PyThreadState *released; /* null while the GIL is held */
};

/* Claims the solver, and reads the position unless that is null. */
bool begin(struct session *session, const char *position, bool misere);

/* The same, for the usual arguments: a session, a position, and whether play is misère. */
struct session *begin_position(PyObject *arguments);

/* Takes the GIL, and turns a failure into an exception. */
bool succeeded(struct session *session, sprague_status status);

/* Frees the solver for the next call, and passes the answer on. */
PyObject *finish(struct session *session, PyObject *answer);

/* For callbacks. Taking the GIL from a busy thread costs 5 ms, so one that is called often keeps
 * it, and the next report of progress lets it go. Either does nothing the second time. */
void hold_gil(struct session *session);
void release_gil(struct session *session);

/* Whether an answer of this size fits in the memory limit, beside the solver's tables. */
bool has_room(struct session *session, double bytes);

/* Converters for "O&": to a struct session *, and to a uint64_t. */
int to_session(PyObject *capsule, void *session);
int to_number(PyObject *object, void *number);

/* Ends a format. Python's own message would count the session among the arguments. */
#define NOT_TEXT ";positions, games and moves are written as a str, like 'chomp 8x10'"

/* Each file's functions. Their signatures are in sprague/_native.pyi. */
extern PyMethodDef session_functions[], position_functions[], survey_functions[], heap_functions[],
    buffer_functions[], rules_functions[], proof_functions[];

#endif
