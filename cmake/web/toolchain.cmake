# A toolchain file for a game in a page, built to be small.
set(PERCH_SYSTEM web/system CACHE STRING "")
set(PERCH_PLATFORM web CACHE STRING "")
include("${CMAKE_CURRENT_LIST_DIR}/../wasi.cmake")
# A build type of its own, so that assertions stay on whatever a project does to Release.
set(CMAKE_BUILD_TYPE Page CACHE STRING "" FORCE)
# An assertion names its file without the folders, which would tell the world of the maker's disk.
set(CMAKE_C_FLAGS_PAGE "-Oz ${PERCH_WASI_LTO} -mbulk-memory -mnontrapping-fptoint -msign-ext \
-D__FILE__=__FILE_NAME__ -Wno-builtin-macro-redefined" CACHE STRING "")
# The -O0 only keeps clang from running wasm-opt, where that is installed: it fails on a stripped file.
set(CMAKE_EXE_LINKER_FLAGS_PAGE
    "-O0 -Wl,--strip-all,--compress-relocations -Wno-unused-command-line-argument" CACHE STRING "")
