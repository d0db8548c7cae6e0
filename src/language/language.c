#include "language/language.h"

#include "base/utf8.h"

#include <string.h>

bool perch_language_add(PerchLanguage *language, PerchSpan text, const char *file,
                        PerchError *error) {
    PerchCatalog *catalog = perch_catalog_read(&language->arena, text, file, error);
    if (catalog) {
        catalog->next = language->catalogs;
        language->catalogs = catalog;
    }
    return catalog;
}

void perch_language_add_built_in(PerchLanguage *language, const PerchBuiltIn *table) {
    for (; table->code; table++) {
        perch_language_add(language, perch_span_of(table->text), table->code, &(PerchError){0});
    }
}

PerchLanguageList perch_language_list(const PerchLanguage *language) {
    PerchLanguageList list = {{{"en"}}, 1};
    for (const PerchCatalog *each = language ? language->catalogs : NULL; each; each = each->next) {
        int at = 1;
        while (at < list.count && strcmp(list.items[at].text, each->code.text) < 0) {
            at++;
        }
        if (list.count < PERCH_MOST_LANGUAGES && strcmp(each->code.text, "en") != 0 &&
            strcmp(each->code.text, list.items[at].text) != 0) {
            memmove(&list.items[at + 1], &list.items[at],
                    (size_t)(list.count++ - at) * sizeof list.items[0]);
            list.items[at] = each->code;
        }
    }
    return list;
}

PerchRegion perch_language_region(const char *code) {
    PerchSpan whole = perch_span_of(code);
    PerchSpan first = perch_span_take_until(&whole, "_");
    if (!perch_span_is(first, "zh") || strstr(code, "Hans")) {
        return perch_span_is(first, "ja")   ? PERCH_JAPAN
               : perch_span_is(first, "ko") ? PERCH_KOREA
                                            : PERCH_MAINLAND;
    }
    return strstr(code, "HK") || strstr(code, "MO")     ? PERCH_HONG_KONG
           : strstr(code, "TW") || strstr(code, "Hant") ? PERCH_TAIWAN
                                                        : PERCH_MAINLAND;
}

static bool is_traditional(const char *code) {
    return perch_language_region(code) != PERCH_MAINLAND;
}

enum { SAME = 5 };

// From 0 for another language altogether, to SAME.
static int likeness(const char *code, const char *wish) {
    size_t length = strcspn(code, "_");
    if (length != strcspn(wish, "_") || strncmp(code, wish, length) != 0) {
        return 0;
    }
    return strcmp(code, wish) == 0
               ? SAME
               : 1 + 2 * (is_traditional(code) == is_traditional(wish)) + !code[length];
}

int perch_language_match(const PerchLanguageList *list, const char *wishes) {
    for (PerchSpan rest = perch_span_of(wishes); rest.length;) {
        PerchLanguageCode wish = perch_language_code_of(perch_span_take_until(&rest, ",:"));
        int best = 0;
        for (int i = 1; i < list->count; i++) {
            best = likeness(list->items[i].text, wish.text) >
                           likeness(list->items[best].text, wish.text)
                       ? i
                       : best;
        }
        if (likeness(list->items[best].text, wish.text)) {
            return best;
        }
        (void)(perch_span_skip(&rest, ",") || perch_span_skip(&rest, ":"));
    }
    return -1;
}

const char *perch_language_code(const PerchLanguage *language) {
    return language && language->code.text[0] ? language->code.text : "en";
}

bool perch_may_be_english(const char *text) {
    enum { FIRST_GREEK = 0x370, FIRST_SIGN = 0x2000, FIRST_CHINESE = 0x2e80 };
    for (PerchSpan rest = perch_span_of(text); rest.length;) {
        uint32_t code = perch_utf8_take(&rest);
        if ((code >= FIRST_GREEK && code < FIRST_SIGN) || code >= FIRST_CHINESE) {
            return false;
        }
    }
    return true;
}

// Among the catalogs of at least this likeness. `count` is NULL where nothing is counted. The
// result is NULL if there is no translation.
static const char *find_in(const PerchLanguage *language, const char *code, int least,
                           const char *sense, const char *id, const int *count) {
    for (const PerchCatalog *each = language && id && id[0] ? language->catalogs : NULL; each;
         each = each->next) {
        const PerchTranslation *item =
            likeness(each->code.text, code) >= least ? perch_catalog_find(each, sense, id) : NULL;
        int form = item && item->plural && count ? perch_plural_form(each->rule, *count) : 0;
        const char *text = !item ? NULL : item->forms[form] ? item->forms[form] : item->forms[0];
        if (text) {
            return text;
        }
    }
    return NULL;
}

// Another region's word is better than an English one.
static const char *find(const PerchLanguage *language, const char *sense, const char *id,
                        const int *count) {
    const char *code = perch_language_code(language);
    const char *text = find_in(language, code, SAME, sense, id, count);
    return text || !id || !perch_may_be_english(id) ? text
                                                    : find_in(language, code, 1, sense, id, count);
}

const char *perch_language_name(const PerchLanguage *language, const char *code) {
    const char *name = find_in(language, code, SAME, NULL, PERCH_WORDS("English"), NULL);
    return name ? name : strcmp(code, "en") == 0 ? "English" : code;
}

const char *perch_say_as(const PerchLanguage *language, const char *sense, const char *text) {
    const char *found = find(language, sense, text, NULL);
    return found ? found : text;
}

const char *perch_say(const PerchLanguage *language, const char *text) {
    return perch_say_as(language, NULL, text);
}

PerchPhrase perch_say_list(const PerchLanguage *language, int count, const char *one,
                           const char *many, va_list values) {
    const char *found = find(language, NULL, one, many ? &count : NULL);
    return perch_phrase_fill(many ? many : one,
                             found                ? found
                             : many && count != 1 ? many
                                                  : one,
                             values);
}

PerchPhrase perch_say_format(const PerchLanguage *language, const char *format, ...) {
    va_list values;
    va_start(values, format);
    PerchPhrase phrase = perch_say_list(language, 1, format, NULL, values);
    va_end(values);
    return phrase;
}

PerchPhrase perch_say_count(const PerchLanguage *language, int count, const char *one,
                            const char *many, ...) {
    va_list values;
    va_start(values, many);
    PerchPhrase phrase = perch_say_list(language, count, one, many, values);
    va_end(values);
    return phrase;
}

void perch_write_said(PerchWriter *out, const char *format, ...) {
    va_list values;
    va_start(values, format);
    perch_write_harmless(out, perch_say_list(out->language, 1, format, NULL, values).text);
    va_end(values);
}
