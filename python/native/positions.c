/* Questions about one position. */
#include "tuples.h"

#include <string.h>

/* A graph's file may hold names that are not UTF-8. */
static PyObject *decode(const char *text) {
    return PyUnicode_DecodeUTF8(text, (Py_ssize_t)strlen(text), "replace");
}

static PyObject *move_at(const void *moves, size_t index) {
    const sprague_move *move = (const sprague_move *)moves + index;
    return Py_BuildValue("NKKKKK", decode(move->text), move->part, move->row, move->column,
                         move->heap, move->take);
}

static PyObject *print_position(struct session *session, const sprague_position *position) {
    const char *text = nullptr;
    const sprague_status status = sprague_print(session->solver, position, &text);
    return succeeded(session, status) ? decode(text) : nullptr;
}

static PyObject *build_solution(struct session *session, const sprague_solution *solution) {
    PyObject *position = print_position(session, session->position);
    if (!position)
        return nullptr;
    const size_t parts = solution->part_values ? sprague_part_count(session->position) : 0;
    return Py_BuildValue("NNNNNNN", position, PyBool_FromLong(solution->first_wins),
                         tuple_of(move_at, solution->moves, solution->move_count),
                         PyBool_FromLong(solution->truncated),
                         solution->stall ? move_at(solution->stall, 0) : Py_NewRef(Py_None),
                         solution->has_value ? number_at(&solution->value, 0) : Py_NewRef(Py_None),
                         tuple_of(number_at, solution->part_values, parts));
}

static PyObject *solve(PyObject *module, PyObject *arguments) {
    struct session *session = nullptr;
    const char *text = nullptr;
    int misere = false;
    uint64_t max_moves = 0;
    if (!PyArg_ParseTuple(arguments, "O&spO&" NOT_TEXT, to_session, &session, &text, &misere,
                          to_number, &max_moves) ||
        !begin(session, text, misere))
        return nullptr;
    sprague_solution solution;
    sprague_set_max_moves(session->solver, max_moves);
    const sprague_status status = sprague_solve(session->solver, session->position, &solution);
    return finish(session,
                  succeeded(session, status) ? build_solution(session, &solution) : nullptr);
}

static PyObject *value(PyObject *module, PyObject *arguments) {
    struct session *session = begin_position(arguments);
    if (!session)
        return nullptr;
    uint64_t found = 0;
    const sprague_status status = sprague_value(session->solver, session->position, &found);
    return finish(session, succeeded(session, status) ? number_at(&found, 0) : nullptr);
}

static PyObject *count(PyObject *module, PyObject *arguments) {
    struct session *session = nullptr;
    const char *text = nullptr;
    uint64_t modulus = 0;
    if (!PyArg_ParseTuple(arguments, "O&sO&" NOT_TEXT, to_session, &session, &text, to_number,
                          &modulus) ||
        !begin(session, text, false))
        return nullptr;
    const char *digits = nullptr;
    const sprague_status status =
        sprague_count_hex(session->solver, session->position, modulus, &digits);
    return finish(session,
                  succeeded(session, status) ? PyLong_FromString(digits, nullptr, 16) : nullptr);
}

static PyObject *is_over(PyObject *module, PyObject *arguments) {
    struct session *session = begin_position(arguments);
    if (!session)
        return nullptr;
    bool over = false;
    const sprague_status status = sprague_is_over(session->solver, session->position, &over);
    return finish(session, succeeded(session, status) ? PyBool_FromLong(over) : nullptr);
}

static PyObject *apply(PyObject *module, PyObject *arguments) {
    struct session *session = nullptr;
    const char *text = nullptr;
    const char *typed = nullptr;
    if (!PyArg_ParseTuple(arguments, "O&ss" NOT_TEXT, to_session, &session, &text, &typed) ||
        !begin(session, text, false))
        return nullptr;
    sprague_move move;
    sprague_position *after = nullptr;
    sprague_status status = sprague_parse_move(session->solver, session->position, typed, &move);
    if (status == SPRAGUE_OK)
        status = sprague_apply(session->solver, session->position, &move, &after);
    PyObject *answer = succeeded(session, status) ? print_position(session, after) : nullptr;
    sprague_position_free(after);
    return finish(session, answer);
}

PyMethodDef position_functions[] = {
    {"solve", solve, METH_VARARGS, nullptr}, {"value", value, METH_VARARGS, nullptr},
    {"count", count, METH_VARARGS, nullptr}, {"is_over", is_over, METH_VARARGS, nullptr},
    {"apply", apply, METH_VARARGS, nullptr}, {},
};
