# Joins and shrinks the page's script and style into the folder OUT. It looks for esbuild only now,
# since the games build without it.
find_program(esbuild esbuild)
if(NOT esbuild)
  message(FATAL_ERROR "Building the perch command needs esbuild, for the script and style of its web "
          "pages. On Debian: apt-get install esbuild")
endif()
set(web "${CMAKE_CURRENT_LIST_DIR}/../../web")
execute_process(COMMAND "${esbuild}" script=main.mjs worker=worker.mjs style=style.css "--outdir=${OUT}" --bundle
                        --minify --format=esm --target=es2022 --charset=utf8 --log-level=warning
                WORKING_DIRECTORY "${web}" COMMAND_ERROR_IS_FATAL ANY)
file(COPY_FILE "${web}/index.html" "${OUT}/index.html")
