# Each folder here is one program, bench/bench_FOLDER, which `./run bench` runs.

find_package(PkgConfig REQUIRED)
pkg_check_modules(BENCH_SPRITE_PEERS REQUIRED IMPORTED_TARGET sdl2>=2.0.14 pixman-1)

add_library(measure STATIC measure.c child.c)
target_include_directories(measure PUBLIC .)
target_compile_definitions(measure PUBLIC _GNU_SOURCE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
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
target_compile_definitions(bench_sprites PRIVATE SPRITES_MODULE="${CMAKE_CURRENT_BINARY_DIR}/web/sprites.wasm")

# Chipmunk2D comes with no pkg-config file.
find_library(BENCH_CHIPMUNK chipmunk REQUIRED)
perch_add_benchmark(bodies "${BENCH_CHIPMUNK}")

perch_add_benchmark(start)
target_compile_definitions(bench_start PRIVATE FLAPPY_PROGRAM="$<TARGET_FILE:flappy>")
add_dependencies(bench_start flappy)

# A game as one object that shows only its descriptor, as NAME_game, so that both fit in a program.
function(perch_bench_game name)
  add_custom_command(OUTPUT ${name}.o DEPENDS ${name}_game
    COMMAND "${CMAKE_LINKER}" -r -o ${name}.o --whole-archive $<TARGET_FILE:${name}_game>
    COMMAND "${CMAKE_OBJCOPY}" --redefine-sym perch_game=${name}_game
            --keep-global-symbol=${name}_game ${name}.o)
  target_sources(bench_games PRIVATE ${name}.o)
endfunction()

perch_add_benchmark(games perch::perch perch::tiled PkgConfig::BENCH_SPRITE_PEERS)
perch_bench_game(flappy)
perch_bench_game(burrow)
target_sources(bench_games PRIVATE ../tests/support/allocations.c)
set(levels "${CMAKE_CURRENT_BINARY_DIR}/levels")
add_custom_command(OUTPUT "${levels}/meadow100.tmx" VERBATIM
  DEPENDS games/levels.py ../games/burrow/assets/levels/meadow.tmx
  COMMAND python3 "${CMAKE_CURRENT_SOURCE_DIR}/games/levels.py" "${levels}")
target_sources(bench_games PRIVATE "${levels}/meadow100.tmx")
target_compile_definitions(bench_games PRIVATE LEVELS_FOLDER="${levels}")
target_include_directories(bench_games PRIVATE ../src ../games ../tests)

pkg_check_modules(BENCH_MAP_PEERS REQUIRED IMPORTED_TARGET expat jansson libdeflate)
perch_add_benchmark(maps perch::tiled PkgConfig::BENCH_MAP_PEERS)
