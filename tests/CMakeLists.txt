# Each test_*.c is a cmocka program, and each test_*.py a unittest module that runs the programs as
# a user would. A new file needs no entry here.

find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
# A distribution's Python is better optimised than one that a version manager has compiled.
find_program(PERCH_PYTHON python3 HINTS /usr/bin REQUIRED)
file(GLOB_RECURSE chinese_font /usr/share/fonts/wqy-microhei.tt?)

# It links these hundred programs in half the time.
include(CheckLinkerFlag)
check_linker_flag(C -fuse-ld=gold PERCH_HAS_GOLD)
if(PERCH_HAS_GOLD)
  add_link_options(-fuse-ld=gold)
endif()

# perch_test_folder(FOLDER LIBRARY...): the folder's other .c files are shared by its tests.
function(perch_test_folder folder)
  file(GLOB tests CONFIGURE_DEPENDS ${folder}/test_*.c)
  file(GLOB shared CONFIGURE_DEPENDS ${folder}/*.c)
  list(FILTER shared EXCLUDE REGEX "/(test|make)_[^/]*$")
  if(shared)
    add_library(${folder}_shared OBJECT ${shared})
    target_link_libraries(${folder}_shared PRIVATE test_support ${ARGN})
    perch_strict(${folder}_shared)
    set(shared $<TARGET_OBJECTS:${folder}_shared>)
  endif()
  foreach(source IN LISTS tests)
    cmake_path(GET source STEM stem)
    string(REPLACE "test_" "${folder}_" name ${stem})
    add_executable(${name} ${source} ${shared})
    target_link_libraries(${name} PRIVATE test_support ${ARGN})
    perch_strict(${name})
    add_test(NAME ${name} COMMAND ${name})
  endforeach()
endfunction()

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC . "${PROJECT_SOURCE_DIR}/src")
target_compile_definitions(test_support PUBLIC _GNU_SOURCE
  SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" BINARY_FOLDER="${PROJECT_BINARY_DIR}"
  CHINESE_FONT="${chinese_font}")
target_link_libraries(test_support PUBLIC PkgConfig::CMOCKA perch_system)
perch_strict(test_support)

perch_test_folder(base)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
target_link_libraries(base_json PRIVATE PkgConfig::JANSSON)
perch_test_folder(gfx)
perch_test_folder(run)
if(PERCH_TILED)
  perch_test_folder(map perch::tiled)
  perch_test_folder(world perch::tiled perch_app)
endif()
perch_test_folder(flappy flappy_game)
if(PERCH_TILED)
  perch_test_folder(burrow burrow_game perch::perch)
  add_executable(exhaust oracle/exhaust.c)
  target_link_libraries(exhaust PRIVATE test_support burrow_game perch::perch)
  set_target_properties(exhaust PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
  perch_strict(exhaust)
  add_subdirectory(fuzz)
  add_subdirectory(soak)
endif()
perch_test_folder(shell flappy_game perch_app)
foreach(game flappy burrow)
  if(TARGET ${game}_game)
    add_executable(chinese_${game} shell/chinese/test_screens.c shell/fake_platform.c)
    target_link_libraries(chinese_${game} PRIVATE test_support ${game}_game perch_app -Wl,--wrap=perch_draw_text)
    perch_strict(chinese_${game})
    add_test(NAME chinese_${game} COMMAND chinese_${game})
  endif()
endforeach()
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/games/flappy/assets" "${PROJECT_BINARY_DIR}/share/perch/party" SYMBOLIC)
if(PERCH_PLATFORM STREQUAL "sdl")
  perch_test_folder(sdl perch_app perch_devices PkgConfig::PERCH_SDL PkgConfig::PERCH_CODEC_LIBRARIES)
  add_library(virtual_pads MODULE programs/virtual_pads.c)
  target_compile_definitions(virtual_pads PRIVATE _GNU_SOURCE)
  target_link_libraries(virtual_pads PRIVATE PkgConfig::PERCH_SDL ${CMAKE_DL_LIBS})
  perch_strict(virtual_pads)
endif()

perch_add_game(quest SOURCES quest/quest.c)
perch_strict(quest)
perch_add_game(maze SOURCES maze/maze.c)
perch_strict(maze)
perch_add_game(miner SOURCES maze/miner.c MAPS)
perch_strict(miner)
# Its faults are for the engine to find, and not for the compiler or a sanitizer.
perch_add_game(habits SOURCES habits/habits.c)
target_compile_options(habits PRIVATE -w -UNDEBUG -fno-sanitize=all -g2)
perch_add_game(doors SOURCES habits/doors.c MAPS)
perch_strict(doors)

file(GLOB modules CONFIGURE_DEPENDS programs/test_*.py)
foreach(module IN LISTS modules)
  cmake_path(GET module STEM stem)
  string(SUBSTRING ${stem} 5 -1 name)
  set(name programs_${name})
  add_test(NAME ${name} COMMAND "${PERCH_PYTHON}" -B -m unittest ${stem}
           WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/programs")
  set_tests_properties(${name} PROPERTIES
                       ENVIRONMENT "PERCH_BUILD=${PROJECT_BINARY_DIR};PERCH_SANITIZE=${PERCH_SANITIZE}")
  # A module that never asks which build it has checks no less under the sanitizers.
  file(STRINGS ${module} differences REGEX "SANITIZE|@slow|(from|import) costs")
  if(NOT differences)
    set_tests_properties(${name} PROPERTIES LABELS same_when_sanitized)
  endif()
endforeach()

# Limits, so that a test that hangs does not hold up the rest.
get_property(all_tests DIRECTORY PROPERTY TESTS)
set_tests_properties(${all_tests} PROPERTIES TIMEOUT 600)
# Games follow the system's language, and the tests read English.
set_property(TEST ${all_tests} APPEND PROPERTY ENVIRONMENT LC_ALL=C.UTF-8 LANGUAGE=)

# These wait for a window's frames or run long, so they start first.
set_tests_properties(programs_saves programs_workbench programs_playtest programs_exports
                     programs_projects programs_window programs_solve programs_survey
                     programs_playtest_truth programs_selfcheck programs_kit_routes
                     PROPERTIES COST 100)

if(NOT PERCH_SANITIZE) # It runs no C.
  add_test(NAME art_matches_its_sources
           COMMAND "${PERCH_PYTHON}" -B "${PROJECT_SOURCE_DIR}/art/render.py" --check)
endif()
