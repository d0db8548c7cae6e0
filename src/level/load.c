// From a path to a level that is ready to play, by way of the game's own callbacks.
#include "base/memory.h"
#include "gfx/font.h"
#include "level/levels.h"
#include "level/words.h"
#include "map/model.h"
#include "run/run.h"

#include <perch/level.h>

#include <string.h>

static void free_level(PerchLevel *level) {
    if (level) {
        perch_font_free(level->font);
        perch_bytes_free(&level->proposals);
        for (PerchLevelSheet *sheet = level->sheets; sheet; sheet = sheet->next) {
            perch_image_free(sheet->art.image);
            perch_arena_free(&sheet->art.sheet.arena);
        }
        perch_world_def_close(&level->def);
        perch_arena_free(&level->arena);
        perch_map_free(level->map);
        free(level);
    }
}

static void make_map(PerchRun *trial, void *map) {
    const PerchGame *game = trial->game;
    *(PerchMap **)map = game->make_map ? game->make_map(trial) : perch_map_make((PerchMapPlan){0});
}

static PerchMap *get_map(PerchLevels *levels, PerchRun *trial, const char *path,
                         PerchError *error) {
    const PerchGame *game = levels->game;
    if (game->maps) {
        return game->maps->read(path,
                                (PerchTiledOptions){levels->disk, levels->warner, levels->faults,
                                                    levels->checking, perch_level_reskin, levels,
                                                    levels->flaws},
                                error);
    }
    PerchMap *map = NULL;
    trial->frame.art = levels->art;
    perch_run_errand(trial, PERCH_PHASE_MAKE_MAP, "make_map", make_map, &map);
    if (trial->crashed_phases) {
        *error = trial->failure;
    } else if (!map) {
        perch_error_set(error, PERCH_NOWHERE, "%s could not make the level \"%s\"", game->name,
                        path);
    }
    return map;
}

static PerchPath shipped_name_of(const PerchLevels *levels, const PerchLevel *level) {
    if (!levels->game->maps) {
        return perch_path_of(level->path);
    }
    PerchPath name = perch_levels_name_in(levels, 1, level->path);
    return name.text[0] ? name : perch_levels_name_in(levels, 0, level->path);
}

static void name_level(const PerchLevels *levels, PerchLevel *level, const char *path) {
    PerchArena *arena = &level->arena;
    bool is_file = levels->game->maps;
    char *name = perch_arena_copy(arena, is_file ? perch_path_stem(path) : perch_span_of(path));
    for (char *letter = name; *letter; letter++) {
        if (*letter == '\r' || *letter == '\n') { // A replay could not hold it.
            *letter = ' ';
        }
    }
    level->name = name;
    level->path = perch_arena_copy(arena, perch_span_of(path));
    level->real_path = perch_arena_copy(
        arena, perch_span_of(is_file ? perch_levels_resolve(levels, path).text : path));
    level->shipped_name =
        perch_arena_copy(arena, perch_span_of(shipped_name_of(levels, level).text));
}

static void list_parts(const PerchLevels *levels, PerchLevel *level) {
    for (const PerchMapSource *source = level->map->index->sources; levels->disk && source;
         source = source->next) {
        PerchPath name = perch_levels_name_in(levels, 1, source->real_path);
        perch_level_use(levels, level, (PerchUse){PERCH_USE_PART, source->real_path});
        if (name.text[0] && levels->folders[0]) {
            PerchPath skin = perch_path_join(levels->folders[0], name.text);
            perch_level_use(levels, level, (PerchUse){PERCH_USE_SKIN, skin.text});
        }
    }
}

static void list_clips(const PerchLevels *levels, PerchLevel *level) {
    const PerchGame *game = levels->game;
    PerchClips *clips = perch_arena_take(&level->arena, (size_t)game->assets.count, sizeof *clips);
    for (int i = 0; i < game->assets.count; i++) {
        clips[i] = perch_asset_clips(game, levels->art, i);
    }
    level->def.asset_clips = clips;
    level->def.asset_count = game->assets.count;
}

static uint32_t id_of(const char *name) {
    return perch_hash_text(PERCH_HASH_START, name) | 1;
}

// Changes hold only a level's id, and `.renamed` may give just the end of its old name. So this
// tries that in each folder on the way to the level, and keeps the names that lead to it now.
static const uint32_t *former_ids(const PerchLevels *levels, const char *name, PerchArena *arena) {
    static const char *const ENDINGS[] = {"", ".tmx", ".tmj"};
    PerchBytes ids = {0};
    PerchPath own;
    PerchPath found;
    int count = perch_levels_find_saved(levels, name, &own) ? levels->game->renamed.count : 0;
    for (const char *end = name; end; end = strchr(end, '/') ? strchr(end, '/') + 1 : NULL) {
        for (int i = 0; i < 3 * count; i++) {
            PerchPath old =
                perch_path_format("%.*s%s%s", (int)(end - name), name,
                                  levels->game->renamed.items[i / 3].from, ENDINGS[i % 3]);
            if (perch_levels_find_saved(levels, old.text, &found) &&
                strcmp(found.text, own.text) == 0) {
                perch_bytes_append(&ids, &(uint32_t){id_of(old.text)}, sizeof(uint32_t));
            }
        }
    }
    uint32_t *kept = perch_arena_take(arena, ids.size / sizeof *kept + 1, sizeof *kept);
    memcpy(kept, ids.size ? ids.data : "", ids.size);
    perch_bytes_free(&ids);
    return kept;
}

static void plan_changes(const PerchLevels *levels, PerchLevel *level) {
    const PerchGame *game = levels->game;
    const char *name = level->shipped_name[0] ? level->shipped_name : level->name;
    for (int i = 0; i < game->carry.count; i++) {
        const PerchField *field = &game->carry.items[i];
        if (field->holds_level_changes) {
            level->def.changes = (PerchChangesPlan){field->offset, (int)field->rows, id_of(name),
                                                    former_ids(levels, name, &level->arena)};
        }
    }
}

// Has the game prepare the level, and then check it as it would start.
static bool try_out(PerchRun *trial, PerchLevel *level, PerchError *error) {
    const PerchGame *game = trial->game;
    trial->loading = level;
    perch_run_reset_state(trial, level);
    perch_run_call(trial, PERCH_PHASE_PREPARE, "prepare_level", game->prepare_level);
    if (!trial->failed && !trial->crashed_phases && game->check_level) {
        perch_run_enter(trial, level, NULL);
        perch_run_call(trial, PERCH_PHASE_CHECK_LEVEL, "check_level",
                       trial->crashed_phases ? NULL : game->check_level);
    }
    bool has_failed = trial->failed || trial->crashed_phases;
    *error = has_failed ? trial->failure : *error;
    return !has_failed;
}

// The checksum stays that of the file, as an export has it.
static bool translate(const PerchLevels *levels, PerchLevel *level, PerchError *error) {
    if (!levels->words || !levels->words->count) {
        return true;
    }
    level->map->index->checksum = perch_level_checksum(level);
    return perch_words_apply(levels->words, levels->game->world, level->map) ||
           PERCH_FAIL(error, perch_place_of(level->map->file),
                      "with the words of game.ini, it is too large");
}

static PerchLevel *load(PerchLevels *levels, const char *path, PerchError *error) {
    const PerchGame *game = levels->game;
    PerchSetup setup = perch_setup_defaults(game);
    int scale = perch_fields_find_scale(game->tunables);
    if (scale >= 0 && levels->scale > 0) {
        setup.tuning.of[scale] = levels->scale;
    }
    setup.seed = levels->seed;
    setup.levels = levels;
    setup.monitor = levels->monitor;
    PerchLevel *level = perch_allocate(1, sizeof *level);
    PerchRun *trial = perch_run_allocate(game, &setup);
    level->name = path;
    level->has_quest = true;
    trial->level = level;
    level->map = get_map(levels, trial, path, error);
    bool ok = level->map && translate(levels, level, error) &&
              perch_world_def_open(&level->def, level->map, game->world, levels->faults, error);
    if (ok) {
        name_level(levels, level, path);
        list_parts(levels, level);
        list_clips(levels, level);
        plan_changes(levels, level);
        perch_level_read_extras(levels, level);
        perch_arena_use_pages(&level->def.arena, levels->pages);
        ok = try_out(trial, level, error);
        perch_arena_seal(&level->def.arena);
    }
    perch_run_free(trial);
    if (!ok) {
        free_level(level);
        return NULL;
    }
    return level;
}

PerchLevels perch_levels_new(const PerchGame *game, const PerchDisk *disk) {
    return (PerchLevels){game, disk, .get = perch_levels_get, .follow = perch_levels_follow};
}

PerchLevels perch_levels_like(const PerchLevels *levels) {
    PerchLevels other = perch_levels_new(levels->game, levels->disk);
    memcpy(other.folders, levels->folders, sizeof other.folders);
    other.art = levels->art;
    other.monitor = levels->monitor;
    other.pages = levels->pages;
    other.scale = levels->scale;
    other.words = levels->words;
    other.language = levels->language;
    return other;
}

void perch_levels_clear(PerchLevels *levels) {
    for (int i = 0; i < levels->count; i++) {
        free_level((PerchLevel *)perch_levels_at(levels, i));
    }
    perch_bytes_free(&levels->list);
    levels->count = 0;
    levels->sound_count = 0;
}

static const PerchLevel *find_loaded(const PerchLevels *levels, const char *path) {
    for (int i = 0; i < levels->count; i++) {
        const PerchLevel *level = perch_levels_at(levels, i);
        if (strcmp(level->path, path) == 0 || strcmp(level->real_path, path) == 0) {
            return level;
        }
    }
    return NULL;
}

// The levels of the seed before stay until one has been made, since a run is still in them.
static const PerchLevel *get_for_seed(PerchLevels *levels, const char *path, uint64_t seed,
                                      PerchError *error) {
    PerchLevels fresh = *levels;
    fresh.list = (PerchBytes){0};
    fresh.count = fresh.sound_count = 0;
    fresh.seed = seed;
    const PerchLevel *level = perch_levels_get(&fresh, path, seed, error);
    if (level) {
        perch_levels_clear(levels);
        *levels = fresh;
    }
    return level;
}

const PerchLevel *perch_levels_get(PerchLevels *levels, const char *path, uint64_t seed,
                                   PerchError *error) {
    if (levels->game->make_map && seed != levels->seed) {
        return get_for_seed(levels, path, seed, error);
    }
    const PerchLevel *known = find_loaded(levels, path);
    if (!known && levels->game->maps) {
        known = find_loaded(levels, perch_levels_resolve(levels, path).text);
    }
    if (known) {
        return known;
    }
    int sound_count = levels->sound_count;
    PerchLevel *level = load(levels, path, error);
    if (!level) {
        levels->sound_count = sound_count;
        return NULL;
    }
    perch_bytes_append(&levels->list, &level, sizeof(PerchLevel *));
    level->index = levels->count++;
    return level;
}

const PerchLevel *perch_levels_follow(PerchLevels *levels, const PerchLevel *from, const char *name,
                                      PerchError *error) {
    PerchPath path;
    return perch_levels_find_next(levels, from, name, &path, error)
               ? perch_levels_get(levels, path.text, levels->seed, error)
               : NULL;
}
