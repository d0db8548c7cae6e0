#include "content/uses.h"

#include "content/demo.h"
#include "content/folders.h"
#include "content/home.h"
#include "content/languages.h"
#include "content/tunings.h"
#include "platform/files.h"
#include "run/descriptor.h"
#include "run/hearing.h"

#include <string.h>

void perch_uses_open(PerchUses *uses, const PerchContent *content) {
    *uses = (PerchUses){content, .levels = perch_content_levels(content), .follows_exits = true};
    uses->levels.checking = true;
}

void perch_uses_close(PerchUses *uses) {
    perch_levels_clear(&uses->levels);
    perch_assets_free(&uses->assets);
    perch_bytes_free(&uses->list);
    perch_arena_free(&uses->arena);
}

const char *perch_uses_own_folder(const PerchContent *content) {
    return content->skin ? content->skin : content->is_project ? "" : content->assets;
}

// What follows a folder in a path, as it is spelt or else as it really lies; empty if neither does.
static PerchPath name_in(const PerchLevels *levels, int folder, const char *path) {
    const char *root = levels->folders[folder];
    PerchPath start = perch_path_join(root ? perch_path_clean(root).text : "", "");
    PerchPath clean = perch_path_clean(path);
    size_t length = strlen(start.text);
    return length && strncmp(clean.text, start.text, length) == 0 &&
                   strncmp(clean.text + length, "../", 3) != 0
               ? perch_path_of(clean.text + length)
               : perch_levels_name_in(levels, folder, path);
}

// Saves name levels by this, so it stays the same from one export to the next.
static PerchPath name_in_export(const PerchUses *uses, const char *path) {
    const PerchLevels *levels = &uses->levels;
    for (int folder = 0; folder < 2; folder++) {
        PerchPath name = name_in(levels, folder, path);
        bool is_base = folder && uses->content->is_project;
        if (name.text[0]) {
            return perch_path_join(is_base ? PERCH_BASE_ASSETS : "assets", name.text);
        }
    }
    PerchPath way = perch_path_from(perch_path_real(perch_uses_own_folder(uses->content)).text,
                                    perch_levels_resolve(levels, path).text);
    uint32_t hash = perch_hash_text(PERCH_HASH_START, perch_path_folder(way.text).text);
    return perch_path_format(PERCH_OUTSIDE "/%08x/%s", (unsigned)hash, perch_path_name(path));
}

static bool is_named_alike(PerchUse use, PerchUse other) {
    return !use.naming || (other.naming && strcmp(use.typed, other.typed) == 0 &&
                           strcmp(use.naming->name, other.naming->name) == 0 &&
                           strcmp(use.naming->file, other.naming->file) == 0);
}

static const char *keep(PerchUses *uses, const char *text) {
    return perch_arena_copy(&uses->arena, perch_span_of(text));
}

static void add(PerchUses *uses, PerchUse use) {
    PerchPath name = name_in_export(uses, use.path);
    for (int i = 0; i < uses->count; i++) {
        const PerchUsed *known = perch_uses_at(uses, i);
        if (known->use.kind == use.kind && known->use.font_size == use.font_size &&
            strcmp(known->name, name.text) == 0 && is_named_alike(use, known->use)) {
            return;
        }
    }
    PerchUsed used = {use, keep(uses, perch_path_real(use.path).text), keep(uses, name.text)};
    used.use.path = keep(uses, use.path);
    perch_bytes_append(&uses->list, &used, sizeof used);
    uses->count++;
}

void perch_uses_add(PerchUses *uses, PerchUseKind kind, const char *path) {
    add(uses, (PerchUse){kind, path});
}

static PerchUsed *change(PerchUses *uses, int index) {
    return (PerchUsed *)(void *)uses->list.data + index;
}

void perch_uses_leave_out(PerchUses *uses, PerchUseKind kind, const char *path, const char *why) {
    PerchPath real = perch_path_real(path);
    for (int i = 0; i < uses->count; i++) {
        PerchUsed *used = change(uses, i);
        if (used->use.kind == kind && strcmp(used->real, real.text) == 0) {
            used->is_left_out = true;
            used->why = why;
        }
    }
}

static void add_asset(PerchUses *uses, int index) {
    const PerchAsset *asset = &uses->content->game->assets.items[index];
    const char *path = uses->assets.paths[index].text;
    PerchAssetKind kind = perch_asset_kind(asset->file);
    PerchUseKind use = kind == PERCH_ASSET_IMAGE         ? PERCH_USE_IMAGE
                       : kind == PERCH_ASSET_FONT        ? PERCH_USE_FONT
                       : asset->role == PERCH_ROLE_MUSIC ? PERCH_USE_MUSIC
                                                         : PERCH_USE_EFFECT;
    add(uses, (PerchUse){use, path[0] ? path : perch_asset_path(uses->content, asset->file).text,
                         .font_size = perch_assets_font_size(asset)});
    if (asset->aseprite) {
        perch_uses_add(uses, PERCH_USE_DATA, perch_asset_path(uses->content, asset->aseprite).text);
    }
}

static const char *tuning_name(const PerchGame *game, int preset) {
    return game->presets.count ? game->presets.items[preset].name : "default";
}

static bool add_tunings(PerchUses *uses, PerchError *error) {
    const PerchContent *content = uses->content;
    PerchContent quiet = perch_content_quiet(content); // Whoever plays with one warns of it.
    for (int i = 0; i == 0 || i < content->game->presets.count; i++) {
        const char *name = tuning_name(content->game, i);
        PerchPath path = perch_tunings_path(content, name);
        PerchChanges unused;
        if (!perch_tunings_read(&quiet, name, NULL, PERCH_NOWHERE, &unused, error)) {
            return false;
        }
        if (perch_path_kind(path.text)) {
            perch_uses_add(uses, PERCH_USE_DATA, path.text);
        }
    }
    return true;
}

static void add_own_files(PerchUses *uses) {
    for (PerchSpan rest = perch_span_of(uses->content->game->files); rest.length;) {
        PerchSpan name = perch_span_take_item(&rest);
        PerchPath path = perch_path_clean(
            perch_path_format("%s/%.*s", uses->content->assets, (int)name.length, name.start).text);
        bool is_folder = perch_path_kind(path.text) == PERCH_PATH_FOLDER;
        PerchListing files = perch_folder_list(&uses->arena, is_folder ? path.text : "");
        perch_uses_add(uses, is_folder ? PERCH_USE_PART : PERCH_USE_DATA, path.text);
        for (int i = 0; i < files.count; i++) {
            PerchPath file = perch_path_join(path.text, files.names[i]);
            if (perch_path_kind(file.text) == PERCH_PATH_FILE) {
                perch_uses_add(uses, PERCH_USE_DATA, file.text);
            }
        }
    }
}

bool perch_uses_add_declared(PerchUses *uses, PerchError *error) {
    const PerchGame *game = uses->content->game;
    if (!perch_assets_load(uses->content, &uses->assets, error)) {
        perch_assets_free(&uses->assets);
        return false;
    }
    uses->levels.art = uses->assets.art;
    for (int i = 0; i < game->assets.count; i++) {
        if (!perch_assets_is_optional(uses->content, i)) {
            add_asset(uses, i);
        }
    }
    PerchListing translations = perch_languages_files(uses->content, &uses->arena);
    for (int i = 0; i < translations.count; i++) {
        perch_uses_add(uses, PERCH_USE_WORDS, translations.names[i]);
    }
    add_own_files(uses);
    return add_tunings(uses, error);
}

// The demo names its level as a property would, so that an export can give it the packed name.
static void add_level_of_demo(PerchUses *uses, const PerchSession *demo) {
    const PerchReplay *replay = demo->playback->replay;
    PerchProperty *naming = perch_arena_take(&uses->arena, 1, sizeof *naming);
    *naming = (PerchProperty){"map", .file = keep(uses, replay->file.text)};
    add(uses, (PerchUse){PERCH_USE_MAP, demo->run->setup.level.text, naming,
                         keep(uses, replay->map.text)});
}

// Why a demo that verifies cannot travel, or NULL.
static const char *tie_of(const PerchGame *game, const PerchSession *demo) {
    const PerchReplay *replay = demo->playback->replay;
    if (replay->tuning_line && !perch_tunings_file_of(game, replay->tuning.text).text[0]) {
        return "its tuning is not one of the game's";
    }
    return game->maps && !demo->run->level->shipped_name[0] ? "its map lies outside the assets"
                                                            : NULL;
}

static void add_demo(PerchUses *uses, const char *tuning) {
    PerchPath path = perch_demo_path(uses->content, tuning);
    if (!path.text[0]) {
        return;
    }
    PerchSession *demo = perch_demo_open(uses->content, tuning, NULL);
    const char *why = demo ? tie_of(uses->content->game, demo) : "it no longer verifies";
    bool is_listed = perch_uses_has(uses, path.text); // Among the game's `files`.
    perch_uses_add(uses, PERCH_USE_DATA, path.text);
    if (why && !is_listed) {
        perch_uses_leave_out(uses, PERCH_USE_DATA, path.text, why);
    }
    if (demo && !why && uses->content->game->maps) {
        add_level_of_demo(uses, demo);
    }
    perch_session_close(demo);
}

void perch_uses_add_maps_in(PerchUses *uses, const char *folder) {
    PerchListing files = perch_folder_list(&uses->arena, folder);
    for (int i = 0; i < files.count; i++) {
        PerchPath path = perch_path_clean(perch_path_join(folder, files.names[i]).text);
        if (perch_file_is_map(path.text)) {
            perch_uses_add(uses, PERCH_USE_MAP, path.text);
        }
    }
}

void perch_uses_add_starts(PerchUses *uses) {
    const PerchContent *content = uses->content;
    const PerchGame *game = content->game;
    PerchPath path;
    if (game->maps) {
        perch_content_find_level(content, NULL, &path, &(PerchError){0});
        perch_uses_add(uses, PERCH_USE_MAP, path.text);
    }
    if (game->maps && game->level_select &&
        perch_levels_find_saved(&uses->levels, game->level_select, &path)) {
        perch_uses_add(uses, PERCH_USE_MAP, path.text);
    }
    for (int i = 0; game->maps && i < game->renamed.count; i++) {
        if (perch_levels_find_saved(&uses->levels, game->renamed.items[i].to, &path)) {
            perch_uses_add(uses, PERCH_USE_MAP, path.text);
        }
    }
    for (int i = 0; game->draw_title && (i == 0 || i < game->presets.count); i++) {
        add_demo(uses, tuning_name(game, i));
    }
    uses->wants_every_map = game->maps && !content->is_project;
}

const char *perch_uses_next_map(PerchUses *uses) {
    while (uses->maps_before < uses->count) {
        const PerchUsed *used = perch_uses_at(uses, uses->maps_before++);
        PerchPath resolved = perch_levels_resolve(&uses->levels, used->use.path);
        bool is_new = used->use.kind == PERCH_USE_MAP;
        for (int i = 0; is_new && i < uses->maps_before - 1; i++) {
            const PerchUsed *earlier = perch_uses_at(uses, i);
            is_new = earlier->use.kind != PERCH_USE_MAP || strcmp(earlier->real, used->real) != 0 ||
                     strcmp(perch_levels_resolve(&uses->levels, earlier->use.path).text,
                            resolved.text) != 0;
        }
        if (is_new) {
            return used->use.path;
        }
    }
    if (!uses->wants_every_map) {
        return NULL;
    }
    uses->wants_every_map = false;
    uses->is_past_exits = true;
    perch_uses_add_maps_in(uses, perch_uses_own_folder(uses->content));
    for (int i = uses->maps_before; i < uses->count; i++) {
        change(uses, i)->why = "no exit leads to it";
    }
    return perch_uses_next_map(uses);
}

// Of the tunes that a project without code inherits, it uses those that its levels begin with.
static void add_inherited_music(PerchUses *uses, const PerchLevel *level) {
    const PerchGame *game = uses->content->game;
    PerchSetup setup = perch_setup_defaults(game);
    setup.levels = &uses->levels;
    setup.level = perch_path_of(level->path);
    PerchRun *run = perch_run_new(game, &setup, &(PerchError){0});
    int music = run ? perch_run_music(run) : PERCH_NO_MUSIC;
    if (music >= 0 && music < game->assets.count) {
        add_asset(uses, music);
    }
    perch_run_free(run);
}

static void add_named_files(PerchUses *uses, PerchProperties properties) {
    for (int i = 0; i < properties.count; i++) {
        const PerchProperty *property = &properties.items[i];
        if (property->type == PERCH_PROPERTY_FILE &&
            perch_path_kind(property->text) == PERCH_PATH_FILE &&
            (name_in(&uses->levels, 0, property->text).text[0] ||
             name_in(&uses->levels, 1, property->text).text[0]) &&
            !perch_file_is_map(property->text)) {
            perch_uses_add(uses, PERCH_USE_DATA, property->text);
        }
        add_named_files(uses, property->members);
    }
}

static void add_files_of_objects(PerchUses *uses, const PerchObject *objects, int count) {
    for (int i = 0; i < count; i++) {
        add_named_files(uses, objects[i].properties);
    }
}

// A game's own code may open any of its assets that a `file` property names.
static void add_files_of_map(PerchUses *uses, const PerchMap *map) {
    add_named_files(uses, map->properties);
    for (int i = 0; i < map->tileset_count; i++) {
        const PerchTileset *tileset = &map->tilesets[i];
        add_named_files(uses, tileset->properties);
        for (int id = 0; id < tileset->tile_count; id++) {
            add_named_files(uses, tileset->tiles[id].properties);
            add_files_of_objects(uses, tileset->tiles[id].shapes, tileset->tiles[id].shape_count);
        }
    }
    for (int i = 0; i < map->layer_count; i++) {
        add_named_files(uses, map->layers[i].properties);
        add_files_of_objects(uses, map->layers[i].objects, map->layers[i].object_count);
    }
}

static bool is_needed(const PerchUses *uses, const PerchUse *use) {
    switch (use->kind) {
    case PERCH_USE_MAP: return uses->follows_exits && !use->is_missing;
    case PERCH_USE_PART: return !use->is_missing; // The reader has said what that means.
    case PERCH_USE_SKIN:
        return !use->is_missing && perch_asset_kind(use->path) == PERCH_ASSET_IMAGE;
    default: return !use->is_idle && !(use->is_missing && uses->is_past_exits);
    }
}

bool perch_uses_load(PerchUses *uses, const char *path, PerchError *error) {
    const PerchLevel *level = perch_levels_get(&uses->levels, path, 0, error);
    for (const PerchUse *use = level ? level->uses : NULL; use; use = use->next) {
        PerchUse entry = *use;
        if (use->kind == PERCH_USE_SKIN) {
            entry.kind = PERCH_USE_IMAGE;
        }
        if (is_needed(uses, use)) {
            add(uses, entry);
        }
    }
    if (level && uses->assets.paths && uses->content->is_project) {
        add_inherited_music(uses, level);
    }
    if (level && !uses->content->is_project) {
        add_files_of_map(uses, level->map);
    }
    return level;
}

bool perch_uses_has(const PerchUses *uses, const char *path) {
    PerchPath real = perch_path_real(path);
    PerchPath inside = perch_path_join(name_in_export(uses, path).text, "");
    for (int i = 0; i < uses->count; i++) {
        const PerchUsed *used = perch_uses_at(uses, i);
        if (strcmp(used->real, real.text) == 0 ||
            strncmp(used->name, inside.text, strlen(inside.text)) == 0) {
            return true;
        }
    }
    return false;
}

static void write_clause(PerchWriter *out, const char *name, const char *text) {
    perch_write_format(out, " %s=", name);
    perch_write_escaped(out, perch_span_of(text));
}

void perch_uses_write(PerchUses *uses, PerchWriter *out) {
    static const char *const KINDS[] = {"map",   "part", "image", "effect",
                                        "music", "font", "data",  "words"};
    const char *own = perch_uses_own_folder(uses->content);
    int icon = perch_assets_with_role(uses->content->game, PERCH_ROLE_ICON);
    perch_write_format(out, "# The files of %s\n", uses->content->game->name);
    for (int i = 0; i < uses->count; i++) {
        const PerchUsed *used = perch_uses_at(uses, i);
        perch_write(out, used->is_left_out ? "unused" : KINDS[used->use.kind]);
        write_clause(out, "name", used->name);
        write_clause(out, "path", perch_levels_resolve(&uses->levels, used->use.path).text);
        if (used->use.naming) {
            write_clause(out, "in", perch_path_real(used->use.naming->file).text);
            write_clause(out, "property", used->use.naming->name);
            write_clause(out, "as",
                         used->use.naming->type == PERCH_PROPERTY_FILE
                             ? perch_levels_resolve(&uses->levels, used->use.typed).text
                             : used->use.typed);
        }
        if (used->use.font_size) {
            perch_write_format(out, " size=%d", used->use.font_size);
        }
        if (icon >= 0 && uses->assets.paths &&
            strcmp(used->use.path, uses->assets.paths[icon].text) == 0) {
            perch_write(out, " role=icon");
        }
        if (used->why) {
            write_clause(out, "why", used->why);
        }
        perch_write(out, "\n");
    }
    PerchListing files = perch_folder_list(&uses->arena, own);
    for (int i = 0; i < files.count; i++) {
        if (!perch_uses_has(uses, perch_path_join(own, files.names[i]).text)) {
            perch_write(out, "unused");
            write_clause(out, "name", perch_path_join("assets", files.names[i]).text);
            perch_write(out, "\n");
        }
    }
}
