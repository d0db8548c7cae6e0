# Long runs. As ordinary tests they are short; `./run soak` has them go the whole way.

add_custom_target(soaks)

# perch_add_soak(NAME GAME SOURCE...)
function(perch_add_soak name game)
  add_executable(soak_${name} ${ARGN})
  target_link_libraries(soak_${name} PRIVATE test_support ${game})
  perch_strict(soak_${name})
  add_dependencies(soaks soak_${name})
  add_test(NAME soak_${name} COMMAND soak_${name})
endfunction()

perch_add_soak(flappy "flappy_game;perch::perch" random_input.c)
perch_add_soak(burrow "burrow_game;perch::perch" random_input.c)
perch_add_soak(pipes flappy_game long_round.c ../flappy/flight.c ../flappy/route.c)
