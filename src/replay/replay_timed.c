// A replay's lines that begin with a tick.
#include "replay/replay_reader.h"

#include "base/nearest.h"
#include "run/carry.h"

#include <float.h>
#include <string.h>

static void add_cue(PerchReplayReader *reader, PerchCue cue) {
    PerchReplay *replay = reader->replay;
    perch_bytes_append(&replay->cue_bytes, &cue, sizeof cue);
    replay->cues = (void *)replay->cue_bytes.data;
    replay->cue_count++;
}

// Keeps a copy of `word`, with doubled quotes made single if `unescape` says so.
static uint32_t add_word(PerchReplayReader *reader, PerchSpan word, bool unescape) {
    PerchBytes *words = &reader->replay->words;
    perch_bytes_reserve(words, word.length + 1);
    uint32_t offset = (uint32_t)words->size;
    for (size_t i = 0; i < word.length; i += unescape && word.start[i] == '"' ? 2 : 1) {
        words->data[words->size++] = word.start[i];
    }
    words->data[words->size++] = '\0';
    return offset;
}

static bool take_tick(PerchSpan *text, int *tick) {
    *text = perch_span_trim(*text);
    PerchSpan digits = {text->start, 0};
    while (digits.length < text->length && perch_is_digit(text->start[digits.length])) {
        digits.length++;
    }
    *text = (PerchSpan){text->start + digits.length, text->length - digits.length};
    uint64_t number;
    bool ok = perch_number_read_whole(digits, PERCH_LAST_TICK, &number) && number > 0;
    *tick = ok ? (int)number : 0;
    return ok;
}

// Takes off `sign`, if it comes next, with any blanks before it.
static bool take_sign(PerchSpan *text, const char *sign) {
    PerchSpan rest = perch_span_trim(*text);
    bool found = perch_span_skip(&rest, sign);
    *text = found ? rest : *text;
    return found;
}

// Takes off "T", "FIRST..LAST" or "FIRST..LAST/EVERY".
static bool take_times(PerchReplayReader *reader, PerchSpan *text, PerchCue *cue) {
    PerchSpan whole = *text;
    cue->every = 1;
    bool ok = take_tick(text, &cue->first);
    int named = cue->first;
    if (ok && take_sign(text, "..")) {
        ok = take_tick(text, &named) && (!take_sign(text, "/") || take_tick(text, &cue->every));
    }
    bool parted = take_sign(text, ":") || !text->length || strchr(" \t+", text->start[0]);
    if (!ok || !parted) {
        PerchSpan times = perch_span_take_word(&whole);
        return PERCH_FAIL(
            reader->error, reader->place,
            "\"%.*s\" is not a tick or FIRST..LAST/EVERY in whole numbers from 1 to %d",
            PERCH_SHOW(times), PERCH_LAST_TICK);
    }
    if (named < cue->first) {
        return PERCH_FAIL(reader->error, reader->place, "the range %d..%d runs backward",
                          cue->first, named);
    }
    cue->last = named - (named - cue->first) % cue->every;
    reader->replay->length = named > reader->replay->length ? named : reader->replay->length;
    *text = perch_span_trim(*text);
    return true;
}

bool perch_replay_take_point(PerchReplayReader *reader, const char *what, const PerchField *range,
                             PerchSpan *text, PerchVec2 *point) {
    PerchSpan x = perch_span_take_word(text);
    PerchSpan y = perch_span_take_word(text);
    if (!y.length) {
        return PERCH_FAIL(reader->error, reader->place,
                          "%s needs an x and a y with a space between, as in \"%s 120 48\"", what,
                          what);
    }
    x.length -= x.start[x.length - 1] == ',';
    return perch_field_read(range, x, reader->place, &point->x, reader->error) &&
           perch_field_read(range, y, reader->place, &point->y, reader->error);
}

// Those that perch_replay_read_timed knows.
static const char KEYWORDS[] = "expect, set, end, axis, pointer, from-save";

// What is not an action may be a keyword, misspelt or in the wrong place.
static void fail_on_action(PerchReplayReader *reader, const PerchNearest *action) {
    PerchNearest keyword = {.typed = action->typed};
    perch_nearest_offer_list(&keyword, KEYWORDS);
    if (keyword.name[0] && keyword.slips == 0) {
        perch_error_set(reader->error, reader->place,
                        "\"%s\" needs a line of its own, where it follows the tick", keyword.name);
    } else {
        bool is_keyword = keyword.name[0] && (!action->name[0] || keyword.slips < action->slips);
        perch_name_fail(reader->error, reader->place, "action", is_keyword ? &keyword : action);
    }
}

// Takes off "p2", which holds for the rest of the line. In a game for one it may be an action.
static bool take_player(PerchReplayReader *reader, PerchSpan *text, PerchCue *cue) {
    PerchSpan rest = *text;
    PerchSpan word = perch_span_take_until(&rest, " \t:,+-");
    PerchSpan digits = word;
    uint64_t number;
    if (!perch_span_skip(&digits, "p") || !perch_number_read_whole(digits, 99, &number) ||
        PERCH_FIND_IN(reader->game->actions, word, NULL) >= 0) {
        return true;
    }
    int players = perch_game_players(reader->game);
    if (number < 1 || (int)number > players) {
        return PERCH_FAIL(reader->error, reader->place, "there is no %.*s: %s has %s%d",
                          PERCH_SHOW(word), reader->game->name,
                          players > 1 ? "the players p1 to p" : "only p", players);
    }
    take_sign(&rest, ":");
    *text = perch_span_trim(rest);
    cue->player = (int)number - 1;
    return text->length || PERCH_FAIL(reader->error, reader->place, "%.*s needs something after it",
                                      PERCH_SHOW(word));
}

static bool take_action(PerchReplayReader *reader, PerchSpan *text, PerchCue *cue) {
    if (!take_player(reader, text, cue)) {
        return false;
    }
    cue->kind = take_sign(text, "+")   ? PERCH_CUE_HOLD
                : take_sign(text, "-") ? PERCH_CUE_RELEASE
                : take_sign(text, "=") ? PERCH_CUE_KEEP
                                       : PERCH_CUE_TAP;
    if (cue->kind == PERCH_CUE_KEEP && cue->last > 1) {
        return PERCH_FAIL(reader->error, reader->place,
                          "only tick 1 can have an action that is held from before, with =");
    }
    *text = perch_span_trim(*text);
    PerchSpan name = perch_span_take_until(text, " \t,");
    take_sign(text, ",");
    if (reader->game->players > 1 && cue->kind == PERCH_CUE_TAP &&
        (perch_span_is(name, "join") || perch_span_is(name, "leave"))) {
        cue->kind = perch_span_is(name, "join") ? PERCH_CUE_JOIN : PERCH_CUE_LEAVE;
        return true;
    }
    PerchNearest nearest;
    cue->index = PERCH_FIND_IN(reader->game->actions, name, &nearest);
    if (cue->index < 0) {
        fail_on_action(reader, &nearest);
    }
    return cue->index >= 0;
}

static bool take_set(PerchReplayReader *reader, PerchSpan *text, PerchCue *cue) {
    PerchClause clause;
    PerchChanges changes;
    if (!perch_clause_take_assignment(text, "set", reader->place, &clause, reader->error)) {
        return false;
    }
    cue->kind = PERCH_CUE_SET;
    cue->index = perch_tuning_set(reader->game, clause.name, clause.value, reader->place, &changes,
                                  reader->error);
    if (cue->index < 0) {
        return false;
    }
    cue->with.x = changes.values.of[cue->index];
    const PerchField *tunable = &reader->game->tunables.items[cue->index];
    return !perch_tunable_is_fixed(tunable) ||
           PERCH_FAIL(reader->error, reader->place,
                      "%s is fixed for a run: set it on a line without a tick", tunable->name);
}

static bool take_axis(PerchReplayReader *reader, PerchSpan *text, PerchCue *cue) {
    PerchClause clause;
    PerchNearest nearest;
    if (!perch_clause_take_assignment(text, "axis", reader->place, &clause, reader->error)) {
        return false;
    }
    cue->kind = PERCH_CUE_AXIS;
    cue->index = PERCH_FIND_IN(reader->game->axes, clause.name, &nearest);
    if (cue->index < 0) {
        perch_name_fail(reader->error, reader->place, "axis", &nearest);
        return false;
    }
    PerchField range = {reader->game->axes.items[cue->index].name, .min = -1, .max = 1};
    return perch_field_read(&range, clause.value, reader->place, &cue->with.x, reader->error);
}

static bool take_pointer(PerchReplayReader *reader, PerchSpan *text, PerchCue *cue) {
    if (!reader->game->uses_pointer) {
        return PERCH_FAIL(reader->error, reader->place, "%s does not use the pointer",
                          reader->game->name);
    }
    PerchField range = {"each of the pointer's x and y", .min = -100000, .max = 100000};
    cue->kind = PERCH_CUE_POINTER;
    return perch_replay_take_point(reader, "pointer", &range, text, &cue->with);
}

static bool take_wheel(PerchReplayReader *reader, PerchSpan *text, PerchCue *cue) {
    PerchField range = {"the wheel", .type = PERCH_TYPE_INT, .min = -PERCH_MOST_NOTCHES,
                        .max = PERCH_MOST_NOTCHES};
    cue->kind = PERCH_CUE_WHEEL;
    return reader->game->uses_wheel ? perch_field_read(&range, perch_span_take_word(text),
                                                       reader->place, &cue->with.x, reader->error)
                                    : PERCH_FAIL(reader->error, reader->place,
                                                 "%s does not use the wheel", reader->game->name);
}

// A doubled quote is one, and \n, \b and \\ are Enter, Backspace and a backslash.
static PerchSpan unescape_typed(PerchSpan quoted, char *room, size_t capacity) {
    size_t length = 0;
    while (quoted.length && length < capacity) {
        char letter = quoted.start[0];
        if (perch_span_skip(&quoted, "\\n")) {
            letter = '\n';
        } else if (perch_span_skip(&quoted, "\\b")) {
            letter = '\b';
        } else if (!perch_span_skip(&quoted, "\\\\") && !perch_span_skip(&quoted, "\"\"")) {
            quoted = (PerchSpan){quoted.start + 1, quoted.length - 1};
        }
        room[length++] = letter;
    }
    return (PerchSpan){room, length};
}

static bool read_typed(PerchReplayReader *reader, PerchCue cue, PerchSpan rest) {
    char room[2 * PERCH_MAX_TYPED];
    char typed[PERCH_MAX_TYPED] = "";
    if (rest.length < 2 || rest.start[rest.length - 1] != '"') {
        return PERCH_FAIL(reader->error, reader->place,
                          "typed text needs a line of its own, and a quote at each end");
    }
    PerchSpan text =
        unescape_typed((PerchSpan){rest.start + 1, rest.length - 2}, room, sizeof room);
    if (perch_typed_add(typed, sizeof typed, text).length) {
        return PERCH_FAIL(reader->error, reader->place,
                          "one tick can type %d bytes; give the rest to the next",
                          PERCH_MAX_TYPED - 1);
    }
    cue.kind = PERCH_CUE_TYPE;
    cue.text = add_word(reader, perch_span_of(typed), false);
    add_cue(reader, cue);
    return true;
}

static float nearest_float(double number) {
    return (float)(number > FLT_MAX ? FLT_MAX : number < -FLT_MAX ? -FLT_MAX : number);
}

// A value on a bound must pass, whether the bound was worked out on paper or in floats. The two can
// be one float apart, so the wider counts.
static void set_bounds(PerchExpectation *expect, double number, double tolerance) {
    expect->tolerance = (float)tolerance;
    double rounded = (float)number;
    expect->low =
        perch_min(nearest_float(number - tolerance), nearest_float(rounded - expect->tolerance));
    expect->high =
        perch_max(nearest_float(number + tolerance), nearest_float(rounded + expect->tolerance));
}

static bool take_expectation(PerchReplayReader *reader, PerchSpan *text, PerchCue *cue) {
    PerchClause clause;
    if (!perch_clause_take(text, reader->place, &clause, reader->error)) {
        return false;
    }
    PerchExpectation *expect = &cue->expect;
    cue->kind = PERCH_CUE_EXPECT;
    *expect = (PerchExpectation){.relation = clause.relation};
    double number = 0;
    double tolerance = 0;
    expect->is_number = perch_number_read_unrounded(clause.value, &number);
    bool ordered = clause.relation > PERCH_RELATION_UNEQUAL;
    if (!expect->is_number && (ordered || clause.tolerance.length)) {
        return PERCH_FAIL(reader->error, reader->place, "\"%.*s\" needs a number, not \"%.*s\"",
                          PERCH_SHOW(clause.source), PERCH_SHOW(clause.value));
    }
    if (clause.tolerance.length &&
        (ordered || !perch_number_read_unrounded(clause.tolerance, &tolerance) || tolerance < 0)) {
        return PERCH_FAIL(reader->error, reader->place,
                          "in \"%.*s\", ~ must follow = or != and give a tolerance of 0 or more",
                          PERCH_SHOW(clause.source));
    }
    set_bounds(expect, expect->is_number ? number : 0, tolerance);
    expect->name = add_word(reader, clause.name, false);
    expect->value = add_word(reader, clause.value, true);
    expect->source = add_word(reader, clause.source, false);
    return true;
}

// A tick's input points at all that it has from the save, so lines that follow each other become
// one cue.
static bool read_from_save(PerchReplayReader *reader, PerchCue cue, PerchSpan rest) {
    PerchReplay *replay = reader->replay;
    bool goes_on = cue.first == reader->from_save_tick &&
                   replay->cues[replay->cue_count - 1].kind == PERCH_CUE_FROM_SAVE;
    if (cue.first != cue.last || (cue.first <= reader->from_save_tick && !goes_on)) {
        return PERCH_FAIL(reader->error, reader->place,
                          "from-save lines need one tick each, in order, and those of one tick "
                          "must stand together");
    }
    if (goes_on) {
        replay->words.data[replay->words.size - 1] = '\n';
    }
    cue.kind = PERCH_CUE_FROM_SAVE;
    reader->from_save_tick = cue.first;
    cue.text = add_word(reader, rest, false);
    if (!goes_on) {
        add_cue(reader, cue);
    }
    return perch_carry_read(reader->game->carry, rest, reader->place, NULL, reader->error);
}

static bool read_end(PerchReplayReader *reader, PerchCue cue, PerchSpan rest) {
    if (cue.first != cue.last || rest.length) {
        return PERCH_FAIL(reader->error, reader->place, "the end is one tick and the word \"end\"");
    }
    if (reader->end_line && reader->end_tick != cue.first) {
        return PERCH_FAIL(reader->error, reader->place, "line %d already puts the end at tick %d",
                          reader->end_line, reader->end_tick);
    }
    reader->end_line = reader->place.line;
    reader->end_tick = cue.first;
    return true;
}

bool perch_replay_read_timed(PerchReplayReader *reader, PerchSpan line) {
    static const struct {
        const char *keyword;
        bool (*take)(PerchReplayReader *reader, PerchSpan *text, PerchCue *cue);
    } KINDS[] = {{"set", take_set},
                 {"expect", take_expectation},
                 {"axis", take_axis},
                 {"pointer", take_pointer},
                 {"wheel", take_wheel}};
    PerchCue cue = {.line = reader->place.line};
    if (!take_times(reader, &line, &cue) || !take_player(reader, &line, &cue)) {
        return false;
    }
    if (line.length && line.start[0] == '"') {
        return read_typed(reader, cue, line);
    }
    PerchSpan rest = line;
    PerchSpan keyword = perch_span_take_word(&rest);
    if (perch_span_is(keyword, "end")) {
        return read_end(reader, cue, rest);
    }
    if (perch_span_is(keyword, "from-save")) {
        return read_from_save(reader, cue, rest);
    }
    int kind =
        perch_name_find(keyword, KINDS, sizeof KINDS[0], sizeof KINDS / sizeof KINDS[0], NULL);
    kind = PERCH_FIND_IN(reader->game->actions, keyword, NULL) < 0 ? kind : -1;
    rest = kind < 0 ? line : rest;
    if (!rest.length) {
        return PERCH_FAIL(reader->error, reader->place, "%s needs something after it",
                          kind < 0 ? "the tick" : KINDS[kind].keyword);
    }
    for (; rest.length; rest = perch_span_trim(rest)) {
        if (!(kind < 0 ? take_action : KINDS[kind].take)(reader, &rest, &cue)) {
            return false;
        }
        add_cue(reader, cue);
    }
    return true;
}
