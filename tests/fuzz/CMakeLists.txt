# With PERCH_FUZZ these are libFuzzer programs, for `./run fuzz`. Without it each is an ordinary
# test, which goes once through its folder of inputs/.

add_library(fuzz_harness OBJECT harness.c disk.c $<IF:$<BOOL:${PERCH_FUZZ}>,mutate.c,main.c>)
# Not perch::perch, which would refuse the `logl` that libFuzzer calls.
target_link_libraries(fuzz_harness PUBLIC test_support perch_app perch_devices perch::tiled)
perch_strict(fuzz_harness)
add_custom_target(fuzzers)

# perch_add_fuzzer(NAME SOURCE GAME)
function(perch_add_fuzzer name source game)
  add_executable(fuzz_${name} ${source})
  target_link_libraries(fuzz_${name} PRIVATE fuzz_harness ${game})
  perch_strict(fuzz_${name})
  add_dependencies(fuzzers fuzz_${name})
  if(PERCH_FUZZ)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_test(NAME fuzz_${name} COMMAND fuzz_${name} "${CMAKE_CURRENT_SOURCE_DIR}/inputs/${name}")
  endif()
endfunction()

perch_add_fuzzer(tmx fuzz_map.c burrow_game)
perch_add_fuzzer(json fuzz_map.c burrow_game)
perch_add_fuzzer(level fuzz_level.c burrow_game)
perch_add_fuzzer(replay fuzz_replay.c burrow_game)
perch_add_fuzzer(tuning fuzz_tuning.c flappy_game)
perch_add_fuzzer(store fuzz_store.c burrow_game)
perch_add_fuzzer(animation fuzz_animation.c burrow_game)
perch_add_fuzzer(image fuzz_image.c burrow_game)
perch_add_fuzzer(font fuzz_font.c burrow_game)
perch_add_fuzzer(ini fuzz_ini.c burrow_game)
perch_add_fuzzer(po fuzz_po.c flappy_game)
perch_add_fuzzer(link fuzz_link.c burrow_game)
