// The player's best lap on each course, as a replay in the data folder.
#pragma once

#include "base/path.h"
#include "replay/lap.h"

// A course of the day has a file apart, which the next day's replaces.
PerchPath perch_best_path(const char *data_folder, uint32_t course, bool is_daily);
// How the lap in such a file went, without playing it. False if there is none.
bool perch_best_read(const char *path, PerchLapResult *result);
// Keeps a lap if it beats that one, or if it `is_daily` and that has another seed.
// This does not allocate.
bool perch_best_offer(const char *data_folder, const PerchLap *lap, bool is_daily,
                      PerchError *error);
