// What the bots found, for designers: one page, and the picture of a level.
#pragma once

#include "bots/playtest/playtest.h"

// page.c: it needs no other file.
void perch_report_page(const PerchStudy *study, PerchWriter *out);
// picture.c: a surveyed level's map with what was found in it. `series` may be NULL.
PerchCanvas *perch_report_picture(const PerchSurvey *survey, const PerchSeries *series);
