// A replay as a whole, and its header lines.
#include "replay/replay_reader.h"

#include "base/lines.h"
#include "base/nearest.h"
#include "level/levels.h"
#include "run/carry.h"

#include <stdlib.h>
#include <string.h>

static bool read_format(PerchReplayReader *reader, PerchSpan value) {
    uint64_t format;
    if (!perch_number_read_whole(value, UINT32_MAX, &format) || format == 0) {
        return PERCH_FAIL(reader->error, reader->place, "the format must be %d, not \"%.*s\"",
                          PERCH_REPLAY_FORMAT, PERCH_SHOW(value));
    }
    return format <= PERCH_REPLAY_FORMAT ||
           PERCH_FAIL(reader->error, reader->place,
                      "format %.*s needs a newer Perch; this one reads format %d",
                      PERCH_SHOW(value), PERCH_REPLAY_FORMAT);
}

static bool read_game(PerchReplayReader *reader, PerchSpan value) {
    return perch_span_is(value, reader->game->name) ||
           PERCH_FAIL(reader->error, reader->place, "this replay is of \"%.*s\", not of %s",
                      PERCH_SHOW(value), reader->game->name);
}

static bool only_once(PerchReplayReader *reader, const char *keyword, int *line) {
    if (*line) {
        return PERCH_FAIL(reader->error, reader->place, "the %s was already given on line %d",
                          keyword, *line);
    }
    *line = reader->place.line;
    return true;
}

static bool read_seed(PerchReplayReader *reader, PerchSpan value) {
    if (!perch_number_read_whole(value, UINT64_MAX, &reader->replay->seed)) {
        return PERCH_FAIL(reader->error, reader->place,
                          "the seed must be a whole number from 0 to 2^64 - 1, not \"%.*s\"",
                          PERCH_SHOW(value));
    }
    return only_once(reader, "seed", &reader->seed_line);
}

// A map's name, in which a doubled quote stands for one.
static void copy_name(PerchSpan value, PerchPath *name) {
    size_t length = 0;
    while (value.length && length + 1 < sizeof name->text) {
        name->text[length++] = value.start[0];
        if (!perch_span_skip(&value, "\"\"")) {
            value = (PerchSpan){value.start + 1, value.length - 1};
        }
    }
    name->text[length] = '\0';
}

static bool read_map(PerchReplayReader *reader, PerchSpan value) {
    if (!reader->game->maps && !reader->game->make_map) {
        return PERCH_FAIL(reader->error, reader->place,
                          "%s has no maps, so it cannot play \"%.*s\"", reader->game->name,
                          PERCH_SHOW(value));
    }
    copy_name(value, &reader->replay->map);
    return only_once(reader, "map", &reader->replay->map_line);
}

// "checksum 1a2b3c4d meadow"
static bool read_checksum(PerchReplayReader *reader, PerchSpan value) {
    PerchReplay *replay = reader->replay;
    PerchSpan digits = perch_span_take_word(&value);
    PerchChecksum checksum = {.line = reader->place.line};
    PerchPath name;
    bool ok = digits.length == 8 && value.length;
    for (size_t i = 0; ok && i < digits.length; i++) {
        ok = perch_hex_digit(digits.start[i]) >= 0;
        checksum.sum = checksum.sum << 4 | (uint32_t)perch_hex_digit(digits.start[i]);
    }
    copy_name(perch_span_unquote(value), &name);
    checksum.name_hash = perch_hash_text(PERCH_HASH_START, name.text);
    if (replay->checksum_count < PERCH_MOST_CHECKSUMS) {
        replay->checksums[replay->checksum_count++] = checksum;
    }
    return ok || PERCH_FAIL(reader->error, reader->place,
                            "a checksum is eight hexadecimal digits and a map's name");
}

const PerchLevel *perch_checksum_outdated_by(const PerchChecksum *checksum,
                                             const PerchLevels *levels) {
    const PerchLevel *changed = NULL;
    for (int i = 0; levels && i < levels->count; i++) {
        const PerchLevel *level = perch_levels_at(levels, i);
        if (perch_hash_text(PERCH_HASH_START, level->name) == checksum->name_hash) {
            if (perch_level_checksum(level) == checksum->sum) {
                return NULL; // Another of the same name, in another folder, is not this one.
            }
            changed = level;
        }
    }
    return changed;
}

static bool read_tuning(PerchReplayReader *reader, PerchSpan value) {
    perch_span_copy(value, reader->replay->tuning.text, sizeof reader->replay->tuning.text);
    return only_once(reader, "tuning", &reader->replay->tuning_line);
}

static bool read_set(PerchReplayReader *reader, PerchSpan text) {
    while (text.length) {
        PerchClause clause;
        if (!perch_clause_take_assignment(&text, "set", reader->place, &clause, reader->error) ||
            perch_tuning_set(reader->game, clause.name, clause.value, reader->place,
                             &reader->replay->sets, reader->error) < 0) {
            return false;
        }
    }
    return true;
}

static bool read_start(PerchReplayReader *reader, PerchSpan text) {
    PerchReplay *replay = reader->replay;
    replay->carry = replay->carry ? replay->carry : perch_carry_new(reader->game);
    return perch_carry_read(reader->game->carry, text, reader->place, replay->carry, reader->error);
}

static bool read_place(PerchReplayReader *reader, PerchSpan value) {
    if (!perch_game_has_levels(reader->game)) {
        return PERCH_FAIL(reader->error, reader->place, "%s has no world to place a hero in",
                          reader->game->name);
    }
    PerchField range = {"each of the place's x and y", .min = -1e9f, .max = 1e9f};
    if (!perch_replay_take_point(reader, "place", &range, &value, &reader->replay->place)) {
        return false;
    }
    if (value.length) {
        return PERCH_FAIL(reader->error, reader->place, "place takes only an x and a y");
    }
    return only_once(reader, "place", &reader->replay->place_line);
}

static const struct {
    const char *keyword;
    bool (*read)(PerchReplayReader *reader, PerchSpan value);
} HEADERS[] = {{"format", read_format}, {"game", read_game},         {"seed", read_seed},
               {"map", read_map},       {"tuning", read_tuning},     {"set", read_set},
               {"start", read_start},   {"checksum", read_checksum}, {"place", read_place}};

enum { HEADER_COUNT = sizeof HEADERS / sizeof HEADERS[0] };

bool perch_replay_may_have(PerchSpan line) {
    PerchSpan keyword = perch_span_take_until(&line, " \t=:");
    return (keyword.length && perch_is_digit(keyword.start[0])) ||
           perch_name_find(keyword, HEADERS, sizeof HEADERS[0], HEADER_COUNT, NULL) >= 0;
}

static bool read_header(PerchReplayReader *reader, PerchSpan line) {
    PerchSpan rest = line;
    PerchSpan keyword = perch_span_take_until(&rest, " \t=:");
    PerchNearest nearest;
    int index = perch_name_find(keyword, HEADERS, sizeof HEADERS[0], HEADER_COUNT, &nearest);
    if (index < 0) {
        return PERCH_FAIL(reader->error, reader->place,
                          "a line begins with a tick, counted from 1, or with a header word; this "
                          "one is \"%.*s\"; %s",
                          PERCH_SHOW(line), perch_nearest_hint(&nearest).text);
    }
    rest = perch_span_trim(rest);
    if (!perch_span_skip(&rest, "=")) {
        perch_span_skip(&rest, ":");
    }
    rest = perch_span_unquote(rest);
    return rest.length ? HEADERS[index].read(reader, rest)
                       : PERCH_FAIL(reader->error, reader->place, "\"%s\" needs a value after it",
                                    HEADERS[index].keyword);
}

// "10 jump; 20 jump" must not pass for one jump and a comment.
static bool check_comment(PerchReplayReader *reader, PerchSpan comment) {
    bool joined = comment.length &&
                  (perch_is_digit(comment.start[0]) || memchr(comment.start, '=', comment.length));
    return !joined || PERCH_FAIL(reader->error, reader->place,
                                 "put \"%.*s\" on a line of its own, or after # if it is a comment",
                                 PERCH_SHOW(comment));
}

static bool check_end(PerchReplayReader *reader) {
    PerchReplay *replay = reader->replay;
    for (int i = 0; reader->end_line && i < replay->cue_count; i++) {
        const PerchCue *cue = &replay->cues[i];
        if (cue->last > reader->end_tick) {
            return PERCH_FAIL(reader->error, ((PerchPlace){reader->place.file, cue->line}),
                              "tick %d comes after the end, which line %d puts at tick %d",
                              cue->last, reader->end_line, reader->end_tick);
        }
    }
    replay->length = reader->end_line ? reader->end_tick : replay->length;
    return true;
}

bool perch_replay_read(const PerchGame *game, PerchSpan text, const char *file, PerchReplay *replay,
                       PerchError *error) {
    *replay = (PerchReplay){.file = perch_path_of(file), .has_players = game->players > 1};
    PerchReplayReader reader = {game, replay, perch_place_of(file), .error = error};
    PerchLines lines;
    perch_lines_start(&lines, text, file);
    bool ok = true;
    while (ok && perch_lines_next(&lines, error)) {
        reader.place = lines.place;
        ok = perch_is_digit(lines.line.start[0]) ? perch_replay_read_timed(&reader, lines.line)
                                                 : read_header(&reader, lines.line);
        ok = ok && check_comment(&reader, lines.after_semicolon);
    }
    if (!ok || lines.failed || !check_end(&reader)) {
        perch_replay_free(replay);
        return false;
    }
    return true;
}

void perch_replay_free(PerchReplay *replay) {
    perch_bytes_free(&replay->cue_bytes);
    perch_bytes_free(&replay->words);
    perch_bytes_free(&replay->text);
    free(replay->carry);
    replay->carry = NULL;
    replay->cues = NULL;
    replay->cue_count = 0;
}
