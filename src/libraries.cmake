# The two public libraries, made of sprague_internals and linked to `dependencies`.

# An archive hides nothing, so its objects are first joined into one, where the hidden names can be
# made local. Link-time optimisation would leave nothing to join, which is why it is off.
add_custom_command(OUTPUT sprague.o DEPENDS sprague_internals VERBATIM
  COMMAND ${CMAKE_LINKER} -r --whole-archive $<TARGET_FILE:sprague_internals> -o sprague.o
  COMMAND ${CMAKE_OBJCOPY} --localize-hidden sprague.o)

function(add_public_library target kind public_name)
  add_library(${target} ${kind} sprague.o)
  add_library(sprague::${public_name} ALIAS ${target})
  target_include_directories(${target} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_link_libraries(${target} PRIVATE ${dependencies})
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME sprague EXPORT_NAME ${public_name} LINKER_LANGUAGE C)
endfunction()

add_public_library(sprague STATIC static)
add_public_library(sprague_shared SHARED sprague)

# Otherwise a parallel make would write sprague.o for both at once.
add_dependencies(sprague_shared sprague)

# Before 1.0, each minor version may change the binary interface.
set_target_properties(sprague_shared PROPERTIES
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
