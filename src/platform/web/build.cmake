add_compile_definitions(PERCH_IN_PAGE=1)
# The script calls in many times, so the program has no `_start` that ends it.
target_link_options(perch_devices INTERFACE -mexec-model=reactor)
# Only for games, since no part of the engine links this library. See canvas.c.
target_compile_definitions(perch_devices INTERFACE perch_canvas_new=perch_page_canvas_new)

add_executable(perch_vorbis platform/web/vorbis/decoder.c)
target_include_directories(perch_vorbis PRIVATE .)
target_include_directories(perch_vorbis SYSTEM PRIVATE "${PERCH_STB_DIR}")
target_link_options(perch_vorbis PRIVATE -mexec-model=reactor)
set_target_properties(perch_vorbis PROPERTIES OUTPUT_NAME perch-vorbis
                      RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin")
add_dependencies(perch_devices perch_vorbis)

# The rest is built for size, but this is where the time goes.
set_property(SOURCE gfx/kernels_portable.c APPEND PROPERTY COMPILE_OPTIONS -O2)
