# perch_add_game(NAME SOURCES file... [ASSETS folder] [MAPS])
#
# Builds bin/NAME, and links its assets as share/perch/NAME, where the program looks for them.
# It gets the readers of Tiled's files if it uses them. MAPS makes it an error if Perch has none.
function(perch_add_game name)
  cmake_parse_arguments(PARSE_ARGV 1 GAME "MAPS" "ASSETS" "SOURCES")
  if(GAME_UNPARSED_ARGUMENTS OR NOT GAME_SOURCES)
    message(FATAL_ERROR "Usage: perch_add_game(NAME SOURCES file... [ASSETS folder] [MAPS])")
  endif()
  if(PERCH_DEV)
    include("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/PerchDev.cmake")
    perch_add_reloaded_game(${name} ${GAME_SOURCES})
  else()
    add_executable(${name} ${GAME_SOURCES})
  endif()
  target_link_libraries(${name} PRIVATE perch::perch)
  if(NOT CMAKE_SYSTEM_PROCESSOR STREQUAL "wasm32")
    # For faults to be named by. An export strips the first.
    target_compile_options(${name} PRIVATE -g -fno-optimize-sibling-calls)
  endif()
  if(TARGET perch::tiled AND NOT PERCH_LACKS_FORMATS)
    target_link_libraries(${name} PRIVATE perch::tiled)
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux") # So that a game without maps needs none of their libraries.
      target_link_options(${name} PRIVATE LINKER:--as-needed)
    endif()
  elseif(GAME_MAPS)
    message(FATAL_ERROR "MAPS needs a Perch with PERCH_TILED=ON, and Expat, libdeflate, zstd and "
            "PCRE2. On Debian: apt-get install libexpat1-dev libdeflate-dev libzstd-dev libpcre2-dev")
  endif()
  # The expression keeps generators with several configurations from adding a folder for each.
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin$<0:>")
  if(GAME_ASSETS)
    cmake_path(ABSOLUTE_PATH GAME_ASSETS NORMALIZE)
    perch_link_folder("${GAME_ASSETS}" "${CMAKE_BINARY_DIR}/share/perch/${name}")
  endif()
  if(PERCH_PREFIX AND IS_DIRECTORY "${PERCH_PREFIX}/share/perch-font")
    perch_link_folder("${PERCH_PREFIX}/share/perch-font" "${CMAKE_BINARY_DIR}/share/perch-font")
  endif()
  perch_describe_game(${name} "${GAME_ASSETS}" ${GAME_SOURCES})
endfunction()

function(perch_link_folder folder link)
  cmake_path(GET link PARENT_PATH parent)
  file(MAKE_DIRECTORY "${parent}")
  file(REMOVE "${link}")
  # Windows keeps links for administrators. There, a file holds the folder's path.
  if(CMAKE_HOST_WIN32)
    file(WRITE "${link}" "${folder}")
  else()
    file(CREATE_LINK "${folder}" "${link}" SYMBOLIC)
  endif()
endfunction()

# Tells the `perch` command of a project's first game, in four lines: its name, its program, its
# assets, and its title where PERCH_GAME spells that out.
function(perch_describe_game name assets)
  get_property(described GLOBAL PROPERTY PERCH_DESCRIBED)
  if(described OR PROJECT_NAME STREQUAL "perch")
    return()
  endif()
  set_property(GLOBAL PROPERTY PERCH_DESCRIBED ON)
  set(title "")
  foreach(source IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH source)
    if(EXISTS "${source}")
      file(READ "${source}" text)
      if(text MATCHES [[PERCH_GAME *\(.*\.title *= *"(([^"\]|\\.)*)"]])
        string(REGEX REPLACE [[\\(.)]] [[\1]] title "${CMAKE_MATCH_1}")
      endif()
    endif()
  endforeach()
  file(WRITE "${CMAKE_BINARY_DIR}/perch-game.txt"
       "${name}\nbin/${name}${CMAKE_EXECUTABLE_SUFFIX}\n${assets}\n${title}\n")
endfunction()

# Holds one of the project's own targets to its language standard and warnings.
function(perch_strict target)
  set_target_properties(${target} PROPERTIES C_STANDARD 11 C_EXTENSIONS OFF)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes -Wvla
    # Leaving a field out is how a struct asks for its default.
    -Wno-missing-field-initializers -Wno-missing-braces -Wno-unused-parameter
    # An enum is how C names a whole number, which newer clangs would keep out of sums with floats.
    $<$<C_COMPILER_ID:Clang>:-Wno-enum-float-conversion>
    $<$<BOOL:${PERCH_WERROR}>:-Werror>)
endfunction()
