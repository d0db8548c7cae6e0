#include "content/template.h"

#include "base/sort.h"
#include "content/languages.h"

#include <string.h>

static void add(PerchTemplate *template, PerchTranslation item, const char *place) {
    item = (PerchTranslation){item.id, item.plural, item.sense, .places = place,
                              .line = (int)template->items.size};
    if (item.id && item.id[0]) {
        perch_bytes_append(&template->items, &item, sizeof item);
    }
}

static void add_text(PerchTemplate *template, const char *text, const char *place) {
    add(template, (PerchTranslation){text}, place);
}

void perch_template_note(void *user, const char *text, PerchPlace place) {
    PerchTemplate *template = user;
    add_text(template, perch_arena_copy(&template->arena, perch_span_of(text)),
             perch_arena_copy(&template->arena, perch_span_of(perch_path_name(place.file))));
}

static void add_descriptor(PerchTemplate *template, const PerchGame *game) {
    add_text(template, game->title, "game");
    add_text(template, game->credits, "game");
    add_text(template, game->won ? game->won->title : NULL, "game");
    for (int i = 0; i < game->scenes.count; i++) {
        add_text(template, game->scenes.items[i].title, "game");
    }
    for (int i = 0; i < game->presets.count; i++) {
        const PerchPreset *preset = &game->presets.items[i];
        add_text(template, preset->label ? preset->label : preset->name, "game");
    }
    for (int i = 0; i < game->actions.count; i++) {
        const PerchAction *action = &game->actions.items[i];
        add_text(template,
                 action->dev_only ? NULL
                 : action->label  ? action->label
                                  : action->name,
                 "game");
        add_text(template, action->pause_label, "game");
    }
    for (int i = 0; i < game->tunables.count; i++) {
        add_text(template, game->tunables.items[i].help, PERCH_WORKBENCH_PLACE);
    }
}

static void add_text_objects(PerchTemplate *template, const PerchLevel *level) {
    for (int i = 0; i < level->map->layer_count; i++) {
        const PerchLayer *layer = &level->map->layers[i];
        for (int at = 0; at < layer->object_count; at++) {
            const PerchLabel *label = layer->objects[at].label;
            add_text(template, label ? label->text : NULL, perch_path_name(level->path));
        }
    }
}

// What has been translated into one language is what there is to translate into another.
static void add_inherited(PerchTemplate *template, const PerchLanguage *language,
                          const char *place) {
    for (const PerchCatalog *catalog = language->catalogs; catalog; catalog = catalog->next) {
        for (const PerchTranslation *item = catalog->items; item < catalog->items + catalog->count;
             item++) {
            if (!strstr(item->places, ".tm") && strcmp(item->places, PERCH_WORKBENCH_PLACE) != 0) {
                add(template, *item, place);
            }
        }
    }
}

static bool was_met_first(const void *a, const void *b) {
    const PerchTranslation *first = a;
    const PerchTranslation *second = b;
    return first->line != second->line ? first->line < second->line
                                       : strcmp(first->places, second->places) < 0;
}

// Each word once, with all its places.
static void write_items(PerchTemplate *template, PerchWriter *out) {
    PerchTranslation *items = (PerchTranslation *)(void *)template->items.data;
    size_t count = template->items.size / sizeof *items;
    perch_translations_sort(items, count);
    for (size_t i = 1; i < count; i++) {
        if (perch_translation_compare(&items[i - 1], items[i].sense, items[i].id) == 0) {
            items[i].line = items[i - 1].line;
        }
    }
    perch_sort(items, count, sizeof *items, was_met_first);
    for (size_t i = 0; i < count; i++) {
        perch_write(out, !i || items[i - 1].line != items[i].line ? "\n#: " : "#: ");
        perch_write_harmless(out, items[i].places);
        perch_write(out, "\n");
        if (i + 1 == count || items[i + 1].line != items[i].line) {
            perch_translation_write(out, &items[i]);
        }
    }
}

void perch_template_write(PerchTemplate *template, const PerchContent *content,
                          const PerchLevels *levels, PerchWriter *out) {
    PerchLanguage inherited = {0};
    PerchContent base = {.assets = content->is_project ? content->assets : NULL};
    PerchListing files = perch_languages_files(&base, &inherited.arena);
    for (int i = 0; i < levels->count; i++) {
        add_text_objects(template, perch_levels_at(levels, i));
    }
    add_descriptor(template, content->game);
    perch_language_add_built_in(&inherited, perch_words_of_page);
    perch_language_add_built_in(&inherited, perch_words_of_play);
    for (int i = 0; i < files.count; i++) {
        perch_languages_add_file(&inherited, files.names[i], &(PerchError){0});
    }
    add_inherited(template, &inherited, "perch");
    perch_write(out, "# The words of a game.\nmsgid \"\"\nmsgstr \"Content-Type: text/plain; "
                     "charset=UTF-8\\n\"\n");
    write_items(template, out);
    perch_languages_free(&inherited);
}

void perch_template_free(PerchTemplate *template) {
    perch_bytes_free(&template->items);
    perch_arena_free(&template->arena);
}
