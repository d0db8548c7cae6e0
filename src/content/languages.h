// A game's translations and the fallback font: finding them, and choosing among them.
#pragma once

#include "content/content.h"
#include "content/folders.h"
#include "language/language.h"

#define PERCH_LANGUAGES_FOLDER "languages"
// In an export, from the program's folder. It is baked, with only the glyphs that the game needs.
#define PERCH_EXPORTED_FALLBACK "assets/fallback.font"

// The fallback font of the program in a folder; empty if there is none. Its licence, where Perch
// has brought it along, is licence.txt beside it.
PerchPath perch_fallback_find(const char *program_folder);
// NULL if there is none, or it is of no use.
struct PerchFont *perch_fallback_load(const char *program_folder);

// The paths of the game's .po files, and then those of the skin or project.
PerchListing perch_languages_files(const PerchContent *content, PerchArena *arena);
// Reads those and the engine's. One with a fault is left out, and `faults` hears why.
void perch_languages_load(PerchLanguage *language, const PerchContent *content, PerchWarner faults);
bool perch_languages_add_file(PerchLanguage *language, const char *path, PerchError *error);
void perch_languages_free(PerchLanguage *language);

// Those whose names the fonts can show.
PerchLanguageList perch_languages_legible(const PerchLanguage *language);
// Goes by the player's own choice, which may be "", and then by the system's.
void perch_languages_choose(PerchLanguage *language, const char *chosen);
// As --language does. False if the game has no such language.
bool perch_languages_demand(PerchLanguage *language, const char *code, PerchError *error);
