#include "run/descriptor.h"

#include "base/nearest.h"
#include "base/path.h"
#include "input/latch.h"
#include "run/carry.h"
#include "run/level.h"
#include "tuning/fields.h"

#include <string.h>

PerchAssetKind perch_asset_kind(const char *file) {
    static const struct {
        const char *extension;
        PerchAssetKind kind;
    } KINDS[] = {
        {".png", PERCH_ASSET_IMAGE},  {".jpg", PERCH_ASSET_IMAGE},  {".jpeg", PERCH_ASSET_IMAGE},
        {".webp", PERCH_ASSET_IMAGE}, {".wav", PERCH_ASSET_SOUND},  {".ogg", PERCH_ASSET_SOUND},
        {".opus", PERCH_ASSET_SOUND}, {".flac", PERCH_ASSET_SOUND}, {".mp3", PERCH_ASSET_SOUND},
        {".ttf", PERCH_ASSET_FONT},   {".otf", PERCH_ASSET_FONT},   {".ttc", PERCH_ASSET_FONT},
    };
    int index = perch_name_find(perch_span_of(perch_path_extension(file)), KINDS, sizeof KINDS[0],
                                sizeof KINDS / sizeof KINDS[0], NULL);
    return index < 0 ? PERCH_ASSET_UNKNOWN : KINDS[index].kind;
}

// `signs` may stand in it too, but not first.
static bool is_plain_name(const char *name, const char *signs) {
    for (const char *at = name; at && *at; at++) {
        int letter = perch_lower(*at);
        bool plain = (letter >= 'a' && letter <= 'z') || letter == '_' || perch_is_digit(*at) ||
                     (at != name && strchr(signs, letter));
        if (!plain) {
            return false;
        }
    }
    return name && name[0] && strlen(name) < 64;
}

// What a half-done edit leaves: an enum or a count has grown, and its table has not.
static bool fail_on_gap(const char *table, int index, const char *before, PerchError *error) {
    return PERCH_FAIL(error, PERCH_NOWHERE, "entry %d of .%s is missing or has no name; it %s%s",
                      index, table, before ? "follows " : "is the first", before ? before : "");
}

static bool check_names(const char *noun, const char *table, const void *items, size_t item_size,
                        int count, int most, const char *signs, PerchError *error) {
    const char *before = NULL;
    if (count > most) {
        return PERCH_FAIL(error, PERCH_NOWHERE, "it has %d %s entries; the limit is %d", count,
                          noun, most);
    }
    for (int i = 0; i < count; i++) {
        const char *name;
        memcpy(&name, (const char *)items + item_size * (size_t)i, sizeof name);
        if (!name) {
            return fail_on_gap(table, i, before, error);
        }
        before = name;
        if (!is_plain_name(name, signs)) {
            return PERCH_FAIL(error, PERCH_NOWHERE,
                              "%s %d, \"%s\", needs a name of up to 63 letters, digits and _%s",
                              noun, i, name, signs);
        }
        if (perch_name_find(perch_span_of(name), items, item_size, i, NULL) >= 0) {
            return PERCH_FAIL(error, PERCH_NOWHERE, "the %s \"%s\" is listed twice", noun, name);
        }
    }
    return true;
}

#define CHECK_NAMES(noun, table, most, signs)                                                  \
    check_names(noun, #table, game->table.items, sizeof *game->table.items, game->table.count, \
                most, signs, error)

// What is wrong with a field of a struct of `size` bytes, or NULL.
static const char *field_fault(const PerchField *field, bool is_tunable, size_t size) {
    double min;
    double max;
    float low;
    float high;
    perch_field_limits(field, &min, &max);
    perch_field_range(field, &low, &high);
    if (is_tunable && (field->type > PERCH_TYPE_BOOL || perch_field_count(field) > 1)) {
        return "must be one float, int or bool to be tunable";
    }
    if (field->offset + perch_field_reach(field) > size) {
        return is_tunable ? "lies beyond .tuning_size" : "lies beyond .state_size";
    }
    if (!(field->value >= (is_tunable ? low : min) && field->value <= (is_tunable ? high : max))) {
        return "has a default that is outside its range";
    }
    if (field->type == PERCH_TYPE_TEXT && field->size > PERCH_MAX_FIELD_TEXT) {
        return "is a string of over 1000 bytes; use several, or an array of uint8_t";
    }
    if (field->type == PERCH_TYPE_TEXT && (field->keep_highest || field->rank)) {
        return "is a string, so it has no highest value";
    }
    if (field->holds_level_changes &&
        (is_tunable || field->type != PERCH_TYPE_UINT32 ||
         field->size != sizeof(PerchLevelChange) || field->stride != field->size ||
         field->keep_highest || field->value != 0 || field->max != 0)) {
        return "must be a plain array of PerchLevelChange to hold the changes to levels";
    }
    if (field->progress && (field->lasting || field->keep_highest)) {
        return "cannot be both progress and lasting";
    }
    return field->rank && !field->lasting ? "ranks a table, so it must be .lasting" : NULL;
}

static bool check_fields(PerchFields fields, bool are_tunable, size_t size, PerchError *error) {
    size_t count = 0;
    for (int i = 0; i < fields.count; i++) {
        const char *fault = field_fault(&fields.items[i], are_tunable, size);
        count += perch_field_count(&fields.items[i]);
        if (fault || count > PERCH_MAX_CARRIED) {
            return PERCH_FAIL(error, PERCH_NOWHERE, "\"%s\" %s", fields.items[i].name,
                              fault ? fault : "takes the carry past its limit of 65536 values");
        }
    }
    return true;
}

// A word is kept only from the games whose replays can have it.
static bool check_actions(const PerchGame *game, PerchError *error) {
    PerchPath words =
        perch_path_format("set expect end pointer axis%s%s", game->uses_wheel ? " wheel" : "",
                          game->players > 1 ? " join leave p1 p2 p3 p4" : "");
    for (PerchSpan rest = perch_span_of(words.text); rest.length;) {
        PerchSpan word = perch_span_take_word(&rest);
        if (PERCH_FIND_IN(game->actions, word, NULL) >= 0) {
            return PERCH_FAIL(error, PERCH_NOWHERE,
                              "an action cannot be called \"%.*s\": replays use that word",
                              PERCH_SHOW(word));
        }
    }
    if (game->players < 0 || game->players > PERCH_MAX_PLAYERS) {
        return PERCH_FAIL(error, PERCH_NOWHERE, ".players is %d; the limit is %d", game->players,
                          PERCH_MAX_PLAYERS);
    }
    for (int i = 0; i < game->actions.count * PERCH_MAX_PLAYERS; i++) {
        const PerchAction *action = &game->actions.items[i / PERCH_MAX_PLAYERS];
        int set = i % PERCH_MAX_PLAYERS;
        if (action->keys[set] && set >= perch_game_players(game)) {
            return PERCH_FAIL(error, PERCH_NOWHERE,
                              "\"%s\" has keys for %d players, so the game needs .players",
                              action->name, set + 1);
        }
    }
    PerchLatch latch;
    return perch_latch_start(&latch, game, error);
}

static bool check_assets(const PerchGame *game, PerchError *error) {
    for (int i = 0; i < game->assets.count; i++) {
        const PerchAsset *asset = &game->assets.items[i];
        if (!asset->file) {
            return fail_on_gap("assets", i, i ? asset[-1].file : NULL, error);
        }
        PerchAssetKind kind = perch_asset_kind(asset->file);
        bool shows = asset->role == PERCH_ROLE_ICON || asset->role == PERCH_ROLE_LOGO;
        PerchAssetKind needed = shows ? PERCH_ASSET_IMAGE : asset->role ? PERCH_ASSET_SOUND : kind;
        if (kind == PERCH_ASSET_UNKNOWN || kind != needed) {
            return PERCH_FAIL(
                error, PERCH_NOWHERE,
                "asset %d needs an image, sound or font file that suits its role, not \"%s\"", i,
                asset->file);
        }
        if (asset->frames < 0 || asset->rows < 0 || asset->width < 0 || asset->height < 0 ||
            (asset->width > 0) != (asset->height > 0) ||
            (asset->frames && asset->width % asset->frames) ||
            (asset->rows && asset->height % asset->rows)) {
            return PERCH_FAIL(error, PERCH_NOWHERE,
                              "%s needs both width and height or neither, and a size that its "
                              "rows and frames divide",
                              asset->file);
        }
        if (asset->aseprite && (kind != PERCH_ASSET_IMAGE || asset->width || asset->frames ||
                                asset->rows || asset->clips.count)) {
            return PERCH_FAIL(error, PERCH_NOWHERE,
                              "with .aseprite, %s must be an image that has no size, frames, rows "
                              "or clips of its own",
                              asset->file);
        }
        if (asset->stand_in &&
            (PERCH_FIND_IN(game->assets, perch_span_of(asset->stand_in), NULL) < 0 ||
             perch_asset_kind(asset->stand_in) != kind)) {
            return PERCH_FAIL(error, PERCH_NOWHERE,
                              "the stand-in of %s must be another asset of its kind, not \"%s\"",
                              asset->file, asset->stand_in);
        }
    }
    return true;
}

static bool check_scenes(const PerchGame *game, PerchError *error) {
    if (game->scenes.count > PERCH_MAX_SCENES) {
        return PERCH_FAIL(error, PERCH_NOWHERE, "it has %d scene entries; the limit is %d",
                          game->scenes.count, PERCH_MAX_SCENES);
    }
    for (int i = 0; i < game->scenes.count; i++) {
        if (!game->scenes.items[i].title) {
            return PERCH_FAIL(error, PERCH_NOWHERE, "scene %d needs a title for its button", i);
        }
    }
    return true;
}

static bool check_layers(const PerchGame *game, PerchError *error) {
    bool fit = game->layers.count <= PERCH_MAX_LAYERS;
    for (int i = 0; fit && i < game->layers.count; i++) {
        fit = (unsigned)game->layers.items[i].width <= 4096 &&
              (unsigned)game->layers.items[i].height <= 4096;
    }
    return fit ||
           PERCH_FAIL(error, PERCH_NOWHERE, "there can be %d layers, of up to 4096 pixels a side",
                      PERCH_MAX_LAYERS);
}

static bool check_levels(const PerchGame *game, PerchError *error) {
    if (game->maps && (game->make_map || !game->first_level)) {
        return PERCH_FAIL(error, PERCH_NOWHERE, ".maps needs a .first_level, and no .make_map");
    }
    for (int i = 0; i < game->renamed.count; i++) {
        if (!game->renamed.items[i].from || !game->renamed.items[i].to) {
            return PERCH_FAIL(error, PERCH_NOWHERE, "entry %d of .renamed needs two names", i);
        }
    }
    if (game->first_level && !game->maps && !game->make_map) {
        return PERCH_FAIL(error, PERCH_NOWHERE, ".first_level needs .maps or .make_map");
    }
    return perch_game_has_levels(game) ||
           !(game->machines.count || game->prepare_level || game->check_level) ||
           PERCH_FAIL(error, PERCH_NOWHERE,
                      "machines and levels' callbacks need .maps, .make_map or room in the .world");
}

bool perch_descriptor_check(const PerchGame *game, PerchError *error) {
    bool ok = (is_plain_name(game->name, "-") && strlen(game->name) < 48) ||
              PERCH_FAIL(error, PERCH_NOWHERE, ".name needs letters, digits, - and _ only");
    ok = ok &&
         (!game->save_folder || is_plain_name(game->save_folder, "-") ||
          PERCH_FAIL(error, PERCH_NOWHERE, ".save_folder needs letters, digits, - and _ only")) &&
         CHECK_NAMES("action", actions, PERCH_MAX_ACTIONS, "") &&
         CHECK_NAMES("axis", axes, PERCH_MAX_AXES, "") &&
         CHECK_NAMES("tunable", tunables, PERCH_MAX_FIELDS, ".[]") &&
         CHECK_NAMES("carry", carry, PERCH_MAX_FIELDS, ".[]") &&
         CHECK_NAMES("preset", presets, PERCH_MAX_FIELDS, "") &&
         check_fields(game->tunables, true, game->tuning_size, error) &&
         check_fields(game->carry, false, game->state_size, error) && check_actions(game, error) &&
         check_assets(game, error) && check_scenes(game, error) && check_layers(game, error) &&
         check_levels(game, error);
    if (!ok) {
        perch_span_copy(perch_span_of("PERCH_GAME"), error->file, sizeof error->file);
    }
    return ok;
}
