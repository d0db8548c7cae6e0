#include "app/settings.h"

static const char FILE_NAME[] = "settings.txt";

static const PerchField FIELD_LIST[] = {
    {PERCH_FIELD(PerchSettings, music_volume), .value = 7, .max = 10},
    {PERCH_FIELD(PerchSettings, effects_volume), .value = 9, .max = 10},
    {PERCH_FIELD(PerchSettings, fullscreen)},
    {PERCH_FIELD(PerchSettings, fill_window)},
    {PERCH_FIELD(PerchSettings, flashes), .value = true},
};

static const PerchFields FIELDS = PERCH_TABLE(FIELD_LIST);

PerchSettings perch_settings_load(PerchStore *store) {
    PerchRecord record;
    PerchValues values = perch_fields_defaults(FIELDS);
    perch_store_read(store, FILE_NAME, FIELDS, &record, &values);
    PerchSettings settings = {0};
    perch_fields_store(FIELDS, &values, &settings);
    perch_span_copy(perch_span_of(perch_record_get(&record, "tuning")), settings.tuning,
                    sizeof settings.tuning);
    return settings;
}

void perch_settings_save(PerchStore *store, const PerchSettings *settings) {
    PerchRecord record;
    PerchValues values = perch_fields_defaults(FIELDS);
    perch_store_read(store, FILE_NAME, FIELDS, &record, &values);
    if (settings->tuning[0]) {
        perch_record_put(&record, perch_span_of("tuning"), perch_span_of(settings->tuning));
    }
    values = perch_fields_fetch(FIELDS, settings);
    perch_store_write(store, FILE_NAME, FIELDS, &record, &values);
}
