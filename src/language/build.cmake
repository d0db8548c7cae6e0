# Builds the files of po/ into the engine, so that a game has them however it was linked.
foreach(domain play page tools)
  file(GLOB catalogs CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/po/${domain}/*.po")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${catalogs})
  set(arrays "")
  set(rows "")
  foreach(catalog IN LISTS catalogs)
    cmake_path(GET catalog STEM code)
    file(READ "${catalog}" bytes HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
    string(APPEND arrays "static const unsigned char ${code}[] = {${bytes}0};\n")
    string(APPEND rows "{\"${code}\", (const char *)${code}}, ")
  endforeach()
  file(CONFIGURE OUTPUT words_of_${domain}.c @ONLY CONTENT
       "#include \"language/language.h\"\n${arrays}const PerchBuiltIn perch_words_of_${domain}[] = {${rows}{0}};\n")
  target_sources(perch_core PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/words_of_${domain}.c")
  # AddressSanitizer would put the build folder's name into the program.
  set_property(SOURCE "${CMAKE_CURRENT_BINARY_DIR}/words_of_${domain}.c"
               PROPERTY COMPILE_OPTIONS -fno-sanitize=address)
endforeach()
