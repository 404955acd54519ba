# Someone else's project. It fetches Sprague from SPRAGUE_URL if that is set, or else finds it.
cmake_minimum_required(VERSION 4.4)
project(consumer C CXX)

if(SPRAGUE_URL)
  include(FetchContent)
  FetchContent_Declare(sprague GIT_REPOSITORY ${SPRAGUE_URL} GIT_TAG ${SPRAGUE_COMMIT})
  FetchContent_MakeAvailable(sprague)
else()
  find_package(sprague 0.1 REQUIRED)
endif()

add_executable(with_shared solve.c)
target_link_libraries(with_shared PRIVATE sprague::sprague)

add_executable(with_static solve.c)
target_link_libraries(with_static PRIVATE sprague::static)

configure_file(solve.c solve.cpp COPYONLY)
add_executable(from_cpp solve.cpp)
target_compile_options(from_cpp PRIVATE -Wall -Wextra -Wpedantic -Werror)
target_link_libraries(from_cpp PRIVATE sprague::sprague)
