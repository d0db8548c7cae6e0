# Perch's side of the sprite workloads as WebAssembly, with the flags that a page has.
cmake_minimum_required(VERSION 3.21)
project(sprites LANGUAGES C)
set(root ../../..)
file(GLOB engine ${root}/src/gfx/*.c ${root}/src/base/maths/*.c)
list(FILTER engine EXCLUDE REGEX "text|font")
add_executable(sprites main.c ../scene.c ../with_perch.c ${engine} ${root}/src/base/math.c
               ${root}/src/base/memory.c ${root}/src/base/random.c)
target_include_directories(sprites PRIVATE ../.. ${root}/src ${root}/include)
target_compile_options(sprites PRIVATE -ffp-contract=off)
set_property(SOURCE ${root}/src/gfx/kernels_portable.c PROPERTY COMPILE_OPTIONS -O2)
