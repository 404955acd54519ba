pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)

add_executable(sprague_command
  app.c input.c json.c main.c options.c output.c progress.c settings.c
  count.c games.c losing.c solve.c table.c value.c)
target_link_libraries(sprague_command PRIVATE sprague PkgConfig::JANSSON m)
set_target_properties(sprague_command PROPERTIES
  OUTPUT_NAME sprague RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
