pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

add_library(test_support STATIC support/plain_chomp.c support/support.c)
target_include_directories(test_support PUBLIC . ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(test_support PUBLIC sprague PkgConfig::CMOCKA Threads::Threads)

# Tests run in the project's root, and their labels choose them for the sanitizers' runs.
function(add_check name labels)
  add_test(NAME ${name} COMMAND ${ARGN} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES LABELS "${labels}" SKIP_RETURN_CODE 77 TIMEOUT 300)
endfunction()

function(add_unit name)
  add_executable(test_${name} ${name}.c)
  target_link_libraries(test_${name} PRIVATE test_support)
  add_check(${name} "${ARGN}" test_${name})
endfunction()

add_unit(allocation)
target_link_options(test_allocation PRIVATE -Wl,--wrap=calloc,--wrap=mmap)
add_unit(chomp_reference)
add_unit(chomp_sweep threads)
add_unit(chomp_theorems)
add_unit(limits threads)

file(GLOB transcripts CONFIGURE_DEPENDS transcripts/*.md)
foreach(transcript ${transcripts})
  get_filename_component(name ${transcript} NAME_WE)
  add_check(command_${name} "" tests/replay $<TARGET_FILE:sprague_command> ${transcript})
endforeach()
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
add_check(docs "" tests/replay $<TARGET_FILE:sprague_command> README.md ${pages})
add_check(resident resident tests/resident $<TARGET_FILE:sprague_command>)
