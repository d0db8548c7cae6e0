#include "workbench/history/tweaks.h"

#include "base/nearest.h"

#include <math.h>

PerchValues perch_tweaks_shown(const PerchTweaks *tweaks, const PerchRun *run) {
    PerchValues values = run->tuning;
    perch_changes_apply(&tweaks->wanted, &values);
    return values;
}

PerchValues perch_tweaks_in_force(const PerchTweaks *tweaks, const PerchRun *run) {
    PerchValues values = run->tuning;
    for (int i = 0; i < run->game->tunables.count; i++) {
        if (tweaks->wanted.given[i] && !perch_tunable_is_fixed(&run->game->tunables.items[i])) {
            values.of[i] = tweaks->wanted.values.of[i];
        }
    }
    return values;
}

PerchChanges perch_tweaks_unsaved(const PerchTweaks *tweaks, const PerchRun *run) {
    PerchChanges changes = {perch_tweaks_shown(tweaks, run)};
    for (int i = 0; i < run->game->tunables.count; i++) {
        changes.given[i] = tweaks->wanted.given[i] && changes.values.of[i] != tweaks->filed.of[i];
    }
    return changes;
}

void perch_tweaks_set(PerchTweaks *tweaks, int index, float value) {
    tweaks->wanted.given[index] = true;
    tweaks->wanted.values.of[index] = value;
}

void perch_run_retune(PerchRun *run, const PerchValues *tuning) {
    for (int i = 0; i < run->game->tunables.count; i++) {
        if (tuning->of[i] != run->tuning.of[i]) {
            perch_run_tune(run, i, tuning->of[i]);
        }
    }
}

float perch_field_step(const PerchField *field) {
    if (field->step > 0 || field->type != PERCH_TYPE_FLOAT) {
        return field->type == PERCH_TYPE_FLOAT ? field->step
                                               : (float)perch_ceil(perch_max(field->step, 1));
    }
    float span = field->max > field->min ? perch_min(field->max - field->min, 10) : 1;
    double size = field->value != 0 ? fabsf(field->value) : span;
    double step = 1e-6;
    while (step * 100 <= size) {
        step *= 10;
    }
    return (float)step;
}

// The number that a float is printed as. Sums of these print as people expect: 0.42 + 0.03 is 0.45.
static double as_printed(float value) {
    double number = value;
    perch_number_read(perch_span_of(perch_number_text(value).text), &number);
    return number;
}

void perch_tweaks_turn(PerchTweaks *tweaks, const PerchRun *run, int index, int steps) {
    const PerchField *field = &run->game->tunables.items[index];
    if (field->type == PERCH_TYPE_BOOL) {
        perch_tweaks_set(tweaks, index, steps > 0 ? 1 : 0);
        return;
    }
    double step = as_printed(perch_field_step(field));
    double sum = as_printed(perch_tweaks_shown(tweaks, run).of[index]) + steps * step;
    float min;
    float max;
    perch_field_range(field, &min, &max);
    sum = fabs(sum) < step * 1e-6 ? 0 : sum;
    perch_tweaks_set(tweaks, index, sum < min ? min : sum > max ? max : (float)sum);
}

int perch_tweaks_refile(PerchTweaks *tweaks, PerchFields tunables, const PerchValues *filed) {
    int count = 0;
    for (int i = 0; i < tunables.count; i++) {
        if (filed->of[i] != tweaks->filed.of[i]) {
            perch_tweaks_set(tweaks, i, filed->of[i]);
            count++;
        }
    }
    tweaks->filed = *filed;
    return count;
}

int perch_field_counterpart(const PerchField *field, float value, PerchFields others) {
    int index = PERCH_FIND_IN(others, perch_span_of(field->name), NULL);
    PerchError unused;
    return index >= 0 && perch_field_read(&others.items[index],
                                          perch_span_of(perch_field_text(field, value).text),
                                          PERCH_NOWHERE, &value, &unused)
               ? index
               : -1;
}

PerchChanges perch_changes_translate(const PerchChanges *changes, PerchFields from,
                                     PerchFields to) {
    PerchChanges translated = {0};
    for (int i = 0; i < from.count; i++) {
        float value = changes->values.of[i];
        int index = changes->given[i] ? perch_field_counterpart(&from.items[i], value, to) : -1;
        if (index >= 0) {
            translated.given[index] = true;
            translated.values.of[index] = value;
        }
    }
    return translated;
}

PerchChanges perch_changes_of(const PerchValues *values) {
    PerchChanges changes = {*values};
    for (int i = 0; i < PERCH_MAX_FIELDS; i++) {
        changes.given[i] = true;
    }
    return changes;
}
