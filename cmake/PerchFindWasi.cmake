# Finds the parts of a toolchain for WebAssembly. Run with `cmake -P`, it prints "missing: PACKAGE"
# for each that is not there, as Debian names them.
#
# In the environment, WASI_SDK_PATH names a wasi-sdk, and WASI_SYSROOT a C library. The parts need
# not come from one place: a clang from elsewhere works with the system's libraries.

cmake_policy(VERSION 3.21)

# Any clang that has WASI takes this name. From version 22 on, the older wasm32-wasi is deprecated.
set(PERCH_WASI_TARGET wasm32-wasip1)

# On one line first, for the `perch` command to repeat.
function(perch_refuse_wasi_setting name fault)
  message("${name} is $ENV{${name}}, which ${fault}")
  message(FATAL_ERROR "Correct ${name}, or unset it")
endfunction()

function(perch_find_wasi_programs)
  if(NOT "$ENV{WASI_SDK_PATH}" STREQUAL "")
    find_program(clang clang PATHS "$ENV{WASI_SDK_PATH}/bin" NO_DEFAULT_PATH NO_CACHE)
    if(NOT clang)
      perch_refuse_wasi_setting(WASI_SDK_PATH "has no bin/clang")
    endif()
  else()
    find_program(clang clang PATHS ENV PATH /opt/wasi-sdk/bin NO_DEFAULT_PATH NO_CACHE)
  endif()
  set(beside "")
  if(clang)
    file(REAL_PATH "${clang}" real)
    cmake_path(GET real PARENT_PATH beside)
  endif()
  find_program(linker wasm-ld PATHS "${beside}" ENV PATH NO_DEFAULT_PATH NO_CACHE)
  cmake_path(GET beside PARENT_PATH prefix)
  set(PERCH_WASI_CLANG "${clang}" PARENT_SCOPE)
  set(PERCH_WASI_LINKER "${linker}" PARENT_SCOPE)
  set(PERCH_WASI_PREFIX "${prefix}" PARENT_SCOPE)
endfunction()

function(perch_find_wasi_libc)
  set(sysroots "$ENV{WASI_SYSROOT}")
  if(sysroots STREQUAL "")
    set(sysroots "${PERCH_WASI_PREFIX}/share/wasi-sysroot" /usr/local /usr /usr/share/wasi-sysroot
        /usr/wasm32-wasi /opt/wasi-sdk/share/wasi-sysroot)
  endif()
  foreach(sysroot IN LISTS sysroots)
    foreach(target wasm32-wasip1 wasm32-wasi)
      foreach(headers include/${target} include)
        if(EXISTS "${sysroot}/lib/${target}/libc.a" AND EXISTS "${sysroot}/${headers}/wasi/api.h")
          set(PERCH_WASI_HEADERS "${sysroot}/${headers}" PARENT_SCOPE)
          set(PERCH_WASI_LIBRARIES "${sysroot}/lib/${target}" PARENT_SCOPE)
          return()
        endif()
      endforeach()
    endforeach()
  endforeach()
  if(NOT "$ENV{WASI_SYSROOT}" STREQUAL "")
    perch_refuse_wasi_setting(WASI_SYSROOT
                              "has no wasi-libc in lib/wasm32-wasip1 or lib/wasm32-wasi")
  endif()
endfunction()

# The compiler's helper functions: its own if it has them, or else any clang's.
function(perch_find_wasi_builtins)
  set(candidates "")
  if(PERCH_WASI_CLANG)
    foreach(target wasm32-wasip1 wasm32-wasi)
      execute_process(COMMAND "${PERCH_WASI_CLANG}" --target=${target} -print-libgcc-file-name
                      OUTPUT_VARIABLE answer OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
      list(APPEND candidates "${answer}")
    endforeach()
  endif()
  file(GLOB others "${PERCH_WASI_LIBRARIES}/libclang_rt.builtins*.a")
  list(APPEND candidates ${others})
  foreach(prefix "${PERCH_WASI_LIBRARIES}/../../../.." /usr/lib/llvm-* /usr)
    file(GLOB others "${prefix}/lib/clang/*/lib/wasi*/libclang_rt.builtins-wasm32.a"
         "${prefix}/lib/clang/*/lib/wasm32-unknown-wasi/libclang_rt.builtins.a"
         "${prefix}/lib/clang/*/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a")
    list(APPEND candidates ${others})
  endforeach()
  foreach(candidate IN LISTS candidates)
    if(EXISTS "${candidate}")
      set(PERCH_WASI_BUILTINS "${candidate}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
endfunction()

function(perch_note_wasi_part part package)
  if(NOT PERCH_WASI_${part})
    set(PERCH_WASI_MISSING "${PERCH_WASI_MISSING} ${package}" PARENT_SCOPE)
    if(CMAKE_SCRIPT_MODE_FILE)
      message("missing: ${package}")
    endif()
  endif()
endfunction()

# CMake reads a toolchain file again from other folders, where a relative path would go astray.
foreach(perch_setting WASI_SDK_PATH WASI_SYSROOT)
  if(NOT "$ENV{${perch_setting}}" STREQUAL "" AND NOT IS_ABSOLUTE "$ENV{${perch_setting}}")
    perch_refuse_wasi_setting(${perch_setting} "is not a whole path")
  endif()
endforeach()
perch_find_wasi_programs()
perch_find_wasi_libc()
perch_find_wasi_builtins()
set(PERCH_WASI_MISSING "")
perch_note_wasi_part(CLANG clang)
perch_note_wasi_part(LINKER lld)
perch_note_wasi_part(LIBRARIES wasi-libc)
perch_note_wasi_part(BUILTINS libclang-rt-dev-wasm32)
