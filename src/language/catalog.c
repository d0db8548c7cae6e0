// Reading and writing .po files.
#include "language/language.h"

#include "base/bytes.h"
#include "base/path.h"
#include "base/sort.h"
#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

static const char ESCAPES[] = "ntrabfv\"\\'?", ESCAPED[] = "\n\t\r\a\b\f\v\"\\'?";

PerchLanguageCode perch_language_code_of(PerchSpan text) {
    PerchLanguageCode code = {{0}};
    text = perch_span_trim(text);
    text = perch_span_take_until(&text, ".@");
    size_t used = 0;
    for (int part = 0; text.length; part++) {
        PerchSpan word = perch_span_take_until(&text, "_-");
        if (word.length < 2 || word.length > (part ? 4u : 3u) ||
            used + word.length + 2 > sizeof code.text) {
            return (PerchLanguageCode){{0}};
        }
        for (size_t i = 0; i < word.length; i++) {
            int letter = perch_lower(word.start[i]);
            bool is_letter = letter >= 'a' && letter <= 'z';
            if (!is_letter && !(part && perch_is_digit(word.start[i]))) {
                return (PerchLanguageCode){{0}};
            }
            bool is_capital = is_letter && part && (word.length < 4 || !i);
            code.text[used++] = (char)(is_capital ? letter - 'a' + 'A' : letter);
        }
        if ((perch_span_skip(&text, "_") || perch_span_skip(&text, "-")) && text.length) {
            code.text[used++] = '_';
        }
    }
    return code;
}

typedef struct Reader {
    PerchArena *arena;
    PerchSpan rest, line; // The second is the next that is not blank, trimmed.
    PerchPlace place;
    PerchBytes scratch;
    PerchError *error;
} Reader;

static void next_line(Reader *reader) {
    for (reader->line.length = 0; reader->rest.length && !reader->line.length;
         reader->place.line++) {
        reader->line = perch_span_trim(perch_span_take_until(&reader->rest, "\r\n"));
        perch_span_skip(&reader->rest, "\r");
        perch_span_skip(&reader->rest, "\n");
    }
}

// One string in quotes, which ends its line.
static bool read_quoted(Reader *reader) {
    PerchSpan rest = reader->line;
    if (perch_utf8_valid_length(rest) < rest.length) {
        return PERCH_FAIL(reader->error, reader->place, "this is not UTF-8; save the file as that");
    }
    bool is_open = perch_span_skip(&rest, "\"");
    while (is_open && rest.length && rest.start[0] != '"') {
        PerchSpan plain = perch_span_take_until(&rest, "\\\"");
        perch_bytes_append(&reader->scratch, plain.start, plain.length);
        if (perch_span_skip(&rest, "\\")) {
            const char *escape =
                rest.length && rest.start[0] ? strchr(ESCAPES, rest.start[0]) : NULL;
            if (!escape) {
                return PERCH_FAIL(reader->error, reader->place,
                                  "a backslash must be written as \\\\");
            }
            perch_bytes_append(&reader->scratch, ESCAPED + (escape - ESCAPES), 1);
            rest = (PerchSpan){rest.start + 1, rest.length - 1};
        }
    }
    if (!is_open || !perch_span_skip(&rest, "\"")) {
        return PERCH_FAIL(reader->error, reader->place,
                          "the text must stand between two straight quotes, \"like this\"");
    }
    rest = perch_span_trim(rest);
    return !rest.length || rest.start[0] == '#' ||
           PERCH_FAIL(reader->error, reader->place,
                      "a quote inside the text must be written as \\\"");
}

// If the line has this keyword, sets `*text` to its strings, which may go on over more lines.
static bool read_field(Reader *reader, const char *keyword, const char **text) {
    PerchSpan rest = reader->line;
    if (!perch_span_skip(&rest, keyword) || (rest.length && strchr("_[", rest.start[0]))) {
        return true;
    }
    reader->line = perch_span_trim(rest);
    reader->scratch.size = 0;
    do {
        if (!read_quoted(reader)) {
            return false;
        }
        next_line(reader);
    } while (reader->line.length && reader->line.start[0] == '"');
    *text = perch_arena_copy(reader->arena, perch_bytes_span(reader->scratch));
    return true;
}

typedef struct Flags {
    bool is_fuzzy, is_format;
} Flags;

static Flags read_comments(Reader *reader, PerchTranslation *item) {
    Flags flags = {0};
    reader->scratch.size = 0;
    for (; reader->line.length && reader->line.start[0] == '#'; next_line(reader)) {
        PerchSpan rest = reader->line;
        if (perch_span_skip(&rest, "#~")) { // What came before was about an entry that has gone.
            flags = (Flags){0};
        } else if (perch_span_skip(&rest, "#:")) {
            perch_bytes_append(&reader->scratch, rest.start, rest.length);
        } else if (perch_span_skip(&rest, "#,")) {
            while (rest.length) {
                PerchSpan flag = perch_span_take_item(&rest);
                flags.is_fuzzy |= perch_span_is(flag, "fuzzy");
                flags.is_format |= perch_span_is(flag, "c-format");
            }
        }
    }
    item->places =
        perch_arena_copy(reader->arena, perch_span_trim(perch_bytes_span(reader->scratch)));
    return flags;
}

static bool read_entry(Reader *reader, Flags flags, PerchTranslation *item) {
    item->line = reader->place.line;
    bool ok = read_field(reader, "msgctxt", &item->sense) &&
              read_field(reader, "msgid", &item->id) &&
              read_field(reader, "msgid_plural", &item->plural);
    for (int i = 0; ok && item->id && i < (item->plural ? PERCH_MOST_FORMS : 1); i++) {
        char numbered[] = "msgstr[0]";
        numbered[7] = (char)('0' + i);
        ok = read_field(reader, item->plural ? numbered : "msgstr", &item->forms[i]);
    }
    if (!ok || !item->id || !item->forms[0]) {
        return ok && PERCH_FAIL(reader->error, reader->place, "%s should come here",
                                !item->id      ? "a msgid"
                                : item->plural ? "msgstr[0]"
                                               : "a msgstr");
    }
    for (const char **form = item->forms; form < item->forms + PERCH_MOST_FORMS; form++) {
        *form = *form && **form && !(flags.is_fuzzy && item->id[0]) ? *form : NULL;
        if (*form && flags.is_format &&
            !perch_phrase_fits(item->plural ? item->plural : item->id, *form)) {
            return PERCH_FAIL(reader->error, ((PerchPlace){reader->place.file, item->line}),
                              "the translation of \"%.80s\" has a %% that is not as in the source; "
                              "to change their order, number them, as in %%2$s",
                              item->id);
        }
    }
    return true;
}

int perch_translation_compare(const PerchTranslation *item, const char *sense, const char *id) {
    int order = strcmp(item->id, id);
    return order ? order : strcmp(item->sense ? item->sense : "", sense ? sense : "");
}

static bool comes_first(const void *a, const void *b) {
    const PerchTranslation *second = b;
    int order = perch_translation_compare(a, second->sense, second->id);
    return order ? order < 0 : ((const PerchTranslation *)a)->line < second->line;
}

void perch_translations_sort(PerchTranslation *items, size_t count) {
    perch_sort(items, count, sizeof *items, comes_first);
}

const PerchTranslation *perch_catalog_find(const PerchCatalog *catalog, const char *sense,
                                           const char *id) {
    for (int low = 0, high = catalog->count; low < high;) {
        int middle = (low + high) / 2;
        int order = perch_translation_compare(&catalog->items[middle], sense, id);
        if (!order) {
            return &catalog->items[middle];
        }
        low = order < 0 ? middle + 1 : low;
        high = order < 0 ? high : middle;
    }
    return NULL;
}

// A template has "plural=EXPRESSION", which whoever copies it may leave.
static bool read_rule(Reader *reader, PerchCatalog *catalog) {
    const PerchTranslation *header = perch_catalog_find(catalog, NULL, "");
    const char *start = header && header->forms[0] ? strstr(header->forms[0], "plural=") : NULL;
    PerchSpan rest = perch_span_of(start);
    if (!perch_span_skip(&rest, "plural=") || perch_span_skip(&rest, "EXPRESSION")) {
        return true;
    }
    catalog->rule = perch_arena_copy(reader->arena, perch_span_take_until(&rest, ";\n"));
    return perch_plural_form(catalog->rule, 1) >= 0 ||
           PERCH_FAIL(reader->error, ((PerchPlace){reader->place.file, header->line}),
                      "Plural-Forms has \"%.80s\", which is no rule such as n != 1", catalog->rule);
}

static bool check_twins(Reader *reader, const PerchCatalog *catalog) {
    for (int i = 1; i < catalog->count; i++) {
        const PerchTranslation *item = &catalog->items[i];
        if (!perch_translation_compare(item - 1, item->sense, item->id)) {
            return PERCH_FAIL(reader->error, ((PerchPlace){reader->place.file, item->line}),
                              "\"%.80s\" is already on line %d", item->id, item[-1].line);
        }
    }
    return true;
}

PerchCatalog *perch_catalog_read(PerchArena *arena, PerchSpan text, const char *file,
                                 PerchError *error) {
    Reader reader = {arena, text, .place = perch_place_of(file), .error = error};
    PerchCatalog *catalog = perch_arena_take(arena, 1, sizeof *catalog);
    PerchBytes items = {0};
    catalog->code = perch_language_code_of(perch_path_stem(file));
    bool ok =
        (catalog->code.text[0] ||
         PERCH_FAIL(error, reader.place, "name it for its language, as in fr.po or zh_CN.po")) &&
        (text.length <= PERCH_LARGEST_CATALOG ||
         PERCH_FAIL(error, reader.place, "a translation can have up to 16 MiB"));
    perch_span_skip(&reader.rest, "\xef\xbb\xbf");
    for (next_line(&reader); ok;) {
        PerchTranslation item = {0};
        Flags flags = read_comments(&reader, &item);
        if (!reader.line.length) {
            break;
        }
        ok = read_entry(&reader, flags, &item);
        perch_bytes_append(&items, &item, sizeof item);
    }
    perch_bytes_free(&reader.scratch);
    perch_arena_adopt(arena, items.data, free);
    catalog->items = (PerchTranslation *)(void *)items.data;
    catalog->count = ok ? (int)(items.size / sizeof *catalog->items) : 0;
    perch_translations_sort(catalog->items, (size_t)catalog->count);
    return ok && check_twins(&reader, catalog) && read_rule(&reader, catalog) ? catalog : NULL;
}

static void write_field(PerchWriter *out, const char *keyword, const char *text) {
    perch_write_format(out, "%s \"", keyword);
    for (; text && *text; text++) {
        const char *escaped = strchr("'?", *text) ? NULL : strchr(ESCAPED, *text);
        perch_write(out, escaped ? "\\" : "");
        perch_write_span(out, (PerchSpan){escaped ? ESCAPES + (escaped - ESCAPED) : text, 1});
    }
    perch_write(out, "\"\n");
}

void perch_translation_write(PerchWriter *out, const PerchTranslation *item) {
    int count = PERCH_MOST_FORMS;
    while (count > 1 && !item->forms[count - 1]) {
        count--;
    }
    if (item->sense) {
        write_field(out, "msgctxt", item->sense);
    }
    write_field(out, "msgid", item->id);
    if (item->plural) {
        write_field(out, "msgid_plural", item->plural);
    }
    for (int i = 0; i < count; i++) {
        write_field(out, item->plural ? perch_path_format("msgstr[%d]", i).text : "msgstr",
                    item->forms[i]);
    }
}
