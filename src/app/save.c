#include "app/save.h"

void perch_save_load(PerchSave *save, PerchStore *store, const PerchGame *game,
                     const char *tuning_name) {
    *save = (PerchSave){
        .fields = game->carry,
        .name = game->save_per_tuning ? perch_path_format("save-%s.txt", tuning_name)
                                      : perch_path_format("save.txt"),
        .carry = perch_fields_defaults(game->carry),
    };
    if (game->carry.count) {
        PerchRecord record;
        perch_store_read(store, save->name.text, save->fields, &record, &save->carry);
    }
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
    if (perch_run_emitted(run, PERCH_EVENT_SAVE) && save->fields.count) {
        PerchValues values = perch_fields_fetch(save->fields, run->state);
        for (int i = 0; i < save->fields.count; i++) {
            float min; // A value outside its range would be read back as damage.
            float max;
            perch_field_range(&save->fields.items[i], &min, &max);
            values.of[i] = perch_clamp(values.of[i], min, max);
        }
        merge(save, &values, false);
        save->unwritten = true;
    }
    if (perch_run_emitted(run, PERCH_EVENT_WON) || perch_run_emitted(run, PERCH_EVENT_LOST)) {
        perch_save_flush(save, store);
    }
}

void perch_save_flush(PerchSave *save, PerchStore *store) {
    if (!save->unwritten) {
        return;
    }
    // Another copy of the game may have set a better score since this one loaded.
    PerchRecord record;
    PerchValues stored = save->carry;
    perch_store_read(store, save->name.text, save->fields, &record, &stored);
    merge(save, &stored, true);
    perch_store_write(store, save->name.text, save->fields, &record, &save->carry);
    save->unwritten = false;
}
