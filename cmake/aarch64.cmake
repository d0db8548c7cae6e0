# A toolchain file for 64-bit Arm Linux, from Debian's gcc-aarch64-linux-gnu, with no other library.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_C_COMPILER aarch64-linux-gnu-gcc)
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
set(PERCH_PLATFORM headless CACHE STRING "")
set(PERCH_WORKBENCH OFF CACHE BOOL "")
set(PERCH_TILED OFF CACHE BOOL "")
set(PERCH_BAKED_MAPS ON CACHE BOOL "")
