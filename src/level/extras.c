// The properties that mean something to the game's contract: tunable values, sounds, music, a font.
#include "base/json.h"
#include "base/nearest.h"
#include "codecs/codecs.h"
#include "level/levels.h"
#include "run/descriptor.h"
#include "tuning/tuning.h"

#include <string.h>

void perch_level_use(const PerchLevels *levels, PerchLevel *level, PerchUse use) {
    PerchUse *kept = perch_arena_take(&level->arena, 1, sizeof *kept);
    *kept = use;
    kept->is_missing = levels->disk->kind(use.path) != PERCH_PATH_FILE;
    kept->path = perch_arena_copy(&level->arena, perch_span_of(use.path));
    kept->typed = perch_arena_copy(&level->arena, perch_span_of(use.typed));
    *(level->uses ? &level->last_use->next : &level->uses) = kept;
    level->last_use = kept;
}

static void ignore(PerchWarner warner, const PerchLevel *level, int origin,
                   const PerchProperty *property, const char *cause) {
    if (origin < 0) {
        perch_warner_say(warner, (PerchPlace){property->file, property->line},
                         "the map: %s, so it is ignored", cause);
    } else {
        perch_object_say(warner, level->map, level->def.origins[origin].object,
                         "%s, so it is ignored", cause);
    }
}

void perch_level_override(const PerchLevels *levels, PerchLevel *level, int origin,
                          const PerchProperty *property, int tunable) {
    const PerchField *field = &levels->game->tunables.items[tunable];
    PerchSpan text = perch_span_trim(perch_span_of(property->text));
    PerchField named = *field;
    PerchError trouble;
    float value;
    bool on;
    named.name = property->name;
    // A switch with a number's name is the game's own business, as Burrow's `gravity` is.
    if (!text.length ||
        (field->type != PERCH_TYPE_BOOL &&
         (property->type == PERCH_PROPERTY_BOOL ||
          (!perch_is_digit(text.start[0]) && perch_number_read_switch(text, &on))))) {
        return;
    }
    if (perch_tunable_is_fixed(field) && (field->is_scale || field->scales)) {
        perch_error_set(&trouble, PERCH_NOWHERE, "%s holds only for a whole game", property->name);
        ignore(perch_levels_flaws(levels), level, origin, property, trouble.cause);
        return;
    }
    if (!perch_field_read(&named, text, PERCH_NOWHERE, &value, &trouble)) {
        ignore(levels->faults, level, origin, property, trouble.cause);
        return;
    }
    // A class that repeats the game's default only puts the value into Tiled's panel.
    if (property->is_default && value == field->value) {
        return;
    }
    const PerchOverride **list = origin < 0 ? &level->overrides : &level->extras[origin].overrides;
    PerchOverride *override = perch_arena_take(&level->arena, 1, sizeof *override);
    *override = (PerchOverride){tunable, value, *list};
    *list = override;
}

void perch_level_read_overrides(const PerchLevels *levels, PerchLevel *level, int origin) {
    PerchProperties properties =
        origin < 0 ? level->map->properties : level->def.origins[origin].object->properties;
    for (int i = 0; i < properties.count; i++) {
        const PerchProperty *property = &properties.items[i];
        int tunable = PERCH_FIND_IN(levels->game->tunables, perch_span_of(property->name), NULL);
        if (tunable >= 0 && perch_property(properties, property->name) == property) {
            perch_level_override(levels, level, origin, property, tunable);
        }
    }
}

// Looks beside the file that names it, and then in the folders above that.
static bool find_upward(const PerchLevels *levels, const PerchProperty *naming, const char *name,
                        PerchPath *path) {
    PerchPathLookup finding = perch_disk_find_upward(levels->disk, naming->file, name, path);
    perch_finding_warn(levels->warner, (PerchPlace){naming->file, naming->line}, finding, name,
                       path->text);
    return finding != PERCH_FOUND_NOTHING;
}

// A property of the type "file" has been looked for already, and complained of.
bool perch_level_find_named(const PerchLevels *levels, PerchLevel *level, PerchUse use,
                            const char *noun, PerchPath *path) {
    const PerchProperty *naming = use.naming;
    bool is_path = naming->type == PERCH_PROPERTY_FILE;
    if (is_path || !find_upward(levels, naming, use.typed, path)) {
        *path = is_path ? perch_path_of(use.typed) : perch_path_beside(naming->file, use.typed);
    }
    use.path = path->text;
    perch_level_use(levels, level, use);
    bool found = !level->last_use->is_missing;
    if (!found && !is_path) {
        perch_warner_say(levels->warner, (PerchPlace){naming->file, naming->line},
                         "the %s \"%s\" is missing, here and in the folders above", noun,
                         use.typed);
    }
    return found;
}

// Its number as an asset, or -1.
static int add_sound(PerchLevels *levels, PerchLevel *level, const PerchProperty *naming,
                     const char *name, bool is_music) {
    PerchPlace place = {naming->file, naming->line};
    PerchPath path;
    if (!perch_level_find_named(
            levels, level,
            (PerchUse){is_music ? PERCH_USE_MUSIC : PERCH_USE_EFFECT, NULL, naming, name},
            is_music ? "music" : "sound", &path)) {
        return -1;
    }
    int index = 0;
    while (index < levels->sound_count && (levels->sounds[index].is_music != is_music ||
                                           strcmp(levels->sounds[index].path, path.text) != 0)) {
        index++;
    }
    if (index == levels->sound_count) {
        const char *kept = perch_arena_copy(&level->arena, perch_span_of(path.text));
        if (perch_asset_kind(name) != PERCH_ASSET_SOUND || index == PERCH_MOST_LEVEL_SOUNDS) {
            perch_warner_say(levels->faults, place, "\"%s\" is left out: %s", name,
                             index < PERCH_MOST_LEVEL_SOUNDS
                                 ? "it is no .wav, .ogg, .opus, .flac or .mp3 file"
                                 : "the levels have over 256 sounds");
            return -1;
        }
        levels->sounds[levels->sound_count++] = (PerchLevelSound){kept, is_music};
    }
    return levels->game->assets.count + index;
}

static const char *meaning_of(PerchLevel *level, PerchSpan text) {
    char *meaning = perch_arena_take(&level->arena, text.length + 1, 1);
    perch_json_unescape(text, meaning);
    return meaning;
}

// {"jump": "sounds/boing.wav"}
static void read_voices(PerchLevels *levels, PerchLevel *level, int origin,
                        const PerchProperty *property) {
    PerchError trouble = {.cause = "it must be JSON such as {\"jump\": \"jump.wav\"}"};
    PerchJson json;
    perch_json_start(&json, perch_span_of(property->text), NULL, &trouble);
    PerchJsonKind kind = perch_json_next(&json);
    bool is_object = kind == PERCH_JSON_OBJECT;
    while (is_object && (kind = perch_json_next(&json)) == PERCH_JSON_STRING) {
        PerchVoice *voice = perch_arena_take(&level->arena, 1, sizeof *voice);
        const char *event = meaning_of(level, json.key);
        const char *name = meaning_of(level, json.text);
        int asset = add_sound(levels, level, property, name, false);
        *voice = (PerchVoice){event, asset, level->extras[origin].voices, level->last_use};
        level->extras[origin].voices = voice;
    }
    if (kind != PERCH_JSON_END || perch_json_next(&json) != PERCH_JSON_END) {
        perch_object_say(levels->faults, level->map, level->def.origins[origin].object,
                         "its sound property is faulty: %s", trouble.cause);
    }
}

// Objects of one tile or template share their text, and are read, and warned of, once.
static void share_voices(PerchLevels *levels, PerchLevel *level, int origin) {
    enum { LOOK_BACK = 256 };
    const PerchOrigin *origins = level->def.origins;
    const PerchProperty *own = perch_property(origins[origin].object->properties, "sound");
    if (!own || !own->text[0]) {
        return;
    }
    for (int other = origin - 1; other >= 0 && other > origin - LOOK_BACK; other--) {
        if (perch_property_text(origins[other].object->properties, "sound", NULL) == own->text) {
            level->extras[origin].voices = level->extras[other].voices;
            return;
        }
    }
    read_voices(levels, level, origin, own);
}

static int music_of(PerchLevels *levels, PerchLevel *level) {
    const PerchProperty *named = perch_property(level->map->properties, "music");
    const PerchGame *game = levels->game;
    if (!game->music || !named || !named->text[0]) {
        return PERCH_NO_MUSIC;
    }
    for (int i = 0; i < game->assets.count; i++) {
        if (game->assets.items[i].role == PERCH_ROLE_MUSIC &&
            perch_span_is(perch_path_stem(game->assets.items[i].file), named->text)) {
            return i;
        }
    }
    return add_sound(levels, level, named, named->text, true);
}

static PerchFont *font_of(const PerchLevels *levels, PerchLevel *level) {
    const PerchMap *map = level->map;
    const PerchProperty *named = perch_property(map->properties, "font");
    float asked = perch_property_number(map->properties, "font_size", 12);
    int size = perch_round(perch_clamp(asked, 4, 256));
    PerchPath path;
    PerchError trouble;
    if (!named || !named->text[0] ||
        !perch_level_find_named(levels, level,
                                (PerchUse){PERCH_USE_FONT, NULL, named, named->text, size}, "font",
                                &path)) {
        return NULL;
    }
    if (asked < 4 || asked > 256) {
        perch_warner_say(levels->warner, (PerchPlace){named->file, named->line},
                         "font_size goes from 4 to 256, so %d is used", size);
    }
    PerchFont *font = perch_font_load(levels->disk, path.text, size, &trouble);
    if (!font) {
        perch_warner_say(levels->faults, (PerchPlace){named->file, named->line},
                         "the font \"%s\" is of no use: %s", path.text, trouble.cause);
    }
    return font;
}

void perch_level_read_extras(PerchLevels *levels, PerchLevel *level) {
    const PerchWorldDef *def = &level->def;
    level->extras = perch_arena_take(&level->arena, (size_t)def->origin_count, sizeof(PerchExtras));
    for (int origin = 0; origin < def->origin_count; origin++) {
        perch_level_read_overrides(levels, level, origin);
        share_voices(levels, level, origin);
    }
    level->music = music_of(levels, level);
    level->font = font_of(levels, level);
}
