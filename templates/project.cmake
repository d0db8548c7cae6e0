cmake_minimum_required(VERSION 3.21)
project(@NAME@ LANGUAGES C)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON) # For editors.

set(PERCH_GIT "" CACHE STRING "A git URL to fetch Perch from, in place of an installed one")
set(PERCH_GIT_TAG HEAD CACHE STRING "The tag or commit to fetch")
if(PERCH_GIT)
  include(FetchContent)
  FetchContent_Declare(perch GIT_REPOSITORY "${PERCH_GIT}" GIT_TAG "${PERCH_GIT_TAG}")
  FetchContent_MakeAvailable(perch)
else()
  # The hint is the Perch that made this project. Elsewhere, any that is installed will do.
  find_package(perch 0.2 REQUIRED HINTS "@PREFIX@")
endif()

# Not the hidden files, which editors and macOS leave beside the real ones.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/[!.]*.c)
perch_add_game(@NAME@ SOURCES ${sources} ASSETS assets@MAPS@)
target_compile_options(@NAME@ PRIVATE -Wall -Wno-missing-braces -Werror=return-type)

# Each replay in tests/ is a test, and so is that the code repeats exactly: in them, and in random play.
enable_testing()
add_test(NAME selfcheck/random COMMAND @NAME@ selfcheck)
file(GLOB replays CONFIGURE_DEPENDS tests/[!.]*.replay)
foreach(replay IN LISTS replays)
  cmake_path(GET replay STEM LAST_ONLY test)
  add_test(NAME "${test}" COMMAND @NAME@ verify "${replay}")
  add_test(NAME "selfcheck/${test}.replay" COMMAND @NAME@ selfcheck --replay "${replay}")
endforeach()
