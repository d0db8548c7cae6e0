// Burrow with its real assets, played at random.
#ifndef TESTS_BURROW_MONKEY_H
#define TESTS_BURROW_MONKEY_H

#include "content/assets.h"
#include "content/sessions.h"

#include <perch/random.h>

// Two levels that hold every kind and every surface, and lead into each other.
#define ZOO SOURCE_FOLDER "/tests/burrow/maps/zoo.tmx"

typedef struct Monkey {
    PerchSession *session;
    PerchAssets assets;
    PerchCanvas *canvas;
    PerchRun *run;
    PerchRandom random;
    uint32_t held;
} Monkey;

Monkey *monkey_new(const char *map, uint64_t seed);
void monkey_free(Monkey *monkey);
// Holds each action for a while, as hands do.
PerchInput monkey_input(Monkey *monkey);
void monkey_draw(Monkey *monkey);

#endif
