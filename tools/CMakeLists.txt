find_package(PkgConfig REQUIRED)
pkg_check_modules(PERCH_ZIP REQUIRED IMPORTED_TARGET libzip>=1.6)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS perch/*.c)
add_executable(perch_tool ${sources})
target_include_directories(perch_tool PRIVATE perch "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(perch_tool PRIVATE perch::tiled perch_app PkgConfig::PERCH_FORMATS
                      PkgConfig::PERCH_ZIP)
target_compile_definitions(perch_tool PRIVATE PERCH_PROGRAM_SUFFIX="${CMAKE_EXECUTABLE_SUFFIX}")
set_target_properties(perch_tool PROPERTIES OUTPUT_NAME perch
                      RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin")
perch_strict(perch_tool)
