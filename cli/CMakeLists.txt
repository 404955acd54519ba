pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(EDIT REQUIRED IMPORTED_TARGET libedit)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(sprague_command ${sources})
target_link_libraries(sprague_command PRIVATE sprague PkgConfig::EDIT PkgConfig::JANSSON m)
set_target_properties(sprague_command PROPERTIES
  OUTPUT_NAME sprague RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
