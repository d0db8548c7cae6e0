# The version of the sources that lie above this folder.
file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/../../CMakeLists.txt" declaration REGEX "^project")
string(REGEX MATCH "[0-9]+\\.[0-9.]+" PACKAGE_VERSION "${declaration}")
if(NOT PACKAGE_FIND_VERSION VERSION_GREATER PACKAGE_VERSION)
  set(PACKAGE_VERSION_COMPATIBLE TRUE)
endif()
