// The calls of perch/language.h.
#include "run/run.h"

#include <assert.h>

static const PerchLanguage *language_of(const PerchContext *context) {
    assert((context->phase & (PERCH_PHASE_DRAW | PERCH_PHASE_MENU)) &&
           "only draw and menus can see the language");
    return context->setup.language;
}

const char *perch_translate(const PerchContext *context, const char *text) {
    return perch_say(language_of(context), text);
}

const char *perch_translate_image(const PerchContext *context, int asset, const char *words) {
    const char *text = perch_translate(context, words);
    return perch_image(context, asset) && !context->frame.art[asset].is_from_skin && text != words
               ? text
               : NULL;
}

PerchPhrase perch_phrase(const PerchContext *context, const char *format, ...) {
    va_list values;
    va_start(values, format);
    PerchPhrase phrase = perch_say_list(language_of(context), 1, format, NULL, values);
    va_end(values);
    return phrase;
}

PerchPhrase perch_phrase_count(const PerchContext *context, int count, const char *one,
                               const char *many, ...) {
    va_list values;
    va_start(values, many);
    PerchPhrase phrase = perch_say_list(language_of(context), count, one, many, values);
    va_end(values);
    return phrase;
}

const char *perch_language(const PerchContext *context) {
    return perch_language_code(language_of(context));
}
