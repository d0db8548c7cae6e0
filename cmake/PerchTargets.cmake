# perch_add_game(NAME SOURCES file... [ASSETS folder])
#
# Builds bin/NAME, and links its assets as share/perch/NAME, where the program looks for them.
function(perch_add_game name)
  cmake_parse_arguments(PARSE_ARGV 1 GAME "" "ASSETS" "SOURCES")
  if(PERCH_DEV)
    include("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/PerchDev.cmake")
    perch_add_reloaded_game(${name} ${GAME_SOURCES})
  else()
    add_executable(${name} ${GAME_SOURCES})
  endif()
  target_link_libraries(${name} PRIVATE perch::perch)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin")
  if(GAME_ASSETS)
    cmake_path(ABSOLUTE_PATH GAME_ASSETS)
    file(MAKE_DIRECTORY "${CMAKE_BINARY_DIR}/share/perch")
    file(CREATE_LINK "${GAME_ASSETS}" "${CMAKE_BINARY_DIR}/share/perch/${name}" SYMBOLIC)
  endif()
endfunction()

# Holds one of the project's own targets to its language standard and warnings.
function(perch_strict target)
  set_target_properties(${target} PROPERTIES C_STANDARD 11 C_EXTENSIONS OFF)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes -Wvla
    # Leaving a field out is how a struct asks for its default.
    -Wno-missing-field-initializers -Wno-missing-braces -Wno-unused-parameter
    $<$<BOOL:${PERCH_WERROR}>:-Werror>)
endfunction()
