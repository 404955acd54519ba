cmake_minimum_required(VERSION 4.4)
project(sprague VERSION 0.1.0 LANGUAGES C DESCRIPTION "A solver for impartial games")

if((CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_C_COMPILER_VERSION VERSION_LESS 16) OR
   (CMAKE_C_COMPILER_ID STREQUAL Clang AND CMAKE_C_COMPILER_VERSION VERSION_LESS 22))
  message(FATAL_ERROR "Sprague needs GCC 16 or clang 22, and ${CMAKE_C_COMPILER} is version "
    "${CMAKE_C_COMPILER_VERSION}. Name a newer one in CC, and use a new build folder.")
endif()

option(SPRAGUE_COMMAND "Build the sprague command" ${PROJECT_IS_TOP_LEVEL})
option(SPRAGUE_INSTALL "Add the rules that install and package it" ${PROJECT_IS_TOP_LEVEL})
option(SPRAGUE_PYTHON "Build the Python extension" OFF)
option(SPRAGUE_TESTS "Build the tests and the examples" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 23)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_definitions(_GNU_SOURCE)
# Functions behind an interface often ignore an argument, so that one warning is off.
add_compile_options(
  -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wformat=2 -Wundef -Wvla -Wcast-qual
  -Wmissing-prototypes -Wno-unused-parameter)

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)

add_subdirectory(src)
if(SPRAGUE_COMMAND)
  add_subdirectory(cli)
  add_subdirectory(mpi)
endif()
if(SPRAGUE_PYTHON)
  add_subdirectory(python)
endif()
if(SPRAGUE_TESTS)
  enable_testing()
  add_subdirectory(examples)
  add_subdirectory(tests)
endif()
if(SPRAGUE_INSTALL)
  add_subdirectory(packaging)
endif()
