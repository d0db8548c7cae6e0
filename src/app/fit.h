// Playtests of one tunable value at several settings: a sweep, and a fit to a wanted median.
#ifndef PERCH_APP_FIT_H
#define PERCH_APP_FIT_H

#include "app/rounds.h"

// `app`'s `sets` hold the whole tuning. A sweep's key is in its options, and a fit's is an index
// into the tunables.
bool perch_study_sweep(const PerchApp *app, PerchStudy *study, PerchError *error);
bool perch_study_fit(const PerchApp *app, int key, float start, PerchStudy *study,
                     PerchError *error);

#endif
