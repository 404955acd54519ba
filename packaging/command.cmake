# Installs the command, its man page and its completions.
install(TARGETS sprague_command)
if(TARGET sprague_mpi)
  install(TARGETS sprague_mpi COMPONENT local)
endif()

# The page is written at this late point so that building never has to run the command.
set(page ${CMAKE_CURRENT_BINARY_DIR}/sprague.1)
install(CODE "execute_process(
  COMMAND \"${CMAKE_CURRENT_SOURCE_DIR}/write-manual\"
          ${CMAKE_CROSSCOMPILING_EMULATOR} \"$<TARGET_FILE:sprague_command>\"
  OUTPUT_FILE \"${page}\" COMMAND_ERROR_IS_FATAL ANY)")
install(FILES ${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

install(FILES completion.bash RENAME sprague
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES completion.zsh RENAME _sprague COMPONENT local
  DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
install(FILES completion.zsh RENAME _sprague COMPONENT debian EXCLUDE_FROM_ALL
  DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
