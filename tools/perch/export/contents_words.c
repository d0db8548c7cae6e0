// Packing translations, and the glyphs of the fallback font.
#include "export/contents.h"

#include "bake/bake.h"
#include "content/languages.h"
#include "content/template.h"
#include "platform/files.h"

#include <string.h>

static bool has_map(const Contents *contents, PerchSpan name) {
    for (int i = 0; i < contents->count; i++) {
        const Entry *entry = contents_entry(contents, i);
        if (strcmp(entry->kind, "map") == 0 && perch_span_is(name, perch_path_name(entry->name))) {
            return true;
        }
    }
    return false;
}

// A levels project has the words of Burrow's code, but those of its levels only if it has the
// levels.
static bool is_shown(const Contents *contents, const Entry *words, const PerchTranslation *item) {
    bool is_inherited = strncmp(words->name, "assets/", strlen("assets/")) != 0;
    bool is_shown = !item->places[0];
    for (PerchSpan rest = perch_span_of(item->places); rest.length && !is_shown;) {
        PerchSpan place = perch_span_take_word(&rest);
        bool is_map = strstr(perch_path_of_span(place).text, ".tm");
        is_shown = perch_span_is(place, PERCH_WORKBENCH_PLACE)
                       ? strcmp(contents->target, "web") != 0
                       : !is_inherited || !is_map || has_map(contents, place);
    }
    return is_shown;
}

// A game's file repeats the engine's words, so that they can be changed.
static bool is_built_in(const PerchLanguage *engine, const PerchTranslation *item) {
    return !item->plural &&
           strcmp(perch_say_as(engine, item->sense, item->id), item->forms[0]) == 0 &&
           strcmp(item->id, item->forms[0]) != 0;
}

bool contents_add_words(Contents *contents, const Entry *words, PerchError *error) {
    PerchLanguage read = {0};
    PerchLanguage engine = {0};
    PerchBytes text = {0};
    PerchWriter out;
    bool done = perch_languages_add_file(&read, words->path, error);
    const PerchCatalog *catalog = read.catalogs;
    perch_language_add_built_in(&engine, perch_words_of_play);
    perch_language_add_built_in(&engine, perch_words_of_page);
    perch_writer_start(&out, perch_sink_bytes, &text);
    if (done && catalog->rule) {
        perch_translation_write(
            &out,
            &(PerchTranslation){
                "", .forms = {perch_path_format("Plural-Forms: plural=%s;", catalog->rule).text}});
    }
    for (int i = 0; done && i < catalog->count; i++) {
        const PerchTranslation *item = &catalog->items[i];
        engine.code = catalog->code;
        if (item->id[0] && item->forms[0] && is_shown(contents, words, item) &&
            !is_built_in(&engine, item)) {
            perch_translation_write(&out, item);
        }
    }
    perch_writer_flush(&out);
    parcel_take(&contents->parcel, words->name, words->path, text);
    perch_languages_free(&read);
    perch_languages_free(&engine);
    return done;
}

PerchPath contents_fallback_licence(const Call *call) {
    PerchPath font = perch_fallback_find(tool_programs(call).text);
    PerchPath brought = perch_path_beside(font.text, "licence.txt");
    return !font.text[0] || perch_path_kind(brought.text)
               ? (font.text[0] ? brought : font)
               : perch_path_of("/usr/share/doc/xfonts-wqy/copyright");
}

bool contents_add_fallback(Contents *contents,
                           void (*take_block)(void *user, const char *name, PerchSpan block),
                           void *user, PerchError *error) {
    const Project *project = contents->project;
    PerchPath path = perch_fallback_find(tool_programs(contents->call).text);
    if (!path.text[0]) {
        perch_warner_say(contents->call->warner, PERCH_NOWHERE,
                         "without the fallback font, the game cannot be played in Chinese (sudo "
                         "apt-get install xfonts-wqy)");
        return true;
    }
    PerchBytes texts = {0};
    PerchBytes program = {0};
    project_read_strings(project, &texts);
    for (const PerchBuiltIn *each = perch_words_of_play; each->code; each++) {
        perch_bytes_append(&texts, each->text, strlen(each->text));
    }
    for (const PerchBuiltIn *each = perch_words_of_tools; !take_block && each->code; each++) {
        perch_bytes_append(&texts, each->text, strlen(each->text));
    }
    // A page's program is in the parcel.
    if (!take_block && project->has_code &&
        perch_file_read(project->program.text, BAKE_LARGEST_FILE, &program, error)) {
        perch_bytes_append(&texts, program.data, program.size);
    }
    FontPlan plan = {0,
                     project->ini.title,
                     project->ini.credits,
                     perch_bytes_span(texts),
                     .sizes = {[PERCH_FALLBACK_SIZE] = true},
                     .take_block = take_block,
                     .user = user,
                     .is_fallback = true,
                     .keeps_all = project_takes_text(project)};
    ParcelFile *file =
        parcel_add_file(&contents->parcel, PERCH_EXPORTED_FALLBACK, path.text, error);
    // With every glyph, the font's own file is the smaller.
    bool done = file && ((plan.keeps_all && !take_block) ||
                         bake_font(&contents->parcel, file, &plan, error));
    perch_bytes_free(&texts);
    perch_bytes_free(&program);
    return done;
}
