#include "tuning/tuning.h"

#include "base/lines.h"
#include "base/nearest.h"

static float setting(const PerchGame *game, const PerchValues *tuning, const char *name,
                     float described, float fallback) {
    int index = PERCH_FIND_IN(game->tunables, perch_span_of(name), NULL);
    return index >= 0 ? tuning->of[index] : described != 0 ? described : fallback;
}

// The frame grows with the scale as far as 1920x1080, and never shrinks: menus need the room.
PerchFrameRules perch_tuning_frame_rules(const PerchGame *game, const PerchValues *tuning) {
    float width = setting(game, tuning, "view_width", (float)game->view_width, 320);
    float height = setting(game, tuning, "view_height", (float)game->view_height, 180);
    float room = perch_min(1920 / width, 1080 / height);
    float growth = perch_max(perch_min(perch_fields_scale(game->tunables, tuning), room), 1);
    return (PerchFrameRules){
        perch_round(width * growth),
        perch_round(height * growth),
        setting(game, tuning, "tick_rate", game->tick_rate, 60),
        setting(game, tuning, "catch_up_ms", game->catch_up_ms, 250),
    };
}

bool perch_tunable_is_fixed(const PerchField *tunable) {
    PerchSpan name = perch_span_of(tunable->name);
    return perch_span_is(name, "view_width") || perch_span_is(name, "view_height") ||
           perch_span_is(name, "tick_rate") || tunable->is_scale;
}

int perch_tuning_set(const PerchGame *game, PerchSpan key, PerchSpan value, PerchPlace place,
                     PerchChanges *changes, PerchError *error) {
    int index = perch_fields_find(game->tunables, "key", key, place, error);
    if (index < 0 || !perch_field_read(&game->tunables.items[index], value, place,
                                       &changes->values.of[index], error)) {
        return -1;
    }
    changes->given[index] = true;
    return index;
}

// Whether "1,500" might have been meant as fifteen hundred.
static bool looks_like_thousands(PerchSpan value) {
    uint64_t part;
    perch_span_skip(&value, "-");
    return perch_number_read_whole(perch_span_take_until(&value, ","), 999, &part) && part > 0 &&
           perch_span_skip(&value, ",") && value.length == 3 &&
           perch_number_read_whole(value, 999, &part);
}

static bool looks_like_a_setting(const PerchGame *game, PerchSpan text) {
    PerchSpan key = perch_span_trim(perch_span_take_until(&text, "=:"));
    return text.length && PERCH_FIND_IN(game->tunables, key, NULL) >= 0;
}

bool perch_tuning_read(const PerchGame *game, PerchSpan text, const char *file, PerchWarner warner,
                       PerchChanges *changes, PerchError *error) {
    int line_of[PERCH_MAX_FIELDS] = {0};
    PerchLines lines;
    PerchSpan key;
    PerchSpan value;
    perch_lines_start(&lines, text, file);
    while (perch_lines_next_pair(&lines, &key, &value, error)) {
        int index = perch_tuning_set(game, key, value, lines.place, changes, error);
        if (index < 0) {
            return false;
        }
        if (line_of[index]) {
            perch_warner_say(warner, lines.place, "%s is also set on line %d; this line wins",
                             game->tunables.items[index].name, line_of[index]);
        }
        if (looks_like_a_setting(game, lines.after_semicolon)) {
            perch_warner_say(warner, lines.place,
                             "a ; begins a comment, so \"%.*s\" counts only on a line of its own",
                             PERCH_SHOW(lines.after_semicolon));
        }
        if (looks_like_thousands(value)) {
            perch_warner_say(warner, lines.place, "a comma is a decimal point, so %.*s reads as %s",
                             PERCH_SHOW(value), perch_number_text(changes->values.of[index]).text);
        }
        line_of[index] = lines.place.line;
    }
    return !lines.failed;
}

static void write_comment(const PerchField *field, PerchWriter *out) {
    for (PerchSpan help = perch_span_of(field->help); help.length; perch_span_skip(&help, "\n")) {
        perch_write(out, "# ");
        perch_write_span(out, perch_span_take_until(&help, "\n"));
        perch_write(out, "\n");
    }
    perch_write_format(out, "# Default %s", perch_field_text(field, field->value).text);
    if (field->min != 0 || field->max != 0) {
        perch_write_format(out, ", allowed from %s to %s", perch_number_text(field->min).text,
                           perch_number_text(field->max).text);
    }
    if (field->step != 0) {
        perch_write_format(out, ", step %s", perch_number_text(field->step).text);
    }
    perch_write(out, ".\n");
}

void perch_tuning_write(const PerchGame *game, const PerchValues *tuning, PerchWriter *out) {
    perch_write_format(out, "# The tunable values of %s%s\n", game->name,
                       game->tunables.count ? ". A tuning file needs only those that it changes."
                                            : ": it has none.");
    for (int i = 0; i < game->tunables.count; i++) {
        const PerchField *field = &game->tunables.items[i];
        perch_write(out, "\n");
        write_comment(field, out);
        perch_write_format(out, "%s = %s\n", field->name,
                           perch_field_text(field, tuning->of[i]).text);
    }
}
