# Keeps this machine's folders, and with them its user's name, out of what is compiled from here on:
# out of __FILE__, assertions and debug information. Perch includes it for itself, and `perch export
# desktop` for a project. Where two folders hold a file, the later counts.
function(perch_hide_folder folder stand_in)
  if(folder MATCHES "[^/]")
    add_compile_options("-ffile-prefix-map=${folder}=${stand_in}")
  endif()
endfunction()

if(CMAKE_CURRENT_SOURCE_DIR STREQUAL CMAKE_SOURCE_DIR)
  file(TO_CMAKE_PATH "$ENV{HOME}" perch_home)
  cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH perch_kit)
  string(REGEX REPLACE "/share/perch-kit$" "" perch_prefix "${perch_kit}")
  perch_hide_folder("${perch_home}" home)
  perch_hide_folder("${perch_prefix}" perch)
  perch_hide_folder("${CMAKE_SOURCE_DIR}" .)
  perch_hide_folder("${CMAKE_BINARY_DIR}" build)
endif()
