add_library(sprague
  api/batch.c api/chomp.c api/games.c api/positions.c api/solve.c api/solver.c
  base/arena.c base/array.c base/isa.c base/job.c base/lines.c base/machine.c base/memory.c
  base/scan.c base/team.c base/text.c
  chomp/budget.c chomp/cache.c chomp/chomp.c chomp/crew.c chomp/draw.c chomp/game.c chomp/leaves.c
  chomp/losers.c chomp/notation.c  chomp/plan.c chomp/ranks.c chomp/shape.c
  chomp/survey.c chomp/table.c chomp/theorems.c chomp/values.c chomp/worker.c
  theory/position.c)
target_include_directories(sprague PUBLIC ${PROJECT_SOURCE_DIR}/include PRIVATE .)
target_link_libraries(sprague PRIVATE Threads::Threads m)

# Each kernel is compiled once for each instruction set; base/isa.h chooses at run time.
function(add_kernels isa)
  add_library(kernels_${isa} OBJECT chomp/kernel.c)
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
