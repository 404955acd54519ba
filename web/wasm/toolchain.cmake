# clang, lld and wasi-libc, as Debian installs them.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER clang-22)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
# clang prefers the name wasm32-wasip1, but Debian 12 keeps its wasi-libc under this one.
set(CMAKE_C_FLAGS_INIT -Wno-deprecated)
