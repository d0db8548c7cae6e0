# Each folder here is one program, bench/bench_FOLDER, which `./run bench` runs.

find_package(PkgConfig REQUIRED)
pkg_check_modules(BENCH_SPRITE_PEERS REQUIRED IMPORTED_TARGET sdl2>=2.0.14 pixman-1)

add_library(measure STATIC measure.c)
target_include_directories(measure PUBLIC .)
target_compile_definitions(measure PRIVATE _XOPEN_SOURCE=700)
perch_strict(measure)

add_custom_target(benchmarks)

# perch_add_benchmark(FOLDER PEER_LIBRARY...)
function(perch_add_benchmark folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
  add_executable(bench_${folder} ${sources})
  target_link_libraries(bench_${folder} PRIVATE measure perch_core ${ARGN})
  perch_strict(bench_${folder})
  add_dependencies(benchmarks bench_${folder})
endfunction()

perch_add_benchmark(sprites PkgConfig::BENCH_SPRITE_PEERS)

# Chipmunk2D comes with no pkg-config file.
find_library(BENCH_CHIPMUNK chipmunk REQUIRED)
perch_add_benchmark(bodies "${BENCH_CHIPMUNK}")
