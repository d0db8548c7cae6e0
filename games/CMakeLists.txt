file(GLOB flappy_sources CONFIGURE_DEPENDS flappy/*.c)
perch_add_game(flappy SOURCES ${flappy_sources} ASSETS flappy/assets)
perch_strict(flappy)

if(TARGET perch::tiled)
  file(GLOB burrow_sources CONFIGURE_DEPENDS burrow/*.c)
  perch_add_game(burrow SOURCES ${burrow_sources} ASSETS burrow/assets MAPS)
  perch_strict(burrow)
endif()
