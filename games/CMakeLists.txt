# perch_ship_game(NAME [MAPS]) builds bin/NAME, and NAME_game, a library of the game without its
# `main` for tests and benchmarks. Only game.c, which has PERCH_GAME, is compiled for each.
function(perch_ship_game name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.c)
  list(FILTER sources EXCLUDE REGEX "/game\\.c$")
  add_library(${name}_parts OBJECT ${sources})
  target_link_libraries(${name}_parts PRIVATE perch_core)
  perch_strict(${name}_parts)

  perch_add_game(${name} SOURCES ${name}/game.c ASSETS ${name}/assets ${ARGN})
  target_link_libraries(${name} PRIVATE ${name}_parts)
  perch_strict(${name})

  if(PERCH_TESTS OR PERCH_BENCH)
    add_library(${name}_game STATIC ${name}/game.c)
    target_compile_definitions(${name}_game PRIVATE PERCH_NO_MAIN)
    target_include_directories(${name}_game INTERFACE .)
    target_link_libraries(${name}_game PRIVATE ${name}_parts PUBLIC perch_core)
    if("MAPS" IN_LIST ARGN)
      target_link_libraries(${name}_game PUBLIC perch::tiled)
    endif()
  endif()
endfunction()

perch_ship_game(flappy)
if(TARGET perch::tiled)
  perch_ship_game(burrow MAPS)
endif()
