#include "app/save.h"

#include <string.h>

static const char LEVEL_KEY[] = "at.level"; // No field can have this name.

void perch_save_load(PerchSave *save, PerchStore *store, const PerchGame *game,
                     const char *tuning_name) {
    *save = (PerchSave){
        .fields = game->carry,
        .name = game->save_per_tuning ? perch_path_format("save-%s.txt", tuning_name)
                                      : perch_path_format("save.txt"),
        .carry = perch_fields_defaults(game->carry),
    };
    if (game->carry.count || game->first_level) {
        PerchRecord record;
        perch_store_read(store, save->name.text, save->fields, &record, &save->carry);
        const char *level = perch_record_get(&record, LEVEL_KEY);
        save->level = perch_path_format("%s", level && strcmp(level, "none") != 0 ? level : "");
    }
}

PerchValues perch_save_fresh_carry(const PerchSave *save, const PerchGame *game) {
    PerchValues carry = save->carry;
    for (int i = 0; game->first_level && i < save->fields.count; i++) {
        carry.of[i] =
            save->fields.items[i].keep_highest ? carry.of[i] : save->fields.items[i].value;
    }
    return carry;
}

static void take_level(PerchSave *save, const PerchRun *run) {
    if (!run->game->first_level || perch_run_emitted(run, PERCH_EVENT_WON)) {
        save->level.text[0] = '\0';
        return;
    }
    const char *name = run->level->shipped_name;
    save->level = perch_path_format("%s", strcmp(name, run->game->first_level) != 0 ? name : "");
}

// Takes `values` into the carry, but never lowers a field that keeps its highest.
static void merge(PerchSave *save, const PerchValues *values, bool only_highest) {
    for (int i = 0; i < save->fields.count; i++) {
        if (save->fields.items[i].keep_highest) {
            save->carry.of[i] = perch_max(save->carry.of[i], values->of[i]);
        } else if (!only_highest) {
            save->carry.of[i] = values->of[i];
        }
    }
}

void perch_save_follow(PerchSave *save, PerchStore *store, const PerchRun *run) {
    if (perch_run_emitted(run, PERCH_EVENT_SAVE) &&
        (save->fields.count || run->game->first_level)) {
        PerchValues values = perch_fields_fetch(save->fields, run->state);
        for (int i = 0; i < save->fields.count; i++) {
            float min; // A value outside its range would be read back as damage.
            float max;
            perch_field_range(&save->fields.items[i], &min, &max);
            values.of[i] = perch_clamp(values.of[i], min, max);
        }
        merge(save, &values, false);
        take_level(save, run);
        save->unwritten = true;
    }
    if (perch_run_emitted(run, PERCH_EVENT_WON) || perch_run_emitted(run, PERCH_EVENT_LOST) ||
        (run->level && run->level_tick == run->tick)) {
        perch_save_flush(save, store);
    }
}

static void change(void *user, PerchRecord *record, PerchValues *values) {
    PerchSave *save = user;
    merge(save, values, true); // Another copy of the game may have set a better score by now.
    *values = save->carry;
    if (save->level.text[0] || perch_record_get(record, LEVEL_KEY)) {
        perch_record_put(record, perch_span_of(LEVEL_KEY),
                         perch_span_of(save->level.text[0] ? save->level.text : "none"));
    }
}

void perch_save_flush(PerchSave *save, PerchStore *store) {
    if (save->unwritten) {
        perch_store_change(store, save->name.text, save->fields, save->carry, change, save);
        save->unwritten = false;
    }
}
