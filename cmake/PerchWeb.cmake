# What `perch export web` needs: the page, the engine's sources, and the runtime, which is Burrow as
# WebAssembly, so that a project with only levels needs no compiler.

set(page "${PROJECT_BINARY_DIR}/share/perch-page")
set(page_script "${PROJECT_SOURCE_DIR}/cmake/web/page.cmake")
file(GLOB page_sources CONFIGURE_DEPENDS web/*)
add_custom_command(OUTPUT "${page}/index.html" "${page}/script.js" "${page}/style.css" "${page}/worker.js"
                   COMMAND "${CMAKE_COMMAND}" "-DOUT=${page}" -P "${page_script}"
                   DEPENDS ${page_sources} "${page_script}" VERBATIM)
add_custom_target(perch_page DEPENDS "${page}/script.js")
add_dependencies(perch_tool perch_page)
install(DIRECTORY "${page}" DESTINATION share)

install(DIRECTORY include src DESTINATION share/perch-kit)
install(FILES CMakeLists.txt DESTINATION share/perch-kit)

set(runtime "${PROJECT_BINARY_DIR}/web-runtime")
set(web "${PROJECT_SOURCE_DIR}/cmake/web")
# It is built only to be installed, since most builds have no use for it.
install(CODE "
  cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
  file(REMOVE [[${runtime}/CMakeCache.txt]]) # The toolchain may have changed.
  execute_process(COMMAND [[${CMAKE_COMMAND}]] -S [[${web}/runtime]] -B [[${runtime}]]
                          --toolchain [[${web}/toolchain.cmake]] [[-Dperch_DIR=${web}]]
                  RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
  if(failed)
    file(REMOVE_RECURSE [[${runtime}]])
    message(WARNING \"With no toolchain for WebAssembly here, `perch export web` will need one even \"
            \"for levels. On Debian: apt-get install clang lld wasi-libc libclang-rt-dev-wasm32\")
  else()
    execute_process(COMMAND [[${CMAKE_COMMAND}]] --build [[${runtime}]] --parallel \${cores}
                    OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
  endif()")
install(FILES "${runtime}/bin/burrow.wasm" "${runtime}/bin/perch-vorbis.wasm"
        DESTINATION share/perch-kit/runtime OPTIONAL)
