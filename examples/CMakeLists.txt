perch_add_game(minimal SOURCES minimal/minimal.c ASSETS minimal/assets)
perch_strict(minimal)

perch_add_game(shooter SOURCES shooter/shooter.c ASSETS shooter/assets)
perch_strict(shooter)

perch_add_game(versus SOURCES versus/versus.c ASSETS versus/assets)
perch_strict(versus)

perch_add_game(crossing SOURCES crossing/crossing.c)
perch_strict(crossing)

perch_add_game(boxes SOURCES boxes/boxes.c)
perch_strict(boxes)

perch_add_game(text SOURCES text/text.c)
perch_strict(text)

# These borrow Burrow's art and sound.
foreach(name sprites sound physics health)
  perch_add_game(${name} SOURCES ${name}/${name}.c ASSETS ../games/burrow/assets)
  perch_strict(${name})
endforeach()

if(TARGET perch_tiled)
  perch_add_game(adventure SOURCES adventure/adventure.c ASSETS adventure/assets)
  perch_strict(adventure)
endif()

if(PERCH_TILED)
  perch_add_game(maps SOURCES maps/maps.c ASSETS ../games/burrow/assets MAPS)
  perch_strict(maps)
endif()

# Where docs/tutorial.md ends up. Its picture and sound are those that `perch new` hands out.
configure_file(minimal/assets/hero.png climb_assets/hero.png COPYONLY)
configure_file(../games/flappy/assets/point.wav climb_assets/coin.wav COPYONLY)
configure_file(climb/default.tuning climb_assets/tunings/default.tuning COPYONLY)
perch_add_game(climb SOURCES climb/climb.c ASSETS "${CMAKE_CURRENT_BINARY_DIR}/climb_assets")
perch_strict(climb)
