find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)

file(GLOB sources CONFIGURE_DEPENDS native/*.c)
Python_add_library(sprague_python MODULE ${sources})
target_link_libraries(sprague_python PRIVATE sprague)

# With the limited API, one wheel serves this version of Python and all later ones.
target_compile_definitions(sprague_python PRIVATE Py_LIMITED_API=0x030B0000)
target_link_options(sprague_python PRIVATE LINKER:--exclude-libs,ALL)
set_target_properties(sprague_python PROPERTIES
  OUTPUT_NAME _native SUFFIX .abi3.so C_VISIBILITY_PRESET hidden)
