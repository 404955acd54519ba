# What `cmake --install` installs. The .deb holds the components `common` and `debian`.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME common)

install(TARGETS sprague sprague_shared EXPORT sprague
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES ../include/sprague.h TYPE INCLUDE)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/sprague)
write_basic_package_version_file(sprague-config-version.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT sprague NAMESPACE sprague:: FILE sprague-config.cmake DESTINATION ${package_folder})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/sprague-config-version.cmake
  DESTINATION ${package_folder})

# Its paths are relative to the file itself, since the prefix may be chosen after configuring.
file(RELATIVE_PATH to_headers ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
get_target_property(dependencies sprague LINK_LIBRARIES)
list(JOIN dependencies " " dependencies)
configure_file(sprague.pc.in sprague.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/sprague.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(SPRAGUE_COMMAND)
  include(command.cmake)
endif()
include(debian.cmake)
