# A project of its own, which the tests build against the unpacked zip.
cmake_minimum_required(VERSION 3.21)
project(probe LANGUAGES C)
find_package(perch REQUIRED)

add_executable(probe probe.c)
target_include_directories(probe PRIVATE ../../src)
target_link_libraries(probe PRIVATE perch::perch)
add_executable(language ../cross/language.c)
target_link_libraries(language PRIVATE m perch::perch)
set_target_properties(probe language PROPERTIES RUNTIME_OUTPUT_DIRECTORY bin)
