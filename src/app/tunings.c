#include "app/tunings.h"

#include "base/nearest.h"
#include "platform/files.h"
#include "run/tuning.h"

#include <string.h>

int perch_preset_find(const PerchGame *game, const char *name) {
    int index = PERCH_FIND_IN(game->presets, perch_span_of(name), NULL);
    return index < 0 && game->presets.count && perch_span_is(perch_span_of(name), "default")
               ? 0
               : index;
}

PerchPath perch_asset_path(const PerchApp *app, const char *file) {
    if (app->options.assets) {
        PerchPath replaced = perch_path_format("%s/%s", app->options.assets, file);
        if (perch_path_kind(replaced.text) == PERCH_PATH_FILE) {
            return replaced;
        }
    }
    return perch_path_format("%s/%s", app->asset_folder, file);
}

PerchPath perch_tunings_file_of(const PerchGame *game, const char *name) {
    int preset = perch_preset_find(game, name);
    if (preset < 0 && !perch_span_is(perch_span_of(name), "default")) {
        return (PerchPath){{0}};
    }
    return perch_path_format("tunings/%s.tuning",
                             preset < 0 ? "default" : game->presets.items[preset].name);
}

static bool read_file(const PerchApp *app, const char *path, PerchWarner warner,
                      PerchChanges *changes, PerchError *error) {
    PerchBytes text;
    *changes = (PerchChanges){0};
    bool done = perch_app_read_text(path, &text, error) &&
                perch_tuning_read(app->game, perch_bytes_span(text), path, warner, changes, error);
    perch_bytes_free(&text);
    return done;
}

static bool read_preset(const PerchApp *app, int preset, PerchWarner warner, PerchChanges *changes,
                        PerchError *error) {
    PerchPath file = perch_tunings_file_of(app->game, app->game->presets.items[preset].name);
    return read_file(app, perch_asset_path(app, file.text).text, warner, changes, error);
}

// Reads a preset, and sets back to its default whatever only the others change.
static bool read_alternative(const PerchApp *app, int preset, PerchChanges *changes,
                             PerchError *error) {
    const PerchGame *game = app->game;
    PerchChanges read;
    for (int other = 0; other < game->presets.count; other++) {
        // A fault in a preset that was not asked for can wait until it is.
        if (other != preset && read_preset(app, other, (PerchWarner){0}, &read, error)) {
            read.values = perch_fields_defaults(game->tunables);
            perch_changes_merge(&read, changes);
        }
    }
    if (!read_preset(app, preset, app->warner, &read, error)) {
        return false;
    }
    perch_changes_merge(&read, changes);
    return true;
}

bool perch_tunings_read(const PerchApp *app, const char *name_or_file, const char *folder,
                        PerchPlace named_at, PerchChanges *changes, PerchError *error) {
    const PerchGame *game = app->game;
    *changes = (PerchChanges){0};
    int preset = perch_preset_find(game, name_or_file);
    if (preset >= 0) {
        return read_alternative(app, preset, changes, error);
    }
    if (perch_span_is(perch_span_of(name_or_file), "default")) {
        PerchPath file = perch_asset_path(app, perch_tunings_file_of(game, "default").text);
        return perch_path_kind(file.text) == PERCH_PATH_MISSING ||
               read_file(app, file.text, app->warner, changes, error);
    }
    PerchPath path = folder && !perch_path_is_absolute(name_or_file)
                         ? perch_path_format("%s/%s", folder, name_or_file)
                         : perch_path_format("%s", name_or_file);
    for (char *slash = path.text; folder && (slash = strchr(slash, '\\'));) {
        *slash = '/'; // The replay was typed on Windows.
    }
    if (strcmp(path.text, "-") != 0 && perch_path_kind(path.text) == PERCH_PATH_MISSING) {
        PerchNearest nearest = {0};
        PERCH_FIND_IN(game->presets, perch_span_of(name_or_file), &nearest);
        if (PERCH_FIND_IN(game->presets, perch_span_of("default"), NULL) < 0) {
            perch_nearest_offer(&nearest, "default");
        }
        return PERCH_FAIL(error, named_at, "there is no file \"%s\" and no tuning of that name; %s",
                          path.text, perch_nearest_hint(&nearest).text);
    }
    return read_file(app, path.text, app->warner, changes, error);
}

bool perch_tunings_read_overrides(const PerchApp *app, PerchChanges *changes, PerchError *error) {
    const char *tuning = app->options.tuning;
    *changes = (PerchChanges){0};
    if (tuning &&
        !perch_tunings_read(app, tuning, NULL, perch_place_of("--tuning"), changes, error)) {
        return false;
    }
    perch_changes_merge(&app->options.sets, changes);
    return true;
}

PerchPath perch_tunings_name_of(const PerchApp *app, const PerchValues *values) {
    const PerchGame *game = app->game;
    for (int preset = 0; preset < game->presets.count; preset++) {
        PerchValues shipped = perch_fields_defaults(game->tunables);
        PerchChanges changes;
        PerchError unused;
        if (read_preset(app, preset, (PerchWarner){0}, &changes, &unused)) {
            perch_changes_apply(&changes, &shipped);
            if (perch_values_equal(game->tunables, values, &shipped)) {
                return perch_path_format("%s", game->presets.items[preset].name);
            }
        }
    }
    uint32_t sum = 0; // A sum, so that the order of the table does not matter.
    for (int i = 0; i < game->tunables.count; i++) {
        const PerchField *field = &game->tunables.items[i];
        if (values->of[i] != field->value) {
            sum += perch_hash_text(perch_hash_text(PERCH_HASH_START, field->name),
                                   perch_number_text(values->of[i]).text);
        }
    }
    return sum ? perch_path_format("custom-%08x", (unsigned)sum) : perch_path_format("default");
}
