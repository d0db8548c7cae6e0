// The words of a game that are in no call of its code, as a .pot file: those of its descriptor and
// its maps, and those that it inherits. `perch words` adds the rest, with xgettext.
#pragma once

#include "content/content.h"
#include "language/catalog.h"
#include "run/level.h"

// The place of a word that only the workbench shows.
#define PERCH_WORKBENCH_PLACE "workbench"

// It starts as all zeros.
typedef struct PerchTemplate {
    PerchArena arena;
    PerchBytes items; // Of PerchTranslation, in the order in which they were met.
} PerchTemplate;

// For a PerchLevels' `note_text`.
void perch_template_note(void *template, const char *text, PerchPlace place);
// Adds the rest, with the text objects of the levels that have been loaded, and writes all.
void perch_template_write(PerchTemplate *template, const PerchContent *content,
                          const PerchLevels *levels, PerchWriter *out);
void perch_template_free(PerchTemplate *template);
