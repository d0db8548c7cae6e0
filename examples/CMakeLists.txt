perch_add_game(minimal SOURCES minimal/minimal.c ASSETS minimal/assets)
perch_strict(minimal)

perch_add_game(shooter SOURCES shooter/shooter.c ASSETS shooter/assets)
perch_strict(shooter)

perch_add_game(crossing SOURCES crossing/crossing.c)
perch_strict(crossing)
