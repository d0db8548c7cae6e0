#include "saves/settings.h"

#include "base/nearest.h"
#include "tuning/fields.h"

#include <string.h>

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

// Those that are names, which are all as long as `tuning`.
static const struct {
    const char *key;
    size_t offset;
} NAMES[] = {{"tuning", offsetof(PerchSettings, tuning)},
             {"language", offsetof(PerchSettings, language)}};

enum { NAME_COUNT = sizeof NAMES / sizeof NAMES[0] };

// Stands for the game's own controls, so that the file follows them when they change.
static const char DEFAULT[] = "default";
// What the keys of each set of bindings begin with.
static const char *const CONTROLS[] = {"controls.", "controls.p2.", "controls.p3.", "controls.p4."};

// A pass over the file: one that loads `settings`, or with `agreed` one that saves them.
typedef struct Pass {
    PerchWarner warner;
    const PerchGame *game;
    PerchSettings *settings;
    const PerchSettings *agreed;
    uint32_t fields_staying;
    bool bindings_staying[PERCH_MAX_PLAYERS * PERCH_MAX_ACTIONS];
    bool names_staying[NAME_COUNT];
} Pass;

static bool read_binding(const PerchGame *game, PerchSpan names, PerchPlace place,
                         PerchBinding *binding, PerchError *error) {
    if (!perch_binding_read(binding, names, place, error)) {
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

static PerchLineFate take_field(Pass *pass, int index, PerchSpan text, PerchPlace place,
                                PerchError *error) {
    float value;
    if (!perch_field_read(&FIELDS.items[index], text, place, &value, error)) {
        return PERCH_LINE_DAMAGED;
    }
    if (!pass->agreed) {
        perch_field_store(&FIELDS.items[index], value, 1, pass->settings);
    } else if (perch_fields_fetch(FIELDS, pass->settings).of[index] !=
               perch_fields_fetch(FIELDS, pass->agreed).of[index]) {
        return PERCH_LINE_GOES;
    }
    pass->fields_staying |= 1u << index;
    return PERCH_LINE_STAYS;
}

static PerchLineFate take_controls(Pass *pass, int action, PerchSpan names, PerchPlace place) {
    PerchBinding *binding = &pass->settings->bindings.of[action];
    PerchBinding read;
    PerchError error;
    if (pass->agreed) {
        if (pass->settings->rebound[action] ||
            !perch_binding_equals(binding, &pass->agreed->bindings.of[action])) {
            return PERCH_LINE_GOES;
        }
    } else if (read_binding(pass->game, names, place, &read, &error)) {
        *binding = read;
    } else if (!perch_span_is(names, DEFAULT)) {
        perch_warner_say(pass->warner, place, "%s; %s has its default controls", error.cause,
                         pass->game->actions.items[action % pass->game->actions.count].name);
    }
    pass->bindings_staying[action] = true;
    return PERCH_LINE_STAYS;
}

static PerchLineFate take_line(void *user, PerchSpan key, PerchSpan value, PerchPlace place,
                               PerchError *error) {
    Pass *pass = user;
    int index = PERCH_FIND_IN(FIELDS, key, NULL);
    if (index >= 0) {
        return take_field(pass, index, value, place, error);
    }
    index = perch_name_find(key, NAMES, sizeof NAMES[0], NAME_COUNT, NULL);
    if (index >= 0) {
        char *name = (char *)pass->settings + NAMES[index].offset;
        if (!pass->agreed) {
            perch_span_copy(value, name, sizeof pass->settings->tuning);
        }
        pass->names_staying[index] =
            !pass->agreed || strcmp(name, (const char *)pass->agreed + NAMES[index].offset) == 0;
        return pass->names_staying[index] ? PERCH_LINE_STAYS : PERCH_LINE_GOES;
    }
    for (int set = 0; set < perch_game_players(pass->game); set++) {
        PerchSpan name = key;
        index = perch_span_skip(&name, CONTROLS[set])
                    ? PERCH_FIND_IN(pass->game->actions, name, NULL)
                    : -1;
        if (index >= 0) {
            return take_controls(pass, set * pass->game->actions.count + index, value, place);
        }
    }
    return PERCH_LINE_STAYS;
}

static void write_controls(const Pass *pass, PerchWriter *out) {
    PerchBindings defaults;
    PerchError unused;
    perch_bindings_default(&defaults, pass->game, &unused);
    for (int action = 0; action < defaults.count; action++) {
        const char *name = pass->game->actions.items[action % defaults.per_set].name;
        const PerchBinding *binding = &pass->settings->bindings.of[action];
        bool is_default = perch_binding_equals(binding, &defaults.of[action]);
        char names[512];
        if (pass->bindings_staying[action]) {
            continue;
        }
        if (is_default || perch_binding_write(binding, names, sizeof names)) {
            perch_write_format(out, "%s%s = %s\n", CONTROLS[action / defaults.per_set], name,
                               is_default ? DEFAULT : names);
        } else {
            perch_warner_say(pass->warner, PERCH_NOWHERE, "%s has too many controls to save", name);
        }
    }
}

static void write_lines(void *user, PerchWriter *out) {
    const Pass *pass = user;
    PerchValues values = perch_fields_fetch(FIELDS, pass->settings);
    for (int i = 0; i < NAME_COUNT; i++) {
        const char *name = (const char *)pass->settings + NAMES[i].offset;
        if (name[0] && !pass->names_staying[i]) {
            perch_write_format(out, "%s = ", NAMES[i].key);
            perch_write_escaped(out, perch_span_of(name));
            perch_write(out, "\n");
        }
    }
    write_controls(pass, out);
    for (int i = 0; i < FIELDS.count; i++) {
        if (!(pass->fields_staying >> i & 1)) {
            perch_write_format(out, "%s = %s\n", FIELDS.items[i].name,
                               perch_field_text(&FIELDS.items[i], values.of[i]).text);
        }
    }
}

static PerchStoreFile file_of(Pass *pass) {
    return (PerchStoreFile){FILE_NAME, pass, take_line, write_lines};
}

static void set_defaults(const PerchGame *game, PerchSettings *settings) {
    PerchValues values = perch_fields_defaults(FIELDS);
    PerchError unused;
    *settings = (PerchSettings){0};
    perch_fields_store(FIELDS, &values, settings);
    perch_bindings_default(&settings->bindings, game, &unused);
}

typedef struct Redo {
    PerchStore *store;
    const PerchGame *game;
} Redo;

static void redo_write(void *user) {
    const Redo *redo = user;
    PerchWarner warner = redo->store->warner;
    PerchSettings before;
    PerchSettings after;
    set_defaults(redo->game, &before);
    perch_store_read_side(redo->store, file_of(&(Pass){warner, redo->game, &before}),
                          PERCH_STORE_BEFORE);
    set_defaults(redo->game, &after);
    perch_store_read_side(redo->store, file_of(&(Pass){warner, redo->game, &after}),
                          PERCH_STORE_AFTER);
    perch_store_sync(redo->store, file_of(&(Pass){warner, redo->game, &after, &before}), true);
}

void perch_settings_catch_up(PerchStore *store, const PerchGame *game) {
    perch_store_catch_up(store, FILE_NAME, redo_write, &(Redo){store, game});
}

void perch_settings_load(PerchStore *store, const PerchGame *game, PerchSettings *settings) {
    perch_settings_catch_up(store, game);
    set_defaults(game, settings);
    perch_store_sync(store, file_of(&(Pass){store->warner, game, settings}), false);
}

bool perch_settings_save(PerchStore *store, const PerchGame *game, PerchSettings *settings,
                         PerchSettings *agreed) {
    perch_settings_catch_up(store, game);
    bool written =
        perch_store_sync(store, file_of(&(Pass){store->warner, game, settings, agreed}), true);
    if (written) {
        memset(settings->rebound, 0, sizeof settings->rebound);
        *agreed = *settings;
    }
    return written;
}
