perch_add_game(minimal SOURCES minimal/minimal.c ASSETS minimal/assets)
perch_strict(minimal)

perch_add_game(shooter SOURCES shooter/shooter.c ASSETS shooter/assets)
perch_strict(shooter)

perch_add_game(crossing SOURCES crossing/crossing.c)
perch_strict(crossing)

perch_add_game(text SOURCES text/text.c)
perch_strict(text)

# These borrow Burrow's art and sound.
foreach(name sprites sound physics health)
  perch_add_game(${name} SOURCES ${name}/${name}.c ASSETS ../games/burrow/assets)
  perch_strict(${name})
endforeach()

if(PERCH_TILED)
  perch_add_game(maps SOURCES maps/maps.c ASSETS ../games/burrow/assets)
  target_link_libraries(maps PRIVATE perch::tiled)
  perch_strict(maps)
endif()

# Where docs/tutorial.md ends up.
perch_add_game(climb SOURCES climb/climb.c ASSETS minimal/assets)
perch_strict(climb)
