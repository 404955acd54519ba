# pkg-config answers at once, where FindMPI compiles test programs. That is left for other MPIs.
pkg_search_module(MPI_PC QUIET IMPORTED_TARGET GLOBAL mpi-c ompi-c mpich)
if(MPI_PC_FOUND AND NOT MPI_C_COMPILER)
  set(mpi PkgConfig::MPI_PC)
else()
  find_package(MPI QUIET COMPONENTS C)
  # FindMPI defines its target even where it finds nothing.
  if(NOT MPI_C_FOUND)
    message(STATUS "No MPI was found, so sprague-mpi is not built")
    return()
  endif()
  set(mpi MPI::MPI_C)
endif()

add_executable(sprague_mpi main.c wire.c)
target_link_libraries(sprague_mpi PRIVATE sprague_verbs ${mpi})
set_target_properties(sprague_mpi PROPERTIES
  OUTPUT_NAME sprague-mpi RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
