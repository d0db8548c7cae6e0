# The programs whose output compare.py holds to be the same from every build. scripts/cross.sh
# configures this folder as a project of its own.
cmake_minimum_required(VERSION 3.21)
project(cross LANGUAGES C)
set(PERCH_PLATFORM headless CACHE STRING "")
set(PERCH_WORKBENCH OFF CACHE BOOL "")
add_subdirectory(../.. perch EXCLUDE_FROM_ALL)

function(add_probe name)
  add_executable(${name} ${ARGN})
  target_compile_definitions(${name} PRIVATE PERCH_NO_MAIN)
  target_include_directories(${name} PRIVATE ../../src)
  target_link_libraries(${name} PRIVATE perch::perch perch::tiled)
  perch_strict(${name})
endfunction()

foreach(game flappy burrow)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ../../games/${game}/*.c)
  add_probe(probe_${game} replays.c ${sources})
endforeach()
foreach(example adventure versus)
  add_probe(probe_${example} replays.c ../../examples/${example}/${example}.c)
endforeach()
add_probe(probe_maps maps.c)

add_executable(probe_language language.c)
target_link_libraries(probe_language PRIVATE m perch::perch) # The real maths comes first, and loses.
perch_strict(probe_language)

# compare.py holds that this does not link.
add_executable(probe_refused EXCLUDE_FROM_ALL refused.c)
target_link_libraries(probe_refused PRIVATE perch::perch)
