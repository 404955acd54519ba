/* The module sprague._native, and those of its functions that need no solver. */
#include "tuples.h"

static PyObject *game_at(const void *unused, size_t index) {
    const sprague_game *game = sprague_game_at(index);
    return Py_BuildValue("sss", game->name, game->rule, game->example);
}

static PyObject *games(PyObject *module, PyObject *unused) {
    size_t count = 0;
    while (sprague_game_at(count))
        count++;
    return tuple_of(game_at, nullptr, count);
}

static PyObject *nim_product(PyObject *module, PyObject *arguments) {
    uint64_t a = 0;
    uint64_t b = 0;
    if (!PyArg_ParseTuple(arguments, "O&O&", to_number, &a, to_number, &b))
        return nullptr;
    return PyLong_FromUnsignedLongLong(sprague_nim_product(a, b));
}

static PyMethodDef plain_functions[] = {
    {"games", games, METH_NOARGS, nullptr},
    {"nim_product", nim_product, METH_VARARGS, nullptr},
    {},
};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "sprague._native"};

PyMODINIT_FUNC PyInit__native();
PyMODINIT_FUNC PyInit__native() {
    PyMethodDef *const tables[] = {plain_functions,  session_functions, position_functions,
                                   survey_functions, heap_functions,    buffer_functions,
                                   rules_functions,  proof_functions};
    PyObject *module = PyModule_Create(&definition);
    for (size_t i = 0; module && i < sizeof tables / sizeof *tables; i++)
        if (PyModule_AddFunctions(module, tables[i]) < 0)
            Py_CLEAR(module);
    if (module && PyModule_AddStringConstant(module, "VERSION", SPRAGUE_VERSION) < 0)
        Py_CLEAR(module);
    return module;
}
