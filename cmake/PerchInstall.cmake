# Installing and packing. A prefix and the build tree have one shape, in which every path is relative,
# so the `perch` command works from either and a prefix can be moved:
#
#   bin/               perch, flappy, burrow
#   lib/cmake/perch/   the CMake package
#   share/perch/NAME   each game's assets
#   share/perch-font   the fallback font
#   share/perch-kit    what projects are made and built from, laid out as in the checkout

# In the order of linking.
set(libraries perch_libc perch_tiled perch_app perch_devices perch_system perch_core)
if(NOT TARGET perch_tiled)
  list(REMOVE_ITEM libraries perch_tiled)
endif()

# What the libraries link, once as flags for pkg-config and once as commands for the CMake package.
list(TRANSFORM libraries PREPEND -l OUTPUT_VARIABLE link_flags)
set(find_dependencies "")
foreach(library IN LISTS libraries)
  get_target_property(links ${library} LINK_LIBRARIES)
  get_target_property(options ${library} INTERFACE_LINK_OPTIONS)
  list(APPEND links ${options})
  list(FILTER links EXCLUDE REGEX "^perch_|NOTFOUND$")
  foreach(link IN LISTS links)
    if(link MATCHES "^PkgConfig::(.*)")
      set(group ${CMAKE_MATCH_1})
      list(APPEND link_flags ${${group}_LDFLAGS})
      # Only a game with MAPS needs the formats, and perch_add_game tells it.
      if(group STREQUAL "PERCH_FORMATS")
        string(JOIN " " modules QUIET ${format_modules})
      elseif(group STREQUAL "PERCH_CODEC_LIBRARIES")
        string(JOIN " " modules REQUIRED ${codec_modules})
      else()
        set(modules "REQUIRED sdl2>=2.0.14")
      endif()
      string(APPEND find_dependencies "  find_dependency(PkgConfig)\n"
             "  pkg_check_modules(${group} IMPORTED_TARGET ${modules})\n")
    elseif(link STREQUAL "Threads::Threads")
      list(APPEND link_flags -pthread)
      string(APPEND find_dependencies "  find_dependency(Threads)\n")
    elseif(link STREQUAL "GIF::GIF")
      list(APPEND link_flags -lgif)
      string(APPEND find_dependencies "  find_dependency(GIF)\n")
    elseif(link MATCHES "^[A-Za-z0-9_]+$")
      list(APPEND link_flags -l${link})
    else()
      list(APPEND link_flags ${link})
    endif()
  endforeach()
endforeach()
list(JOIN link_flags " " link_flags)
if(PERCH_SANITIZE)
  target_link_options(perch_core INTERFACE ${sanitizers})
endif()

install(TARGETS ${libraries} perch_engine EXPORT perch ARCHIVE DESTINATION lib
        INCLUDES DESTINATION include)
install(DIRECTORY include/perch DESTINATION include)

set(package lib/cmake/perch)
include(CMakePackageConfigHelpers)
write_basic_package_version_file(${package}/perchConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
export(EXPORT perch NAMESPACE perch:: FILE "${PROJECT_BINARY_DIR}/${package}/perchLibraries.cmake")
set(kit "${PROJECT_SOURCE_DIR}")
configure_file(cmake/perchConfig.cmake.in ${package}/perchConfig.cmake @ONLY)
file(WRITE "${PROJECT_BINARY_DIR}/share/perch-kit" "${kit}")

set(kit ../../../share/perch-kit)
configure_file(cmake/perchConfig.cmake.in to-install/perchConfig.cmake @ONLY)
configure_file(cmake/perch.pc.in to-install/perch.pc @ONLY)
install(EXPORT perch NAMESPACE perch:: FILE perchLibraries.cmake DESTINATION ${package})
install(FILES "${PROJECT_BINARY_DIR}/to-install/perchConfig.cmake"
              "${PROJECT_BINARY_DIR}/${package}/perchConfigVersion.cmake" DESTINATION ${package})
install(FILES "${PROJECT_BINARY_DIR}/to-install/perch.pc" DESTINATION lib/pkgconfig)

install(DIRECTORY cmake templates DESTINATION share/perch-kit)
install(FILES LICENSE DESTINATION share/perch-kit)
install(FILES examples/minimal/assets/hero.png DESTINATION share/perch-kit/examples/minimal/assets)
install(DIRECTORY games/flappy games/burrow DESTINATION share/perch-kit/games PATTERN assets EXCLUDE)
install(DIRECTORY tests/flappy DESTINATION share/perch-kit/tests FILES_MATCHING PATTERN *.replay)
install(DIRECTORY tests/burrow/routes DESTINATION share/perch-kit/tests/burrow)
include("${CMAKE_CURRENT_LIST_DIR}/PerchManual.cmake")

foreach(program flappy burrow perch_tool)
  if(TARGET ${program})
    install(TARGETS ${program} RUNTIME DESTINATION bin)
    if(EXISTS "${PROJECT_SOURCE_DIR}/games/${program}")
      install(DIRECTORY games/${program}/assets/ DESTINATION share/perch/${program})
    endif()
  endif()
endforeach()

set(CPACK_GENERATOR TGZ)
if(WIN32)
  set(CPACK_GENERATOR ZIP)
elseif(EXISTS /etc/debian_version)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT "The Perch developers")
set(CPACK_PACKAGE_DESCRIPTION
    "The engine's libraries and headers, the perch command that starts and exports\nprojects, and two games: Flappy, and Burrow, a platformer built from Tiled maps.")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Building a new project is what the package is for, so that is no mere recommendation.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS "gcc | c-compiler" libc6-dev make "cmake (>= 3.21)"
       "pkgconf | pkg-config" libsdl2-dev libsndfile1-dev libmpg123-dev
       libexpat1-dev libdeflate-dev libzstd-dev
       libpcre2-dev libpng-dev libjpeg-dev libwebp-dev libgif-dev libfreetype-dev "libdw1 | libdw1t64")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, gettext")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "tiled, clang, lld, wasi-libc, libclang-rt-dev-wasm32, libstb-dev, vorbis-tools")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_SOURCE_IGNORE_FILES "/\\.git/" "/build/")
include(CPack)
