// Playtests of one tunable value at several settings: a sweep, and a fit to a wanted median.
#ifndef PERCH_APP_FIT_H
#define PERCH_APP_FIT_H

#include "app/rounds.h"

// `app`'s options name the key, and its `sets` hold the whole tuning.
bool perch_study_sweep(const PerchApp *app, PerchStudy *study, PerchError *error);
bool perch_study_fit(const PerchApp *app, float start, PerchStudy *study, PerchError *error);

#endif
