# The runtime: Burrow for the web, which plays the projects that have only levels.
cmake_minimum_required(VERSION 3.21)
project(runtime LANGUAGES C)
find_package(perch REQUIRED)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${perch_SOURCE_DIR}/games/burrow/*.c")
perch_add_game(burrow SOURCES ${sources} MAPS)
