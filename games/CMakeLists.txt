file(GLOB flappy_sources CONFIGURE_DEPENDS flappy/*.c)
perch_add_game(flappy SOURCES ${flappy_sources} ASSETS flappy/assets)
perch_strict(flappy)
