// Translations. A game's words are written in one language, and languages/CODE.po among its assets
// holds them in another. The engine translates by itself what it is handed: the labels of menus and
// buttons, titles and credits. docs/languages.md has the rest.
#ifndef PERCH_LANGUAGE_H
#define PERCH_LANGUAGE_H

#include <perch/error.h>
#include <perch/input.h>

// Marks words in a table for `perch words` to find. They are translated where they are drawn.
#define PERCH_WORDS(text) text

// It is cut short between two characters if there is no room for all.
typedef struct PerchPhrase {
    char text[512];
} PerchPhrase;

// In `draw` and menus, and nowhere else, so that the language cannot change a run.

// A text in the player's language; or `text` itself, the same pointer, if it has no translation.
const char *perch_translate(const PerchContext *context, const char *text);
// For a picture of some words, such as a logo: their translation, to draw in its place. NULL if
// there is none, or if a skin or a project has replaced the picture. Only in `draw`.
const char *perch_translate_image(const PerchContext *context, int asset, const char *words);
// Translates a format, and fills it in as printf does. A translation may reorder it, with "%2$s".
PerchPhrase perch_phrase(const PerchContext *context, const char *format, ...) PERCH_PRINTF(2, 3);
// The same in the form that suits a count, which is not itself filled in.
PerchPhrase perch_phrase_count(const PerchContext *context, int count, const char *one,
                               const char *many, ...) PERCH_PRINTF(4, 5);
// The code of the player's language, such as "zh_CN". It is "en" where nothing is translated.
const char *perch_language(const PerchContext *context);

#endif
