find_package(PkgConfig REQUIRED)
pkg_check_modules(PERCH_SDL REQUIRED IMPORTED_TARGET GLOBAL sdl2>=2.0.14)
target_link_libraries(perch_devices PRIVATE PkgConfig::PERCH_SDL)
