#include "replay/recorder.h"

#include "level/levels.h"
#include "replay/replay.h"
#include "run/carry.h"
#include "run/clause.h"

#include <string.h>

// In quotes where the reader would else take a part of it for a comment, or change its signs.
static void write_name(PerchWriter *out, const char *name) {
    bool plain = true;
    for (const char *letter = name; *letter; letter++) {
        plain = plain && (unsigned char)*letter < 0x80 && !strchr("#;!'=:\"", *letter);
    }
    perch_write(out, plain ? "" : "\"");
    for (PerchSpan rest = perch_span_of(name); rest.length;) {
        perch_write_span(out, perch_span_take_until(&rest, "\""));
        perch_write(out, perch_span_skip(&rest, "\"") ? "\"\"" : "");
    }
    perch_write(out, plain ? "" : "\"");
}

void perch_record_checksum(PerchWriter *out, const PerchLevel *level) {
    perch_write_format(out, "checksum %08x ", (unsigned)perch_level_checksum(level));
    write_name(out, level->name);
}

static void write_checksum(PerchWriter *out, const PerchRun *run) {
    if (run->game->maps) {
        perch_record_checksum(out, run->level);
        perch_write(out, "\n");
    }
}

void perch_record_header(PerchWriter *out, const PerchRun *run, const PerchSetup *setup,
                         const char *map) {
    perch_write_format(out, "format %d\ngame %s\nseed %llu\n", PERCH_REPLAY_FORMAT, run->game->name,
                       (unsigned long long)setup->seed);
    if (map && map[0]) {
        perch_write(out, "map ");
        write_name(out, map);
        perch_write(out, "\n");
        write_checksum(out, run);
    }
    if (setup->is_placed) {
        perch_write_format(out, "place %s %s\n", perch_number_text(setup->place.x).text,
                           perch_number_text(setup->place.y).text);
    }
    // Every value, so that the replay outlives changes to the defaults and to tuning files.
    for (int i = 0; i < run->game->tunables.count; i++) {
        const PerchField *field = &run->game->tunables.items[i];
        perch_write_format(out, "set %s=%s\n", field->name,
                           perch_field_text(field, setup->tuning.of[i]).text);
    }
    perch_carry_write(out, run->game->carry, setup->carry, "start ", "=");
    perch_write(out, "\n");
    perch_writer_flush(out);
}

void perch_record_start(PerchWriter *out, const PerchRun *run, const char *map) {
    PerchSetup setup = run->setup;
    setup.carry = run->carry;
    perch_record_header(out, run, &setup, map);
}

void perch_record_tuning(PerchWriter *out, const PerchRun *run, int index) {
    const PerchField *field = &run->game->tunables.items[index];
    perch_write_format(out, "%d set %s=%s\n", run->tick + 1, field->name,
                       perch_field_text(field, run->tuning.of[index]).text);
}

static void write_player(PerchWriter *out, const PerchGame *game, int tick, int player,
                         const PerchPlayerInput *last, const PerchPlayerInput *input) {
    static const char *const NAMES[] = {" p1", " p2", " p3", " p4"};
    const char *who = game->players > 1 ? NAMES[player] : "";
    if (who[0] && input->is_in && !last->is_in) {
        perch_write_format(out, "%d%s join\n", tick, who);
    }
    for (int i = 0; i < game->axes.count; i++) {
        if (input->axes[i] != last->axes[i]) {
            perch_write_format(out, "%d%s axis %s=%s\n", tick, who, game->axes.items[i].name,
                               perch_number_text(input->axes[i]).text);
        }
    }
    uint32_t changed = input->pressed | (last->held & ~input->held) | (tick == 1 ? input->held : 0);
    for (int i = 0; i < game->actions.count; i++) {
        if (changed >> i & 1) {
            perch_write_format(out, "%d%s %c%s\n", tick, who,
                               input->pressed >> i & 1 ? '+'
                               : input->held >> i & 1  ? '='
                                                       : '-',
                               game->actions.items[i].name);
        }
    }
    if (who[0] && !input->is_in && (last->is_in || input->pressed)) { // A menu's tap joins nobody.
        perch_write_format(out, "%d%s leave\n", tick, who);
    }
}

static void write_typed(PerchWriter *out, int tick, const char *typed) {
    perch_write_format(out, "%d \"", tick);
    for (; *typed; typed++) {
        const char *escape = *typed == '\n'   ? "\\n"
                             : *typed == '\b' ? "\\b"
                             : *typed == '\\' ? "\\\\"
                             : *typed == '"'  ? "\"\""
                                              : NULL;
        perch_write_span(out, escape ? perch_span_of(escape) : (PerchSpan){typed, 1});
    }
    perch_write(out, "\"\n");
}

void perch_record_input(PerchWriter *out, const PerchGame *game, int tick, const PerchInput *last,
                        const PerchInput *input) {
    for (PerchSpan rest = perch_span_of(input->from_save); rest.length;
         perch_span_skip(&rest, "\n")) {
        perch_write_format(out, "%d from-save ", tick);
        perch_write_span(out, perch_span_take_until(&rest, "\n"));
        perch_write(out, "\n");
    }
    if (input->pointer.x != last->pointer.x || input->pointer.y != last->pointer.y) {
        perch_write_format(out, "%d pointer %s %s\n", tick,
                           perch_number_text(input->pointer.x).text,
                           perch_number_text(input->pointer.y).text);
    }
    if (input->wheel) {
        perch_write_format(out, "%d wheel %d\n", tick, input->wheel);
    }
    if (input->typed[0]) {
        write_typed(out, tick, input->typed);
    }
    for (int player = 0; player < perch_game_players(game); player++) {
        write_player(out, game, tick, player, &last->of[player], &input->of[player]);
    }
}

static bool is_on_the_second(const PerchRun *run) {
    return run->tick % perch_floor(run->rules.tick_rate) == 0;
}

void perch_record_expectation(PerchWriter *out, PerchRun *run, int tick) {
    PerchObservation observation;
    perch_run_observe(run, &observation);
    if (observation.count && !perch_run_has_crashed(run)) {
        perch_write_format(out, "%d expect", tick);
        perch_clauses_write(out, &observation);
        perch_write(out, "\n");
    }
}

void perch_record_tick(PerchWriter *out, PerchRun *run) {
    if (run->level && run->level_tick == run->tick) {
        write_checksum(out, run);
    }
    if (is_on_the_second(run)) {
        perch_record_expectation(out, run, run->tick);
        perch_writer_flush(out);
    }
}

void perch_record_stop(PerchWriter *out, int tick) {
    if (tick > 0) {
        perch_write_format(out, "%d end\n", tick);
    }
    perch_writer_flush(out);
}

void perch_record_values(PerchWriter *out, PerchRun *run) {
    if (!is_on_the_second(run)) {
        perch_record_expectation(out, run, run->tick);
    }
}

void perch_record_end(PerchWriter *out, PerchRun *run) {
    perch_record_values(out, run);
    perch_record_stop(out, run->tick);
}
