// A game that has one of everything and shows what it is given, and ways to play replays of it.
#ifndef TESTS_RUN_TOY_H
#define TESTS_RUN_TOY_H

#include "replay/session.h"

enum { LEFT, RIGHT, JUMP };
enum { TOY_MOODS = 8, TOY_TICKS = 1000, TOY_TEXT = 1 << 17 };

extern const PerchGame TOY;

// What came of playing a replay to its end.
typedef struct Played {
    int length;
    PerchInput inputs[TOY_TICKS + 1]; // By tick.
    int missed;
    PerchError last_miss;
    char recording[TOY_TEXT], trace[TOY_TEXT], updated[TOY_TEXT];
} Played;

// Fails the test if the replay is refused. The result lasts until the next call.
const Played *toy_play(const char *text);
// Why a replay is refused, as "line: cause". Fails the test if it is not.
const char *toy_refusal(const char *text);
// Starts a writer that fills `text`, of TOY_TEXT bytes.
void toy_write_to(PerchWriter *writer, char *text);
// A run of `game` with every default.
PerchRun *toy_run_of(const PerchGame *game);

#endif
