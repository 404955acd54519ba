pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(EDIT REQUIRED IMPORTED_TARGET libedit)

# All but the entry point, which mpi/ replaces.
file(GLOB sources CONFIGURE_DEPENDS *.c plot/*.c)
list(FILTER sources EXCLUDE REGEX "/alone\\.c$")
add_library(sprague_verbs OBJECT ${sources})
target_include_directories(sprague_verbs PUBLIC .)
target_link_libraries(sprague_verbs PUBLIC sprague PkgConfig::EDIT PkgConfig::JANSSON m)

add_executable(sprague_command alone.c)
target_link_libraries(sprague_command PRIVATE sprague_verbs)
set_target_properties(sprague_command PROPERTIES
  OUTPUT_NAME sprague RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
