// What the bots found, for designers: one page, and the picture of a level.
#pragma once

#include "bots/playtest/playtest.h"

// page.c: it needs no other file. `is_survey` changes only its title.
void perch_report_page(const PerchStudy *study, bool is_survey, PerchWriter *out);
// picture.c: a surveyed level's map with what was found in it. `series` may be NULL.
PerchCanvas *perch_report_picture(const PerchSurvey *survey, const PerchSeries *series);
