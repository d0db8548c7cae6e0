// One .po file: a language's words for those of the source.
#pragma once

#include "base/arena.h"
#include "base/error.h"
#include "base/writer.h"

enum { PERCH_LARGEST_CATALOG = 16 << 20, PERCH_MOST_FORMS = 6 };

// As in "zh_CN", "pt" or "zh_Hant".
typedef struct PerchLanguageCode {
    char text[16];
} PerchLanguageCode;

typedef struct PerchTranslation {
    const char *id, *plural, *sense;     // The last two may be NULL.
    const char *forms[PERCH_MOST_FORMS]; // NULL where it has none, or one that is marked fuzzy.
    const char *places;                  // Its "#:" lines, with blanks between.
    int line;
} PerchTranslation;

typedef struct PerchCatalog {
    PerchLanguageCode code;
    const char *rule;        // The "plural=" of its header; or NULL for that of English.
    PerchTranslation *items; // In the order of their ids.
    int count;
    struct PerchCatalog *next;
} PerchCatalog;

// From "zh-cn" or "zh_CN.UTF-8". It is empty for what is no such code.
PerchLanguageCode perch_language_code_of(PerchSpan text);

// `text` is UTF-8. NULL on failure.
PerchCatalog *perch_catalog_read(PerchArena *arena, PerchSpan text, const char *file,
                                 PerchError *error);
// Or NULL.
const PerchTranslation *perch_catalog_find(const PerchCatalog *catalog, const char *sense,
                                           const char *id);
// As strcmp does: by id, and then by sense.
int perch_translation_compare(const PerchTranslation *item, const char *sense, const char *id);
// In that order, and those that are alike by their lines.
void perch_translations_sort(PerchTranslation *items, size_t count);
// Writes one as it is read, without its comments.
void perch_translation_write(PerchWriter *out, const PerchTranslation *item);

// plural.c: the number of the form that a rule gives for a count; -1 if it is no rule.
int perch_plural_form(const char *rule, int count);
