#include "content/tunings.h"

#include "base/nearest.h"
#include "platform/files.h"
#include "platform/text.h"
#include "tuning/tuning.h"

#include <string.h>

int perch_preset_find(const PerchGame *game, const char *name) {
    int index = PERCH_FIND_IN(game->presets, perch_span_of(name), NULL);
    return index < 0 && game->presets.count && perch_span_is(perch_span_of(name), "default")
               ? 0
               : index;
}

PerchPath perch_asset_path(const PerchContent *content, const char *file) {
    if (content->skin) {
        PerchPath replaced = perch_path_join(content->skin, file);
        if (perch_path_kind(replaced.text) == PERCH_PATH_FILE) {
            return replaced;
        }
    }
    return perch_path_join(content->assets, file);
}

PerchPath perch_tunings_path(const PerchContent *content, const char *name) {
    PerchPath file = perch_tunings_file_of(content->game, name);
    return content->is_project && perch_preset_find(content->game, name) <= 0
               ? perch_path_join(content->skin ? content->skin : "", file.text)
               : perch_asset_path(content, file.text);
}

PerchPath perch_tunings_file_of(const PerchGame *game, const char *name) {
    int preset = perch_preset_find(game, name);
    if (preset < 0 && !perch_span_is(perch_span_of(name), "default")) {
        return (PerchPath){{0}};
    }
    return perch_path_format("tunings/%s.tuning",
                             preset < 0 ? "default" : game->presets.items[preset].name);
}

static bool read_file(const PerchContent *content, const char *path, PerchWarner warner,
                      PerchChanges *changes, PerchError *error) {
    PerchBytes text;
    *changes = (PerchChanges){0};
    bool done =
        perch_file_read_text(path, &text, error) &&
        perch_tuning_read(content->game, perch_bytes_span(text), path, warner, changes, error);
    perch_bytes_free(&text);
    return done;
}

static bool read_preset(const PerchContent *content, int preset, PerchWarner warner,
                        PerchChanges *changes, PerchError *error) {
    PerchPath file = perch_tunings_path(content, content->game->presets.items[preset].name);
    *changes = (PerchChanges){0};
    return (content->is_project && !preset && !perch_path_kind(file.text)) ||
           read_file(content, file.text, warner, changes, error);
}

// Reads a preset, and sets back to its default whatever only the others change.
static bool read_alternative(const PerchContent *content, int preset, PerchChanges *changes,
                             PerchError *error) {
    const PerchGame *game = content->game;
    PerchChanges read;
    for (int other = 0; other < game->presets.count; other++) {
        // A fault in a preset that was not asked for can wait until it is.
        if (other != preset && read_preset(content, other, (PerchWarner){0}, &read, error)) {
            for (int i = 0; i < game->tunables.count; i++) {
                read.given[i] &= read.values.of[i] != game->tunables.items[i].value;
            }
            read.values = perch_fields_defaults(game->tunables);
            perch_changes_merge(&read, changes);
        }
    }
    if (!read_preset(content, preset, content->warner, &read, error)) {
        return false;
    }
    perch_changes_merge(&read, changes);
    return true;
}

bool perch_tunings_read(const PerchContent *content, const char *name_or_file, const char *folder,
                        PerchPlace named_at, PerchChanges *changes, PerchError *error) {
    const PerchGame *game = content->game;
    *changes = (PerchChanges){0};
    int preset = perch_preset_find(game, name_or_file);
    if (preset >= 0) {
        return read_alternative(content, preset, changes, error);
    }
    if (perch_span_is(perch_span_of(name_or_file), "default")) {
        PerchPath file = perch_tunings_path(content, "default");
        return !game->tunables.count || perch_path_kind(file.text) == PERCH_PATH_MISSING ||
               read_file(content, file.text, content->warner, changes, error);
    }
    PerchPath path = folder && !perch_path_is_absolute(name_or_file)
                         ? perch_path_join(folder, name_or_file)
                         : perch_path_of(name_or_file);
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
    bool done = read_file(content, path.text, content->warner, changes, error);
    perch_changes_complete(game->tunables, changes);
    return done;
}

bool perch_tunings_read_overrides(const PerchContent *content, const PerchOverrides *overrides,
                                  PerchChanges *changes, PerchError *error) {
    PerchChanges read = {0};
    if (overrides->tuning && !perch_tunings_read(content, overrides->tuning, NULL,
                                                 perch_place_of("--tuning"), &read, error)) {
        return false;
    }
    perch_changes_merge(&overrides->sets, &read);
    *changes = read;
    return true;
}

PerchPath perch_tunings_name_of(const PerchContent *content, const PerchValues *values) {
    const PerchGame *game = content->game;
    for (int preset = 0; preset < game->presets.count; preset++) {
        PerchValues shipped = perch_fields_defaults(game->tunables);
        PerchChanges changes;
        PerchError unused;
        if (read_preset(content, preset, (PerchWarner){0}, &changes, &unused)) {
            perch_changes_apply(&changes, &shipped);
            if (perch_values_equal(game->tunables, values, &shipped)) {
                return perch_path_of(game->presets.items[preset].name);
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
    return sum ? perch_path_format("custom-%08x", (unsigned)sum) : perch_path_of("default");
}
