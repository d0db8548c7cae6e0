#include "app/settings.h"

static const char FILE_NAME[] = "settings.txt";

static const PerchField FIELD_LIST[] = {
    {PERCH_FIELD(PerchSettings, music_volume), .value = 7, .max = 10},
    {PERCH_FIELD(PerchSettings, effects_volume), .value = 9, .max = 10},
    {PERCH_FIELD(PerchSettings, fullscreen)},
    {PERCH_FIELD(PerchSettings, fill_window)},
    {PERCH_FIELD(PerchSettings, flashes), .value = true},
    {PERCH_FIELD(PerchSettings, speed), .value = 100, .min = 50, .max = 150},
};

static const PerchFields FIELDS = PERCH_TABLE(FIELD_LIST);

// Stands for the game's own controls, so that the file follows them when they change.
static const char DEFAULT[] = "default";

static PerchPath key_of(const PerchGame *game, int action) {
    return perch_path_format("controls.%s", game->actions.items[action].name);
}

static bool read_binding(const PerchGame *game, const char *names, PerchPlace place,
                         PerchBinding *binding, PerchError *error) {
    if (!perch_binding_read(binding, perch_span_of(names), place, error)) {
        return false;
    }
    for (int i = 0; i < binding->count; i++) {
        if (perch_bindings_reserve(game, binding->controls[i])) {
            return PERCH_FAIL(error, place, "\"%s\" is kept for pausing",
                              perch_control_name(binding->controls[i]));
        }
    }
    return true;
}

static void load_bindings(const PerchStore *store, const PerchGame *game, const PerchRecord *record,
                          PerchBindings *bindings) {
    PerchPath path = perch_path_format("%s/%s", store->folder.text, FILE_NAME);
    PerchError error;
    perch_bindings_default(bindings, game, &error);
    for (int action = 0; action < game->actions.count; action++) {
        const PerchEntry *entry = perch_record_find(record, key_of(game, action).text);
        if (!entry || perch_span_is(perch_span_of(entry->value), DEFAULT)) {
            continue;
        }
        PerchPlace place = {path.text, entry->line};
        PerchBinding binding;
        if (read_binding(game, entry->value, place, &binding, &error)) {
            bindings->of[action] = binding;
        } else {
            perch_warner_say(store->warner, place, "%s; %s has its default controls", error.cause,
                             game->actions.items[action].name);
        }
    }
}

void perch_settings_load(PerchStore *store, const PerchGame *game, PerchSettings *settings) {
    PerchRecord record;
    PerchValues values = perch_fields_defaults(FIELDS);
    perch_store_read(store, FILE_NAME, FIELDS, &record, &values);
    *settings = (PerchSettings){0};
    perch_fields_store(FIELDS, &values, settings);
    perch_span_copy(perch_span_of(perch_record_get(&record, "tuning")), settings->tuning,
                    sizeof settings->tuning);
    load_bindings(store, game, &record, &settings->bindings);
}

static void put_bindings(const PerchStore *store, const PerchGame *game,
                         const PerchSettings *settings, PerchRecord *record) {
    PerchBindings defaults;
    PerchError unused;
    perch_bindings_default(&defaults, game, &unused);
    for (int action = 0; action < game->actions.count; action++) {
        const PerchBinding *binding = &settings->bindings.of[action];
        PerchPath key = key_of(game, action);
        char names[sizeof record->entries[0].value];
        if (!settings->rebound && perch_record_find(record, key.text)) {
            continue;
        }
        if (perch_binding_equals(binding, &defaults.of[action])) {
            perch_record_put(record, perch_span_of(key.text), perch_span_of(DEFAULT));
        } else if (perch_binding_write(binding, names, sizeof names)) {
            perch_record_put(record, perch_span_of(key.text), perch_span_of(names));
        } else {
            perch_warner_say(store->warner, PERCH_NOWHERE, "%s has too many controls to save",
                             game->actions.items[action].name);
        }
    }
}

typedef struct Saving {
    const PerchStore *store;
    const PerchGame *game;
    const PerchSettings *settings;
} Saving;

static void change(void *user, PerchRecord *record, PerchValues *values) {
    const Saving *saving = user;
    if (saving->settings->tuning[0]) {
        perch_record_put(record, perch_span_of("tuning"), perch_span_of(saving->settings->tuning));
    }
    put_bindings(saving->store, saving->game, saving->settings, record);
    *values = perch_fields_fetch(FIELDS, saving->settings);
}

void perch_settings_save(PerchStore *store, const PerchGame *game, const PerchSettings *settings) {
    perch_store_change(store, FILE_NAME, FIELDS, perch_fields_defaults(FIELDS), change,
                       &(Saving){store, game, settings});
}
