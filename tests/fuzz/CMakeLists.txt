add_library(fuzz_targets OBJECT targets.c forge.c scratch.c)
target_include_directories(fuzz_targets PRIVATE ${XXHASH_INCLUDE_DIRS})
target_link_libraries(fuzz_targets PUBLIC test_support)

add_unit(forged_stores)
target_link_libraries(test_forged_stores PRIVATE fuzz_targets)
add_unit(fuzz_replay)
target_link_libraries(test_fuzz_replay PRIVATE fuzz_targets)

# Only scripts/fuzz builds this, with clang.
add_executable(fuzzer EXCLUDE_FROM_ALL libfuzzer.c)
target_link_libraries(fuzzer PRIVATE fuzz_targets -fsanitize=fuzzer)
