# What an installed Perch needs for `perch export web`: the engine's sources and the page, and Burrow
# as WebAssembly, so that a project with only levels needs no compiler.

install(DIRECTORY include src web DESTINATION share/perch-kit)
install(FILES CMakeLists.txt DESTINATION share/perch-kit)

set(player "${PROJECT_BINARY_DIR}/web-player")
set(web "${PROJECT_SOURCE_DIR}/cmake/web")
# It is built only to be installed, since most builds have no use for it.
install(CODE "
  cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
  file(REMOVE [[${player}/CMakeCache.txt]]) # The toolchain may have changed.
  execute_process(COMMAND [[${CMAKE_COMMAND}]] -S [[${web}/player]] -B [[${player}]]
                          --toolchain [[${web}/toolchain.cmake]] [[-Dperch_DIR=${web}]]
                  RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
  if(failed)
    file(REMOVE_RECURSE [[${player}]])
    message(WARNING \"With no toolchain for WebAssembly here, `perch export web` will need one even \"
            \"for levels. On Debian: apt-get install clang lld wasi-libc libclang-rt-dev-wasm32\")
  else()
    execute_process(COMMAND [[${CMAKE_COMMAND}]] --build [[${player}]] --parallel \${cores}
                    OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
  endif()")
install(FILES "${player}/bin/burrow.wasm" "${player}/bin/perch-vorbis.wasm"
        DESTINATION share/perch-kit/player OPTIONAL)
