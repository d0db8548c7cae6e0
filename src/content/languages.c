#include "content/languages.h"

#include "codecs/codecs.h"
#include "content/home.h"
#include "platform/files.h"
#include "platform/system.h"
#include "platform/text.h"

#include <stdio.h>
#include <string.h>

PerchPath perch_fallback_find(const char *program_folder) {
    PerchPath brought =
        perch_home_follow(perch_path_join(program_folder, "../share/perch-font").text);
    const PerchPath tried[] = {
        perch_path_join(program_folder, PERCH_EXPORTED_FALLBACK),
        perch_path_join(brought.text, "fallback.pcf"),
        perch_path_of("/usr/share/fonts/X11/misc/wenquanyi_9pt.pcf"), // For a build without CMake.
    };
    for (size_t i = 0; i < sizeof tried / sizeof tried[0]; i++) {
        if (perch_path_kind(tried[i].text) == PERCH_PATH_FILE) {
            return tried[i];
        }
    }
    return (PerchPath){{0}};
}

PerchFont *perch_fallback_load(const char *program_folder) {
    PerchPath path = perch_fallback_find(program_folder);
    return path.text[0]
               ? perch_font_load(&perch_disk, path.text, PERCH_FALLBACK_SIZE, &(PerchError){0})
               : NULL;
}

PerchListing perch_languages_files(const PerchContent *content, PerchArena *arena) {
    const char *roots[] = {content->assets, content->skin};
    PerchBytes paths = {0};
    for (int i = 0; i < 2; i++) {
        PerchPath folder = perch_path_join(roots[i] ? roots[i] : "", PERCH_LANGUAGES_FOLDER);
        PerchListing files = perch_folder_list(arena, folder.text);
        for (int at = 0; at < files.count; at++) {
            if (perch_span_is(perch_span_of(perch_path_extension(files.names[at])), ".po")) {
                const char *path = perch_arena_copy(
                    arena, perch_span_of(perch_path_join(folder.text, files.names[at]).text));
                perch_bytes_append(&paths, &path, sizeof path);
            }
        }
    }
    perch_arena_adopt(arena, paths.data, free);
    return (PerchListing){(const char **)(void *)paths.data, (int)(paths.size / sizeof(char *))};
}

bool perch_languages_add_file(PerchLanguage *language, const char *path, PerchError *error) {
    PerchBytes text;
    bool done = perch_file_read_text(path, &text, error) &&
                perch_language_add(language, perch_bytes_span(text), path, error);
    perch_bytes_free(&text);
    return done;
}

void perch_languages_load(PerchLanguage *language, const PerchContent *content,
                          PerchWarner faults) {
    PerchListing files = perch_languages_files(content, &language->arena);
    if (!PERCH_IN_PAGE) {
        perch_language_add_built_in(language, perch_words_of_tools);
    }
    perch_language_add_built_in(language, perch_words_of_play);
    for (int i = 0; i < files.count; i++) {
        PerchError error;
        if (!perch_languages_add_file(language, files.names[i], &error)) {
            perch_warner_say(faults, (PerchPlace){error.file, error.line}, "%s", error.cause);
        }
    }
}

void perch_languages_free(PerchLanguage *language) {
    perch_font_free(language->fallback);
    perch_arena_free(&language->arena);
}

PerchLanguageList perch_languages_legible(const PerchLanguage *language) {
    PerchLanguageList all = perch_language_list(language);
    PerchLanguageList legible = {0};
    for (int i = 0; i < all.count; i++) {
        // Without the fallback, a game's own font may still have them, but menus would not.
        if (language->fallback ||
            !perch_font_first_lack(NULL, NULL, perch_language_name(language, all.items[i].text))
                 .length) {
            legible.items[legible.count++] = all.items[i];
        }
    }
    return legible;
}

void perch_languages_choose(PerchLanguage *language, const char *chosen) {
    PerchLanguageList list = perch_languages_legible(language);
    int index = perch_language_match(
        &list, perch_path_format("%s,%s", chosen, perch_system_languages().text).text);
    language->code = list.items[index < 0 ? 0 : index];
}

bool perch_languages_demand(PerchLanguage *language, const char *code, PerchError *error) {
    PerchLanguageList list = perch_language_list(language);
    int index = perch_language_match(&list, code);
    char codes[256] = "";
    for (int i = 0; i < list.count; i++) {
        snprintf(codes + strlen(codes), sizeof codes - strlen(codes), "%s%s", i ? ", " : "",
                 list.items[i].text);
    }
    language->code = list.items[index < 0 ? 0 : index];
    return index >= 0 ||
           PERCH_FAIL(error, perch_place_of("--language"),
                      "there is no translation for \"%s\"; the languages are %s", code, codes);
}
