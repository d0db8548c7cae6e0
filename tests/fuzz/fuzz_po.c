// A translation, which is read, and then asked for phrases of each kind.
#include "base/utf8.h"
#include "fuzz/harness.h"
#include "language/language.h"

#include <string.h>

void fuzz_start(void) {
}

static void hear(PerchPhrase phrase) {
    REQUIRE(memchr(phrase.text, 0, sizeof phrase.text));
    REQUIRE(perch_utf8_valid_length(perch_span_of(phrase.text)) == strlen(phrase.text));
}

// What is written of a catalog, as an export does, reads as the same.
static void write_and_read(PerchLanguage *language) {
    PerchBytes text = {0};
    PerchWriter out;
    const PerchCatalog *catalog = language->catalogs;
    perch_writer_start(&out, perch_sink_bytes, &text);
    for (int i = 0; i < catalog->count; i++) {
        perch_translation_write(&out, &catalog->items[i]);
    }
    REQUIRE(perch_writer_flush(&out));
    const PerchCatalog *again =
        perch_catalog_read(&language->arena, perch_bytes_span(text), "ru.po", &(PerchError){0});
    REQUIRE(again && again->count == catalog->count);
    perch_bytes_free(&text);
}

void fuzz_one(PerchSpan input) {
    static const int COUNTS[] = {0, 1, 2, 5, 11, -1, INT32_MAX, INT32_MIN};
    PerchLanguage language = {.code = {"ru"}};
    PerchBytes text;
    PerchError error = {0};
    if (fuzz_decode(input, &text)) {
        if (perch_language_add(&language, perch_bytes_span(text), "ru.po", &error)) {
            hear(perch_say_format(&language, "%s got %d in %.1f s", "Mei", 3, 2.5));
            for (size_t i = 0; i < sizeof COUNTS / sizeof COUNTS[0]; i++) {
                hear(perch_say_count(&language, COUNTS[i], "%d life", "%d lives", COUNTS[i]));
            }
            REQUIRE(perch_say(&language, "Play")[0] && perch_language_name(&language, "ru")[0]);
            write_and_read(&language);
        } else {
            fuzz_hear(&error);
        }
    }
    perch_arena_free(&language.arena);
    perch_bytes_free(&text);
}
