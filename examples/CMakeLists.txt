perch_add_game(minimal SOURCES minimal/minimal.c ASSETS minimal/assets)
perch_strict(minimal)
