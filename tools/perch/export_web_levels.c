// A project of levels is laid over Burrow's assets, and begins with copies of all its tilesets.
// Most use few of either, and a player should not have to fetch the rest.
#include "export_web.h"

#include "run/descriptor.h"

#include <string.h>

// Burrow plays it where a map names no music.
static const char DEFAULT_MUSIC[] = "meadow";

// What follows `folder` in a file's path, or NULL if it does not lie there.
static const char *name_in(const BakedFile *file, const char *folder) {
    return strncmp(file->path, folder, strlen(folder)) == 0 ? file->path + strlen(folder) : NULL;
}

// Marks each of Burrow's maps, or each of its tunes, that a text could stand for.
static void mention(const Bake *bake, const char *text, bool is_music) {
    PerchSpan stem = perch_path_stem(text);
    PerchPath name = perch_path_format("%.*s", (int)stem.length, stem.start);
    for (int i = 0; i < bake->count; i++) {
        BakedFile *file = bake_file_at(bake, i);
        file->is_named |=
            name_in(file, is_music ? WEB_BASE_ASSETS "/music/" : WEB_BASE_ASSETS "/") &&
            (is_music || file->is_map) && perch_span_is(perch_path_stem(file->path), name.text);
    }
}

// An exit leads to the map that one of its properties names, or else to the one of its own name.
static void note_mentions(const Bake *bake, const char *source) {
    PerchError unused; // It has been baked.
    PerchMap *map = perch_map_load(source, (PerchWarner){0}, &unused);
    for (int i = 0; map && i < map->layer_count; i++) {
        for (int at = 0; at < map->layers[i].object_count; at++) {
            const PerchObject *object = &map->layers[i].objects[at];
            mention(bake, object->name, false);
            for (int property = 0; property < object->properties.count; property++) {
                mention(bake, object->properties.items[property].text, false);
            }
        }
    }
    mention(bake, map ? perch_property_text(map->properties, "music", "") : "", true);
    perch_map_free(map);
}

static bool leads_into_burrow(const Project *project, const Bake *bake) {
    mention(bake, project->ini.first_level, false);
    bool leads = !project->ini.first_level[0];
    for (int i = 0; i < bake->count; i++) {
        if (bake_file_at(bake, i)->is_map && !name_in(bake_file_at(bake, i), WEB_BASE_ASSETS)) {
            note_mentions(bake, bake_file_at(bake, i)->source);
        }
    }
    for (int i = 0; i < bake->count; i++) {
        const BakedFile *file = bake_file_at(bake, i);
        leads |= file->is_map && file->is_named && name_in(file, WEB_BASE_ASSETS);
    }
    return leads;
}

bool web_add_levels(const Project *project, Bake *bake, PerchError *error) {
    if (!bake_add_folder(bake, project->base_assets.text, WEB_BASE_ASSETS, error)) {
        return false;
    }
    for (int i = 0; i < bake->count; i++) { // Only what the project's own maps name counts.
        BakedFile *file = bake_file_at(bake, i);
        file->is_named = file->is_named && !name_in(file, WEB_BASE_ASSETS);
    }
    mention(bake, DEFAULT_MUSIC, true);
    bool whole = leads_into_burrow(project, bake);
    for (int i = 0; i < bake->count; i++) {
        BakedFile *file = bake_file_at(bake, i);
        const char *name = name_in(file, WEB_BASE_ASSETS "/");
        bool unused = !whole && !file->is_named;
        if (!name) {
            file->is_left_out = unused && name_in(file, WEB_ASSETS "/levels/") &&
                                perch_asset_kind(file->path) == PERCH_ASSET_IMAGE;
        } else if (unused && name_in(file, WEB_BASE_ASSETS "/music/")) {
            file->bytes.size = WEB_SOUND_START;
        } else {
            file->is_left_out = (unused && name_in(file, WEB_BASE_ASSETS "/levels/")) ||
                                name_in(file, WEB_BASE_ASSETS "/demos/") ||
                                bake_find(bake, perch_path_join(WEB_ASSETS, name).text);
        }
    }
    return true;
}
