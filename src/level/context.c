// The game's side of a level: level.h.
#include "base/nearest.h"
#include "gfx/font.h"
#include "level/levels.h"
#include "run/run.h"

#include <perch/level.h>

#include <assert.h>
#include <string.h>

static const PerchLevel *level_of(const PerchContext *context) {
    assert(context->level && "this needs .maps, .make_map or a .world in the descriptor");
    return context->level;
}

PerchWorld *perch_world(PerchContext *context) {
    assert(level_of(context)->map && "there is no world yet");
    return &context->world;
}

const char *perch_level_name(const PerchContext *context) {
    return level_of(context)->name;
}

const void *perch_level_data(const PerchContext *context) {
    return level_of(context)->data;
}

void *perch_level_state(PerchContext *context) {
    assert(context->phase != PERCH_PHASE_PREPARE && "the level's state comes after prepare_level");
    return context->level_state;
}

static PerchExtras extras_of(const PerchContext *context, PerchEntity entity) {
    const PerchEntityData *details = perch_details_of(&context->world, entity);
    return details && details->origin ? context->level->extras[details->origin - 1]
                                      : (PerchExtras){0};
}

const PerchOverride *perch_entity_overrides(const PerchContext *context, PerchEntity entity) {
    return extras_of(context, entity).overrides;
}

const void *perch_tuning_with(PerchContext *context, const void *tuning,
                              const PerchOverride *overrides) {
    if (!overrides) {
        return tuning;
    }
    perch_run_lay_tuning(context, tuning, overrides, context->entity_tuning);
    return context->entity_tuning;
}

const void *perch_entity_tuning(PerchContext *context, PerchEntity entity) {
    const PerchOverride *overrides = perch_entity_overrides(context, entity);
    if (!overrides) {
        return context->tuning_struct;
    }
    size_t slot = (uint32_t)entity % PERCH_KEPT_TUNINGS;
    void *tuning = (char *)context->entity_tuning + (1 + slot) * context->game->tuning_size;
    if (context->kept_tunings[slot] != overrides) {
        context->kept_tunings[slot] = overrides;
        perch_run_lay_tuning(context, context->tuning_struct, overrides, tuning);
    }
    return tuning;
}

int perch_level_music(const PerchContext *context, int fallback) {
    return level_of(context)->music == PERCH_NO_MUSIC ? fallback : context->level->music;
}

void perch_emit_entity_sound(PerchContext *context, PerchEntity entity, const char *event,
                             int fallback) {
    const PerchVoice *voice = extras_of(context, entity).voices;
    while (voice && !(voice->asset >= 0 && perch_span_is(perch_span_of(event), voice->event))) {
        voice = voice->next;
    }
    if (voice || fallback >= 0) {
        perch_emit_sound(context, voice ? voice->asset : fallback);
    }
}

PerchFont *perch_level_font(const PerchContext *context) {
    assert(context->phase & (PERCH_PHASE_DRAW | PERCH_PHASE_MENU) &&
           "only draw and menus can reach a font");
    return level_of(context)->font;
}

static PerchLevel *being_prepared(PerchContext *context) {
    assert(context->phase == PERCH_PHASE_PREPARE && "this is for prepare_level");
    return context->loading;
}

void *perch_level_allocate(PerchContext *context, size_t size) {
    void *room = perch_arena_take(&being_prepared(context)->def.arena, size, 1);
    if (!room) {
        context->failed = !PERCH_FAIL(&context->failure, perch_place_of(context->level->path),
                                      "the level needs more than the limit of 256 MiB");
    }
    return room;
}

void perch_level_set_data(PerchContext *context, const void *data) {
    being_prepared(context)->data = data;
}

void perch_level_reserve_state(PerchContext *context, size_t size) {
    being_prepared(context)->state_size += size;
}

void perch_level_tune(PerchContext *context, PerchEntity entity, const char *property,
                      const char *tunable) {
    int index = PERCH_FIND_IN(context->game->tunables, perch_span_of(tunable), NULL);
    const PerchObject *object = perch_entity_object(&context->world, entity);
    const PerchProperty *said = object ? perch_property(object->properties, property) : NULL;
    assert(index >= 0 && "no such value in .tunables");
    if (said) {
        perch_level_override(context->setup.levels, being_prepared(context),
                             perch_entity_origin(&context->world, entity), said, index);
    }
}

void perch_level_tune_by_map(PerchContext *context) {
    perch_level_read_overrides(context->setup.levels, being_prepared(context), -1);
}

void perch_level_use_sheet(PerchContext *context, PerchEntity entity, const char *property) {
    const PerchObject *object = perch_entity_object(&context->world, entity);
    const PerchProperty *said = object ? perch_property(object->properties, property) : NULL;
    if (said && said->text[0]) {
        perch_level_read_sheet(context->setup.levels, being_prepared(context),
                               perch_entity_origin(&context->world, entity), said);
    }
}

// A word that a line could not hold as it is goes in quotes.
void perch_level_propose(PerchContext *context, const char *key, const char *value) {
    enum { ROOM = 16384 };
    PerchBytes *lines = &being_prepared(context)->proposals;
    PerchSpan word = perch_span_of(key);
    PerchSpan head = perch_span_take_until(&word, ".");
    bool is_plain = true;
    for (const char *letter = key; *letter; letter++) {
        is_plain = is_plain && (unsigned char)*letter < 0x80 && !strchr("#;!/", *letter);
    }
    PerchPath start =
        is_plain || !perch_span_skip(&word, ".")
            ? perch_path_format("\n%.120s = ", key)
            : perch_path_format("\n%.*s.\"%.100s\" = ", (int)head.length, head.start, word.start);
    if (context->setup.levels->checking && lines->size < ROOM && !strpbrk(key, "\"\r\n") &&
        !(lines->size && strstr(lines->data, start.text))) {
        perch_bytes_append(lines, start.text, strlen(start.text));
        perch_bytes_append(lines, value, strlen(value));
    }
}

static void add_link(PerchContext *context, PerchLink link) {
    PerchLevel *level = being_prepared(context);
    link.name = perch_arena_copy(&level->arena, perch_span_of(link.name));
    link.next = level->links;
    level->links = memcpy(perch_arena_take(&level->arena, 1, sizeof link), &link, sizeof link);
}

void perch_level_give(PerchContext *context, const char *name) {
    add_link(context, (PerchLink){name});
}

void perch_level_need(PerchContext *context, const PerchObject *object, const char *name, int count,
                      int at_hand, bool is_locked) {
    assert(object && "perch_level_need needs the object that needs it");
    add_link(context, (PerchLink){name, object, count, at_hand, is_locked});
}

void perch_level_claim(PerchContext *context, const char *what, uint32_t id, int room) {
    PerchLevel *level = being_prepared(context);
    PerchClaim *claim = perch_arena_take(&level->arena, 1, sizeof *claim);
    *claim = (PerchClaim){what, id, room, level->claims};
    level->claims = claim;
}

void perch_level_set_quest(PerchContext *context, bool has_quest) {
    being_prepared(context)->has_quest = has_quest;
}

// `*path` is set either way.
static bool find_exit(PerchContext *context, const PerchObject *object, const PerchProperty *named,
                      PerchPath *path) {
    static const char *const ENDINGS[] = {".tmj", ".tmx", ""};
    const PerchLevels *levels = context->setup.levels;
    const char *holder = named ? named->file : context->level->path;
    if (named && named->type == PERCH_PROPERTY_FILE) {
        *path = perch_path_of(named->text);
        return perch_levels_overlay(levels, path) ||
               levels->disk->kind(path->text) == PERCH_PATH_FILE;
    }
    for (size_t i = 0; i < sizeof ENDINGS / sizeof ENDINGS[0]; i++) {
        PerchPath name = perch_path_format("%s%s", named ? named->text : object->name, ENDINGS[i]);
        PerchPathLookup finding = perch_disk_find(levels->disk, holder, NULL, name.text, path);
        perch_finding_warn(levels->warner, (PerchPlace){holder, object->line}, finding, name.text,
                           path->text);
        if (perch_levels_overlay(levels, path) || finding) {
            return true;
        }
    }
    return false;
}

const char *perch_level_exit(PerchContext *context, const PerchObject *object,
                             const char *property) {
    const PerchProperty *named = perch_property(object->properties, property);
    PerchPath path;
    named = named && named->text[0] ? named : NULL;
    bool found = find_exit(context, object, named, &path);
    if (!found && named) {
        perch_level_fault(context, object, "this exit leads nowhere: there is no map \"%s\"",
                          path.text);
    } else if (!found && !object->name[0]) {
        perch_level_fault(context, object, "this exit leads nowhere: it needs a \"%s\" property",
                          property);
    } else if (!found) {
        perch_level_fault(context, object,
                          "this exit leads nowhere: it has no \"%s\" property, and there is no "
                          "\"%s.tmj\" or \"%s.tmx\" beside this map",
                          property, object->name, object->name);
    }
    PerchLevelExit *exit = perch_arena_take(&being_prepared(context)->arena, 1, sizeof *exit);
    perch_level_use(context->setup.levels, context->loading,
                    (PerchUse){PERCH_USE_MAP, path.text, named, named ? named->text : NULL});
    PerchLevelExit **last = &context->loading->exits;
    while (*last) {
        last = &(*last)->next;
    }
    *last = exit;
    *exit = (PerchLevelExit){context->loading->last_use->path, found, object,
                             named ? named->text : object->name};
    return exit->path;
}

void perch_level_set_win(PerchContext *context, bool has_win) {
    PerchLevel *level = being_prepared(context);
    level->has_no_win = !has_win;
    if (context->setup.levels->checking && perch_level_is_dead_end(level)) {
        perch_warner_say(perch_levels_flaws(context->setup.levels), perch_place_of(level->path),
                         "there is no exit or win, so the level cannot be finished");
    }
}

static void say(PerchContext *context, PerchWarner warner, const PerchObject *object,
                const char *format, va_list values) {
    assert(context->phase & (PERCH_PHASE_PREPARE | PERCH_PHASE_CHECK_LEVEL) &&
           "this is for prepare_level and check_level");
    PerchError message;
    perch_error_set_list(&message, PERCH_NOWHERE, format, values);
    if (object) {
        perch_object_say(warner, context->level->map, object, "%s", message.cause);
    } else {
        perch_warner_say(warner, perch_place_of(context->level->path), "%s", message.cause);
    }
}

void perch_level_fault(PerchContext *context, const PerchObject *object, const char *format, ...) {
    va_list values;
    va_start(values, format);
    say(context, context->setup.levels->faults, object, format, values);
    va_end(values);
}

void perch_level_flaw(PerchContext *context, const PerchObject *object, const char *format, ...) {
    va_list values;
    va_start(values, format);
    say(context, perch_levels_flaws(context->setup.levels), object, format, values);
    va_end(values);
}

void perch_level_doubt(PerchContext *context, const PerchObject *object, const char *format, ...) {
    const PerchLevels *levels = context->setup.levels;
    va_list values;
    va_start(values, format);
    say(context, levels->checking ? levels->warner : (PerchWarner){0}, object, format, values);
    va_end(values);
}

void perch_level_warn(PerchContext *context, const PerchObject *object, const char *format, ...) {
    va_list values;
    va_start(values, format);
    if (context->phase != PERCH_PHASE_CHECK) {
        say(context, context->setup.levels->warner, object, format, values);
    } else {
        PerchError message;
        perch_error_set_list(&message, PERCH_NOWHERE, format, values);
        if (object) {
            perch_object_say(context->warner, level_of(context)->map, object, "%s", message.cause);
        } else {
            perch_warn(context, "%s", message.cause);
        }
    }
    va_end(values);
}

static void keep_failure(void *user, const PerchError *failure) {
    PerchContext *context = user;
    context->failure = context->failed ? context->failure : *failure;
    context->failed = true;
}

void perch_level_refuse(PerchContext *context, const PerchObject *object, const char *format, ...) {
    const PerchLevels *levels = context->setup.levels;
    va_list values;
    va_start(values, format);
    say(context, levels->checking ? levels->faults : (PerchWarner){keep_failure, context}, object,
        format, values);
    va_end(values);
}

void perch_level_check_text(PerchContext *context, const PerchObject *object, const char *text) {
    const PerchLevels *levels = context->setup.levels;
    const PerchLevel *level = level_of(context);
    PerchSpan lack = perch_font_first_lack(level->font, levels->language, text);
    if (levels->note_text) {
        levels->note_text(levels->text_user, text, perch_place_of(level->path));
    }
    if (lack.length) {
        perch_level_fault(context, object, "its text has \"%.*s\", which %s", PERCH_SHOW(lack),
                          perch_font_advice(levels->language));
    }
}
