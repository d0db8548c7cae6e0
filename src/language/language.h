// language/ puts words into the player's language, from gettext's .po files.
//   catalog.c    reading one
//   plural.c     its rule for which form goes with a count
//   phrase.c     filling in a format that has been translated
//   language.c   choosing a language, and looking words up
//   po/          the engine's own, which are built in
#pragma once

#include "language/catalog.h"

#include <perch/language.h>

enum { PERCH_MOST_LANGUAGES = 64 };

// It starts as all zeros, which is English. NULL is too, wherever one is only read.
typedef struct PerchLanguage {
    PerchLanguageCode code;     // The one in use. To change it takes no memory.
    PerchCatalog *catalogs;     // Of every language. A later one comes first.
    struct PerchFont *fallback; // For the characters that a font lacks; or NULL.
    PerchArena arena;
} PerchLanguage;

// The text of a .po file that is built in. A table of them ends with one that has no code.
typedef struct PerchBuiltIn {
    const char *code, *text;
} PerchBuiltIn;

// What players see in a game, what they see round it in a page, and what its makers see.
extern const PerchBuiltIn perch_words_of_play[], perch_words_of_page[], perch_words_of_tools[];

// Reads a file that is named for its language, as zh_CN.po is. It overrules those before it.
bool perch_language_add(PerchLanguage *language, PerchSpan text, const char *file,
                        PerchError *error);
void perch_language_add_built_in(PerchLanguage *language, const PerchBuiltIn *table);

typedef struct PerchLanguageList {
    PerchLanguageCode items[PERCH_MOST_LANGUAGES];
    int count;
} PerchLanguageList;

// English, and then the others in the order of their codes.
PerchLanguageList perch_language_list(const PerchLanguage *language);
// The index of the one that best suits wishes such as "zh-Hans-CN,en" or "de_AT.UTF-8:fr"; or -1.
int perch_language_match(const PerchLanguageList *list, const char *wishes);
// What a language calls itself: its translation of "English", or else its code.
const char *perch_language_name(const PerchLanguage *language, const char *code);
const char *perch_language_code(const PerchLanguage *language);

// Whose forms of the Chinese characters a font is to draw, where it has several.
typedef enum PerchRegion {
    PERCH_MAINLAND,
    PERCH_TAIWAN,
    PERCH_HONG_KONG,
    PERCH_JAPAN,
    PERCH_KOREA,
    PERCH_REGION_COUNT
} PerchRegion;
PerchRegion perch_language_region(const char *code);

// Whether it has only Latin letters and signs.
bool perch_may_be_english(const char *text);

// These three are those of perch/language.h.
const char *perch_say(const PerchLanguage *language, const char *text);
PerchPhrase perch_say_format(const PerchLanguage *language, const char *format, ...)
    PERCH_PRINTF(2, 3);
PerchPhrase perch_say_count(const PerchLanguage *language, int count, const char *one,
                            const char *many, ...) PERCH_PRINTF(4, 5);
// The last two in one. `many` is NULL where nothing is counted.
PerchPhrase perch_say_list(const PerchLanguage *language, int count, const char *one,
                           const char *many, va_list values);
// Writes a phrase in the writer's language, with nothing in it that a terminal would obey.
void perch_write_said(PerchWriter *out, const char *format, ...) PERCH_PRINTF(2, 3);
// For a word with several meanings, of which `sense` is the msgctxt.
const char *perch_say_as(const PerchLanguage *language, const char *sense, const char *text);

// phrase.c: `values` are those of `source`, whatever `translated` asks for.
PerchPhrase perch_phrase_fill(const char *source, const char *translated, va_list values);
// Whether each conversion of a translation stands for one of its own type in the source.
bool perch_phrase_fits(const char *source, const char *translated);
