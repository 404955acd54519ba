pkg_check_modules(GMP REQUIRED IMPORTED_TARGET gmp)
pkg_check_modules(XXHASH REQUIRED libxxhash)

file(GLOB sources CONFIGURE_DEPENDS */*.c)
file(GLOB kernels CONFIGURE_DEPENDS */*kernel.c)
list(REMOVE_ITEM sources ${kernels})

add_library(sprague ${sources})
target_include_directories(sprague SYSTEM PRIVATE ${XXHASH_INCLUDE_DIRS})
target_include_directories(sprague PUBLIC ${PROJECT_SOURCE_DIR}/include PRIVATE .)
target_link_libraries(sprague PRIVATE PkgConfig::GMP Threads::Threads m)

# Each kernel is compiled once for each instruction set; base/isa.h chooses at run time.
function(add_kernels isa)
  add_library(kernels_${isa} OBJECT ${kernels})
  target_include_directories(kernels_${isa} PRIVATE ${PROJECT_SOURCE_DIR}/include .)
  target_compile_definitions(kernels_${isa} PRIVATE KERNEL_ISA=${isa})
  target_compile_options(kernels_${isa} PRIVATE ${ARGN})
  set_target_properties(kernels_${isa} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_sources(sprague PRIVATE $<TARGET_OBJECTS:kernels_${isa}>)
endfunction()

add_kernels(portable)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  set(avx2 -mavx2 -mbmi -mbmi2 -mpopcnt)
  add_kernels(avx2 ${avx2})
  add_kernels(avx512 ${avx2} -mavx512f -mavx512bw -mavx512dq -mavx512vl)
endif()
