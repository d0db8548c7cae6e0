# What find_package(perch) finds in an export for the web. The engine is built from its sources,
# along with the game, so that the linker can leave out all that the game does not use.
if(NOT TARGET perch::perch)
  add_subdirectory("${CMAKE_CURRENT_LIST_DIR}/../.." "${CMAKE_BINARY_DIR}/perch" EXCLUDE_FROM_ALL)
endif()
