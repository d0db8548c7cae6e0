# What perch_add_game builds for `perch dev`. The game's target becomes a shared library, so that
# whatever its project sets on it still holds, and a program that loads it takes its place in bin/.
function(perch_add_reloaded_game name)
  if(TARGET perch_reloaded) # Only a project's first game is played.
    add_executable(${name} EXCLUDE_FROM_ALL ${ARGN})
    return()
  endif()
  set(bin "${CMAKE_BINARY_DIR}/bin")
  add_library(${name} MODULE ${ARGN})
  set_target_properties(${name} PROPERTIES OUTPUT_NAME game PREFIX "" SUFFIX .code
                        LIBRARY_OUTPUT_DIRECTORY "${bin}$<0:>")
  target_compile_definitions(${name} PRIVATE PERCH_NO_MAIN)
  # Quick to compile, and good for a debugger.
  target_compile_options(${name} PRIVATE -O0 -g)
  if(NOT APPLE AND NOT WIN32) # Those two refuse a missing function by themselves.
    target_link_options(${name} PRIVATE LINKER:--no-undefined LINKER:-Bsymbolic)
  endif()
  add_custom_target(perch_reloaded)
  add_dependencies(perch_reloaded ${name})

  add_executable(perch_host "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/host.c")
  target_link_libraries(perch_host PRIVATE perch::perch)
  set_target_properties(perch_host PROPERTIES OUTPUT_NAME ${name}
                        RUNTIME_OUTPUT_DIRECTORY "${bin}$<0:>")
  perch_sanitize_reloaded_game(${name})
  file(GENERATE OUTPUT "${bin}/objects.txt" CONTENT "$<JOIN:$<TARGET_OBJECTS:${name}>,\n>\n")
  file(WRITE "${bin}/perch-dev.txt" "${CMAKE_COMMAND}\n${CMAKE_SOURCE_DIR}\n${CMAKE_BINARY_DIR}\n")
endfunction()

# Where the compiler has the sanitizers, and a program with them runs. Only those checks are on that
# find a real fault: a signed overflow, say, is defined in a game.
function(perch_sanitize_reloaded_game name)
  set(checks -fsanitize=address,bounds,vla-bound,integer-divide-by-zero,shift-exponent,float-cast-overflow)
  if(CMAKE_CROSSCOMPILING)
    return()
  endif()
  include(CheckCSourceRuns)
  set(CMAKE_REQUIRED_FLAGS ${checks})
  set(CMAKE_REQUIRED_LINK_OPTIONS ${checks})
  check_c_source_runs([[
    const char *__asan_default_options(void) { return "detect_leaks=0:handle_segv=0"; }
    int main(void) { return 0; }]] PERCH_HAS_SANITIZERS)
  if(PERCH_HAS_SANITIZERS)
    target_compile_options(${name} PRIVATE ${checks} -fno-sanitize-recover=all)
    target_link_options(perch_host PRIVATE ${checks})
    target_link_options(${name} PRIVATE ${checks})
    if(CMAKE_C_COMPILER_ID STREQUAL "GNU") # It would else be left out, and not hear its options.
      target_link_libraries(perch_host PRIVATE -Wl,--push-state,--no-as-needed,-lubsan,--pop-state)
    elseif(NOT APPLE) # Clang's are in the host alone, so a missing function shows only on loading.
      target_link_options(${name} PRIVATE LINKER:-z,undefs)
    endif()
  endif()
endfunction()
