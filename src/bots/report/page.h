// The parts of the page. Each writes its HTML, and page.c has their order and their style.
#pragma once

#include "bots/report/marks.h"

// A series as its section shows it.
typedef struct PerchSection {
    const PerchSeries *series;
    int number;          // In the study, from 1.
    const PerchMap *map; // Or NULL.
    int map_number;      // Of the first section with that map, which holds its pictures.
    PerchMarks marks;
    PerchHeat heat;
} PerchSection;

// words.c

// What tells a series from the others of its study: its level, or its tuning.
const char *perch_page_name(const PerchStudy *study, const PerchSeries *series);
// In whole percents, but never 0% or 100% unless it is so.
PerchPhrase perch_page_share(double share);
// Writes markup, and then a phrase in the writer's language, as text.
void perch_page_say(PerchWriter *out, const char *markup, const char *format, ...)
    PERCH_PRINTF(3, 4);
// How long a series' narrowest margin is, or 0 if it has none.
int perch_page_margin_ms(const PerchSeries *series);
// Badges for what its survey found.
void perch_page_badges(const PerchSeries *series, PerchWriter *out);

// verdict.c

void perch_page_verdict(const PerchStudy *study, PerchWriter *out);
// Of those that were played, or NULL.
const PerchSeries *perch_study_hardest(const PerchStudy *study);

// difficulty.c: a row of bars for each series, which links to its section.
void perch_page_difficulty(const PerchStudy *study, PerchWriter *out);

// survival.c: the tables and curves of a study that is judged by its scores.
void perch_page_survival(const PerchStudy *study, PerchWriter *out);

// section.c: one series' figures, map and worst places.
void perch_page_section(const PerchStudy *study, const PerchSeries *series, PerchWriter *out);

// layers.c: the map and what lies on it, once, as SVG that each view refers to.
void perch_page_layers(const PerchSection *section, PerchWriter *out);
bool perch_section_shows_reach(const PerchSection *section);

// views.c

// The whole level in strips, with a legend.
void perch_page_strips(const PerchSection *section, PerchWriter *out);
void perch_page_close_up(const PerchSection *section, int mark, PerchWriter *out);
// A mark's number in its shape.
void perch_page_pin(const PerchSection *section, int mark, PerchWriter *out);
