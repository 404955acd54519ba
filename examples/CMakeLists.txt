foreach(name halves infoarena solve)
  add_executable(example_${name} ${name}.c)
  target_link_libraries(example_${name} PRIVATE sprague)
  set_target_properties(example_${name} PROPERTIES OUTPUT_NAME ${name})
endforeach()

# The checker needs no library.
add_executable(example_check check.c ${PROJECT_SOURCE_DIR}/src/checker/checker.c)
set_target_properties(example_check PROPERTIES OUTPUT_NAME check)

add_executable(bench_callbacks EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/bench/rules/callbacks.c)
target_link_libraries(bench_callbacks PRIVATE sprague)
