# The page, as a project of its own, since it has another compiler. It is built in site/.
cmake_minimum_required(VERSION 4.4)
set(CMAKE_TOOLCHAIN_FILE ${CMAKE_CURRENT_LIST_DIR}/wasm/toolchain.cmake)
project(sprague_page LANGUAGES C)

set(CMAKE_C_STANDARD 23)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
cmake_path(GET PROJECT_SOURCE_DIR PARENT_PATH root)
set(site ${PROJECT_BINARY_DIR}/site)
file(MAKE_DIRECTORY ${site})

# The library, less the files that wasm/system/ stands in for.
file(GLOB library CONFIGURE_DEPENDS ${root}/src/*/*.c)
list(FILTER library EXCLUDE REGEX "/src/(base/(folder|machine|pages)|chomp/count|theory/tally)\\.c$")
list(FILTER library EXCLUDE REGEX "/src/lua/[^/]*$")
file(GLOB_RECURSE bridge CONFIGURE_DEPENDS wasm/*.c)

# xxHash is one portable header, in a folder whose others are the host's.
find_file(XXHASH_HEADER xxhash.h PATHS /usr/include /usr/local/include REQUIRED)
configure_file(${XXHASH_HEADER} include/xxhash.h COPYONLY)

add_executable(sprague ${library} ${bridge})
set_target_properties(sprague PROPERTIES SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${site})
target_include_directories(sprague PRIVATE ${root}/include ${root}/src wasm/system)
target_include_directories(sprague SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/include)
target_compile_definitions(sprague PRIVATE _GNU_SOURCE KERNEL_ISA=portable)
# Here size_t has 32 bits, so a conversion that could lose the rest is an error: see to_size.
target_compile_options(sprague PRIVATE -O2 -msimd128 -mbulk-memory -ftls-model=local-exec
  -include qsort_r.h -Wall -Wextra -Wconversion -Wno-unused-parameter -Werror=shorten-64-to-32)
# With the stack first in memory, overflowing it traps instead of spoiling the data.
target_link_options(sprague PRIVATE -mexec-model=reactor
  LINKER:--strip-all,--stack-first,-z,stack-size=1048576,--export=malloc,--export=free)

file(GLOB scripts CONFIGURE_DEPENDS src/*.ts)
add_custom_command(OUTPUT ${site}/main.js DEPENDS ${scripts} tsconfig.json
  COMMAND node_modules/.bin/tsc --outDir ${site} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
add_custom_target(scripts ALL DEPENDS ${site}/main.js)

file(GLOB static CONFIGURE_DEPENDS static/*)
foreach(file ${static})
  configure_file(${file} ${site}/ COPYONLY)
endforeach()
