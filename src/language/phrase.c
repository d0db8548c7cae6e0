// A translation never reaches printf. Each value is printed by the source's own conversion, and the
// translation only says where it goes.
#include "language/language.h"

#include "base/utf8.h"

#include <stdio.h>
#include <string.h>

enum { MOST_VALUES = 12 };

typedef struct Conversion {
    int number;    // The 2 of "%2$s", or 0.
    char spec[24]; // Without that.
    char letter;   // '%' for "%%", and 0 where there is none.
} Conversion;

// Takes off the text up to the next conversion, and that too. A % that begins none is text.
static PerchSpan take_conversion(const char **text, Conversion *conversion) {
    PerchSpan before = {*text, strcspn(*text, "%")};
    bool has_mark = (*text)[before.length] == '%';
    const char *at = *text + before.length + has_mark;
    size_t digits = strspn(at, "0123456789");
    *conversion = (Conversion){0};
    if (digits && digits < 3 && at[digits] == '$') {
        conversion->number = digits == 1 ? at[0] - '0' : (at[0] - '0') * 10 + at[1] - '0';
        at += digits + 1;
    }
    size_t length = strspn(at, "-+#'0123456789.*hlz");
    int lower = perch_lower(at[length]);
    if (lower != '%' && lower != ' ' && (lower < 'a' || lower > 'z')) {
        before.length += has_mark;
        *text += before.length;
        return before;
    }
    conversion->letter = at[length++];
    snprintf(conversion->spec, sizeof conversion->spec, "%%%.*s", (int)length, at);
    *text = at + length;
    return before;
}

static int list_conversions(const char *source, Conversion list[MOST_VALUES]) {
    int count = 0;
    while (*source && count < MOST_VALUES) {
        take_conversion(&source, &list[count]);
        count += list[count].letter && list[count].letter != '%';
    }
    return count;
}

bool perch_phrase_fits(const char *source, const char *translated) {
    Conversion wanted[MOST_VALUES];
    Conversion found[MOST_VALUES];
    int count = list_conversions(source, wanted);
    if (count && wanted[0].letter == ' ') { // xgettext takes "50% off" for a format.
        return true;
    }
    for (int i = 0, used = list_conversions(translated, found); i < used; i++) {
        int index = found[i].number ? found[i].number - 1 : i;
        if (index >= count || strcmp(found[i].spec, wanted[index].spec) != 0) {
            return false;
        }
    }
    return true;
}

// Prints the next value, after the widths that a "*" takes from the list.
static void print_value(const Conversion *conversion, va_list *values, PerchPhrase *piece) {
    const char *spec = conversion->spec;
    va_list own;
    va_copy(own, *values);
    vsnprintf(piece->text, sizeof piece->text, spec, own);
    va_end(own);
    for (const char *star = spec; (star = strchr(star, '*')); star++) {
        (void)va_arg(*values, int);
    }
    // NOLINTBEGIN(bugprone-branch-clone): they differ in their types.
    if (strchr("sp", conversion->letter)) {
        (void)va_arg(*values, const char *);
    } else if (strchr("aefgAEFG", conversion->letter)) {
        (void)va_arg(*values, double);
    } else if (strstr(spec, "ll")) {
        (void)va_arg(*values, long long);
    } else if (strchr(spec, 'l')) {
        (void)va_arg(*values, long);
    } else if (strchr(spec, 'z')) {
        (void)va_arg(*values, size_t);
    } else {
        (void)va_arg(*values, int);
    }
    // NOLINTEND(bugprone-branch-clone)
}

static void append(PerchPhrase *phrase, PerchSpan text) {
    size_t used = strlen(phrase->text);
    perch_span_copy(text, phrase->text + used, sizeof phrase->text - used);
}

PerchPhrase perch_phrase_fill(const char *source, const char *translated, va_list values) {
    Conversion list[MOST_VALUES];
    PerchPhrase pieces[MOST_VALUES];
    PerchPhrase phrase = {{0}};
    int count = list_conversions(source, list);
    va_list rest;
    va_copy(rest, values);
    for (int i = 0; i < count; i++) {
        print_value(&list[i], &rest, &pieces[i]);
    }
    va_end(rest);
    for (int next = 0; *translated;) {
        Conversion conversion;
        append(&phrase, take_conversion(&translated, &conversion));
        int index = conversion.number ? conversion.number - 1 : next;
        if (conversion.letter == '%') {
            append(&phrase, perch_span_of("%"));
        } else if (conversion.letter && index < count) {
            append(&phrase, perch_span_of(pieces[index].text));
            next++;
        }
    }
    if (strlen(phrase.text) == sizeof phrase.text - 1) {
        phrase.text[perch_utf8_valid_length(perch_span_of(phrase.text))] = '\0';
    }
    return phrase;
}
