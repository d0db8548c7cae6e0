# A toolchain file for WebAssembly with WASI, from Debian's clang, lld and wasi-libc.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_C_FLAGS_INIT "-nostdlibinc -isystem /usr/include/wasm32-wasi -msimd128")
# The default stack is 64 KiB, and it goes first so that an overflow traps.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-Wl,-z,stack-size=1048576,--stack-first")
set(CMAKE_EXECUTABLE_SUFFIX_C .wasm)
set(PERCH_WORKBENCH OFF CACHE BOOL "")
set(PERCH_PLATFORM headless CACHE STRING "")
set(PERCH_TILED OFF CACHE BOOL "")
set(PERCH_BAKED_MAPS ON CACHE BOOL "")
