// Playing the rounds of one tuning, on all cores. Each round depends on its seed alone, so the
// number of threads changes nothing but the time.
#ifndef PERCH_APP_ROUNDS_H
#define PERCH_APP_ROUNDS_H

#include "app/app.h"
#include "bots/playtest.h"

// Fills in a series that has its name, for the tuning of `app`'s options. Free it either way.
bool perch_rounds_play(const PerchApp *app, const PerchStudy *study, PerchSeries *series,
                       PerchError *error);

#endif
