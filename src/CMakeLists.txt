# One library for each side of the platform's headers, so that tests can put a fake in its place.

function(perch_add_library name)
  list(TRANSFORM ARGN APPEND "/*.c" OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PRIVATE .)
  # `perch dev` links the engine into a shared library, where it must stay private.
  set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE ${PERCH_WORKBENCH}
                        C_VISIBILITY_PRESET hidden)
  # Assertions are how the engine tells a game of its mistakes, whatever that game's build type.
  target_compile_options(${name} PRIVATE -UNDEBUG)
  perch_strict(${name})
  string(REPLACE "perch_" "" part ${name})
  set_target_properties(${name} PROPERTIES EXPORT_NAME ${part})
  add_library(perch::${part} ALIAS ${name})
endfunction()

# All that simulates or draws. It cannot reach a file, a clock or a device.
set(core base base/maths language gfx codecs map baked world world/physics world/paths input tuning run level replay kit bots
    bots/solve bots/timing bots/survey bots/playtest bots/report ui)
if(PERCH_CODECS)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(PERCH_CODEC_LIBRARIES IMPORTED_TARGET GLOBAL ${codec_modules})
  find_package(GIF 5.1) # It has no file for pkg-config.
  if(NOT PERCH_CODEC_LIBRARIES_FOUND OR NOT GIF_FOUND)
    message(FATAL_ERROR "Perch needs libpng, libjpeg-turbo, libwebp, giflib, FreeType, libsndfile and mpg123. "
            "On Debian: apt-get install libpng-dev libjpeg-dev libwebp-dev libgif-dev "
            "libfreetype-dev libsndfile1-dev libmpg123-dev")
  endif()
  perch_add_library(perch_core ${core} codecs/libraries)
  target_link_libraries(perch_core PRIVATE PkgConfig::PERCH_CODEC_LIBRARIES GIF::GIF)
else()
  find_path(PERCH_STB_DIR stb_image.h PATH_SUFFIXES stb REQUIRED NO_CMAKE_FIND_ROOT_PATH
            PATHS /usr/include)
  perch_add_library(perch_core ${core} codecs/plain)
  target_include_directories(perch_core SYSTEM PRIVATE "${PERCH_STB_DIR}")
endif()
target_include_directories(perch_core PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
include(language/build.cmake)
target_compile_features(perch_core PUBLIC c_std_11)
# Fusing a multiply with an add rounds differently, and only some processors do it.
target_compile_options(perch_core PUBLIC -ffp-contract=off)
target_link_libraries(perch_core PUBLIC m)

# A folder of the platform says in its build.cmake what else it needs.
set(inspector blind)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|aarch64)$"
   AND CMAKE_SIZEOF_VOID_P EQUAL 8)
  include(CheckIncludeFiles)
  unset(PERCH_HAS_LIBDW CACHE) # It may have been installed since.
  set(CMAKE_REQUIRED_QUIET ON)
  check_include_files("gnu/libc-version.h;elfutils/libdwfl.h" PERCH_HAS_LIBDW)
  if(PERCH_HAS_LIBDW)
    set(inspector linux)
    file(GLOB linux_sources platform/linux/*.c)
    set_source_files_properties(${linux_sources} PROPERTIES COMPILE_DEFINITIONS _GNU_SOURCE)
  elseif(PERCH_WORKBENCH)
    message(WARNING "Without libdw, selfcheck finds less and a crash ends `perch dev`. On Debian: "
            "apt-get install libdw-dev")
  endif()
endif()
perch_add_library(perch_system platform platform/${PERCH_SYSTEM} platform/${inspector})
target_link_libraries(perch_system PUBLIC perch_core)
include(platform/${PERCH_SYSTEM}/build.cmake OPTIONAL)

perch_add_library(perch_devices platform/${PERCH_PLATFORM})
target_link_libraries(perch_devices PUBLIC perch_system)
if(NOT PERCH_PLATFORM STREQUAL PERCH_SYSTEM)
  include(platform/${PERCH_PLATFORM}/build.cmake OPTIONAL)
endif()

set(upper_floors output content selfcheck saves shell cli)
if(PERCH_WORKBENCH)
  perch_add_library(perch_app ${upper_floors} workbench workbench/ui workbench/history
                    workbench/reload workbench/survey)
  target_compile_definitions(perch_app PRIVATE PERCH_WORKBENCH)
else()
  perch_add_library(perch_app ${upper_floors})
endif()
target_link_libraries(perch_app PUBLIC perch_system)
# It compares all of a game's variables at each call, which is too slow in a build for debugging.
set_source_files_properties(selfcheck/statics.c PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Debug>:-O3>)

# Apart from the rest, so that a game without maps needs none of these libraries.
if(PERCH_TILED)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(PERCH_FORMATS REQUIRED IMPORTED_TARGET GLOBAL ${format_modules})
  perch_add_library(perch_tiled tiled content/tiled_maps)
  target_link_libraries(perch_tiled PUBLIC perch_system PRIVATE PkgConfig::PERCH_FORMATS)
  if(NOT PROJECT_IS_TOP_LEVEL)
    set_target_properties(perch_tiled PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
elseif(PERCH_BAKED_MAPS)
  perch_add_library(perch_tiled content/baked_maps)
  target_link_libraries(perch_tiled PUBLIC perch_system)
endif()

include(libc/build.cmake)

add_library(perch_engine INTERFACE)
target_link_libraries(perch_engine INTERFACE perch_libc perch_app perch_devices)
target_compile_options(perch_engine INTERFACE ${PERCH_GAME_OPTIONS})
set_target_properties(perch_engine PROPERTIES EXPORT_NAME perch)
add_library(perch::perch ALIAS perch_engine)
