# The .deb. It leaves out sprague-mpi, which would make every user install an MPI.
install(FILES ../LICENSE RENAME copyright TYPE DOC COMPONENT debian EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS
  ${PROJECT_BINARY_DIR} sprague common /
  ${PROJECT_BINARY_DIR} sprague debian /)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_CONTACT "The Sprague authors")
set(CPACK_PACKAGE_DESCRIPTION
  "A command and a C library for Chomp, Nim, heap games and their sums.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
include(CPack)
