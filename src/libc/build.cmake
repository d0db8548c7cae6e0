# perch_libc: the C library's names, as games get them. Its sources are written from the lists in
# cmake/PerchExact.cmake.

set(libc_sources "")
function(perch_write_libc name header)
  list(JOIN ARGN "\n" lines)
  file(CONFIGURE OUTPUT libc/${name}.c CONTENT "#include \"libc/${header}\"\n\n${lines}\n")
  set(libc_sources ${libc_sources} "${CMAKE_CURRENT_BINARY_DIR}/libc/${name}.c" PARENT_SCOPE)
endfunction()

set(definitions "PERCH_DEFINE_QSORT()")
foreach(name IN LISTS inexact_functions)
  set(kind UNARY)
  if(name MATCHES "^(atan2|pow|hypot)$")
    set(kind BINARY)
  elseif(name MATCHES "^(sin|cos)$")
    set(kind WAVE)
  elseif(name STREQUAL "sincos")
    set(kind SINCOS)
  endif()
  list(APPEND definitions "PERCH_DEFINE_${kind}(${name}, double, ${name})"
                          "PERCH_DEFINE_${kind}(${name}f, float, ${name})")
endforeach()
if(WIN32)
  foreach(definition IN LISTS definitions)
    string(REGEX MATCH "[a-z][a-z0-9]*|QSORT" name "${definition}")
    perch_write_libc(${name} names.h "${definition}")
  endforeach()
  # MinGW's header asks a DLL for these.
  list(APPEND refused_functions __imp_j0 __imp_j1 __imp_jn __imp_y0 __imp_y1 __imp_yn)
else()
  list(TRANSFORM refused_functions REPLACE ".+" "PERCH_HIDE(\\0)" OUTPUT_VARIABLE hidden)
  perch_write_libc(names names.h ${definitions} ${hidden} "PERCH_DEFINE_ANCHOR()")
endif()
list(TRANSFORM refused_functions REPLACE ".+" "PERCH_REFUSE(\\0)" OUTPUT_VARIABLE refusals)
perch_write_libc(refused refused.h ${refusals})

perch_add_library(perch_libc libc)
target_sources(perch_libc PRIVATE ${libc_sources})
# Optimising at the link would take these for the compiler's own, and keep them all.
target_compile_options(perch_libc PRIVATE -fno-builtin -fno-lto)
if(PERCH_SANITIZE) # They only pass calls on, and it would put the build folder's name into them.
  set_source_files_properties(${libc_sources} PROPERTIES COMPILE_OPTIONS -fno-sanitize=all)
endif()
target_link_libraries(perch_libc PUBLIC perch_core)

# An -lm that comes first would leave nothing to be missed, so the object is asked for by name.
# On Windows and in WebAssembly, that library is empty.
if(APPLE)
  target_link_options(perch_libc INTERFACE -Wl,-u,_perch_libc_names)
elseif(UNIX)
  target_link_options(perch_libc INTERFACE -Wl,-u,perch_libc_names)
  if(CMAKE_EXE_LINKER_FLAGS MATCHES "-static(-pie)?( |$)") # Between two archives, the first wins.
    target_link_options(perch_libc INTERFACE "$<TARGET_FILE:perch::libc>")
  endif()
endif()
