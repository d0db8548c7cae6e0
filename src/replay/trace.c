#include "replay/trace.h"

#include <math.h>

void perch_trace_write(PerchWriter *out, PerchRun *run) {
    PerchObservation observation;
    perch_run_observe(run, &observation);
    perch_write_format(out, "{\"tick\":%d", run->tick);
    for (int i = 0; i < observation.count; i++) {
        PerchObserved value = observation.items[i];
        perch_write(out, ",");
        perch_write_json(out, value.name);
        perch_write(out, ":");
        if (value.word) {
            perch_write_json(out, value.word);
        } else {
            perch_write(out,
                        isfinite(value.number) ? perch_number_text(value.number).text : "null");
        }
    }
    perch_write(out, "}\n");
}

static void write_box(PerchWriter *out, const char *name, PerchBox box) {
    if (box.x != 0 || box.y != 0 || box.width != 0 || box.height != 0) {
        perch_write_format(out, " %s=%s,%s,%s,%s", name, perch_number_text(box.x).text,
                           perch_number_text(box.y).text, perch_number_text(box.width).text,
                           perch_number_text(box.height).text);
    }
}

static void write_number(PerchWriter *out, const char *name, float number) {
    if (number != 0) {
        perch_write_format(out, " %s=%s", name, perch_number_text(number).text);
    }
}

static void write_style(PerchWriter *out, PerchSoundStyle style) {
    write_number(out, "quietness", style.quietness);
    write_number(out, "pitch", style.pitch);
    write_number(out, "pan", style.pan);
    write_number(out, "x", style.place.x);
    write_number(out, "y", style.place.y);
    write_number(out, "reach", style.reach);
}

// Files go by their names alone, so that a log reads the same on every machine.
static const char *name_of(const PerchRun *run, const PerchEvent *event) {
    int of_level = event->asset - run->game->assets.count;
    if (event->type != PERCH_EVENT_SOUND) {
        return event->type == PERCH_EVENT_LEVEL ? perch_path_name(event->name) : event->name;
    }
    return of_level < 0 ? run->game->assets.items[event->asset].file
                        : perch_path_name(run->setup.levels->sounds[of_level].path);
}

void perch_event_log_write(PerchWriter *out, const PerchRun *run) {
    static const char *const TYPES[] = {
        [PERCH_EVENT_CUSTOM] = "custom",       [PERCH_EVENT_SOUND] = "sound",
        [PERCH_EVENT_HURT] = "hurt",           [PERCH_EVENT_COLLECTED] = "collected",
        [PERCH_EVENT_STATE_CHANGED] = "state", [PERCH_EVENT_WON] = "won",
        [PERCH_EVENT_LOST] = "lost",           [PERCH_EVENT_SAVE] = "save",
        [PERCH_EVENT_LEVEL] = "level",         [PERCH_EVENT_RUMBLE] = "rumble",
        [PERCH_EVENT_SCENE] = "scene",         [PERCH_EVENT_ROUND] = "round",
    };
    for (int i = 0; i < run->event_count; i++) {
        const PerchEvent *event = &run->events[i];
        const char *name = name_of(run, event);
        perch_write_format(out, "%d %s%s%s", run->tick, TYPES[event->type], name ? " " : "",
                           name ? name : "");
        if (event->type == PERCH_EVENT_RUMBLE) {
            perch_write_format(out, " p%d", event->player + 1);
        }
        write_number(out, "amount", event->amount);
        write_number(out, "ms", event->duration_ms);
        write_style(out, event->sound);
        write_box(out, "box", event->box);
        write_box(out, "other", event->other);
        perch_write(out, "\n");
    }
}
