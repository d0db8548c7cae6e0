#include "saves/merge.h"

#include "level/levels.h"

#include <string.h>

static bool is_shared(const PerchField *field) {
    return field->lasting || field->keep_highest;
}

static bool merges_itself(const PerchGame *game, const PerchField *field) {
    bool merges = field->keep_highest;
    for (int i = 0; i < game->carry.count; i++) {
        merges |=
            game->carry.items[i].rank && perch_fields_share_table(&game->carry.items[i], field);
    }
    return merges;
}

bool perch_field_is_progress(const PerchGame *game, const PerchField *field) {
    return field->progress || (game->first_level && !is_shared(field));
}

void perch_saved_copy_progress(const PerchGame *game, PerchSaved *to, const PerchSaved *from) {
    void *carry = to->carry;
    *to = from ? *from : (PerchSaved){0};
    to->carry = carry;
    PERCH_EACH_CARRIED(value, game->carry) {
        if (perch_field_is_progress(game, value.field)) {
            perch_carried_copy(value, carry, from ? from->carry : NULL);
        }
    }
}

void perch_saved_copy(const PerchGame *game, PerchSaved *to, const PerchSaved *from) {
    perch_saved_copy_progress(game, to, from);
    perch_carry_copy(game->carry, to->carry, from ? from->carry : NULL);
}

// `other` may be NULL for a new game's.
static bool progress_differs(const PerchGame *game, const PerchSaved *saved,
                             const PerchSaved *other) {
    bool differs = strcmp(saved->level.text, other ? other->level.text : "") != 0;
    PERCH_EACH_CARRIED(value, game->carry) {
        differs |= perch_field_is_progress(game, value.field) &&
                   !perch_carried_equal(value, saved->carry, other ? other->carry : NULL);
    }
    return differs;
}

void perch_saved_settle_level(const PerchGame *game, PerchSaved *saved) {
    if (game->first_level && strcmp(saved->level.text, game->first_level) == 0) {
        saved->level.text[0] = '\0';
        saved->level = perch_path_of(progress_differs(game, saved, NULL) ? game->first_level : "");
    }
}

bool perch_save_has_progress(const PerchSave *save) {
    return save->game && !save->game->never_continues &&
           progress_differs(save->game, &save->filed, NULL);
}

bool perch_save_has_changed(const PerchSave *save, PerchCarried value) {
    return !perch_carried_equal(value, save->mine.carry, save->agreed.carry);
}

// Whether writing a value would undo what another copy has saved.
static bool collides(const PerchSave *save, PerchCarried value) {
    return perch_save_has_changed(save, value) &&
           !perch_carried_equal(value, save->filed.carry, save->agreed.carry) &&
           !perch_carried_equal(value, save->filed.carry, save->mine.carry);
}

// Progress counts as a whole. So do the lasting values that have no rule to merge them by.
static void find_collisions(PerchSave *save) {
    const PerchGame *game = save->game;
    save->contested = progress_differs(game, &save->mine, &save->agreed) &&
                      progress_differs(game, &save->filed, &save->agreed) &&
                      progress_differs(game, &save->filed, &save->mine) &&
                      progress_differs(game, &save->filed, NULL);
    save->lasting_contested = false;
    PERCH_EACH_CARRIED(value, game->carry) {
        if (!perch_field_is_progress(game, value.field) && collides(save, value) &&
            !merges_itself(game, value.field)) {
            *(is_shared(value.field) ? &save->lasting_contested : &save->contested) = true;
        }
    }
    save->contested &= !save->overrules;
    save->lasting_contested &= !save->overrules;
}

static bool is_held_back(const PerchSave *save, const PerchField *field) {
    return is_shared(field) ? save->lasting_contested && !merges_itself(save->game, field)
                            : save->contested;
}

static bool is_lower(PerchCarried value, const void *block, const void *other) {
    return value.field->keep_highest &&
           perch_carried_number(value, block) < perch_carried_number(value, other);
}

void perch_save_merge(PerchSave *save) {
    const PerchGame *game = save->game;
    bool merged[PERCH_MAX_FIELDS] = {0};
    find_collisions(save);
    for (int i = 0; i < game->carry.count; i++) {
        if (game->carry.items[i].rank) {
            perch_save_merge_table(save, &game->carry.items[i], merged);
        }
    }
    PERCH_EACH_CARRIED(value, game->carry) {
        if (!perch_field_is_progress(game, value.field) &&
            !merged[value.field - game->carry.items] &&
            (perch_save_has_changed(save, value) || value.field->keep_highest) &&
            !is_lower(value, save->mine.carry, save->filed.carry) &&
            !is_held_back(save, value.field)) {
            perch_carried_copy(value, save->filed.carry, save->mine.carry);
        }
    }
    if (save->overrules ||
        (!save->contested && progress_differs(game, &save->mine, &save->agreed))) {
        perch_saved_copy_progress(game, &save->filed, &save->mine);
    }
}

// A game that has been won has no progress left to fight for.
bool perch_save_is_contested(const PerchSave *save) {
    return save->lasting_contested ||
           (save->contested && (save->mine.level.text[0] || !save->game->first_level));
}

void perch_save_note_agreement(PerchSave *save) {
    if (!save->contested) {
        perch_saved_copy_progress(save->game, &save->agreed, &save->mine);
    }
    PERCH_EACH_CARRIED(value, save->game->carry) {
        if (perch_save_has_changed(save, value) && !is_held_back(save, value.field)) {
            perch_carried_copy(value, save->agreed.carry, save->mine.carry);
        }
    }
    save->unwritten = save->overrules = false;
}

// One that lies outside the assets goes by its way from them.
static PerchPath name_of_level(const PerchRun *run) {
    const PerchLevels *levels = run->setup.levels;
    if (run->level->shipped_name[0] || !run->game->maps) {
        return perch_path_of(run->level->shipped_name);
    }
    const char *assets = levels->folders[levels->folders[0] ? 0 : 1];
    return perch_path_from(levels->disk->real(assets).text, run->level->real_path);
}

static PerchSaved present_of(const PerchRun *run) {
    return (PerchSaved){run->state, run->game->first_level ? name_of_level(run) : (PerchPath){{0}},
                        run->game->make_map, run->setup.seed};
}

void perch_save_note_end(PerchSave *save, const PerchRun *run) {
    PerchSaved present = present_of(run);
    perch_saved_copy_progress(save->game, &save->at_end, &present);
    save->has_ended = true;
}

void perch_save_take(PerchSave *save, const PerchRun *run) {
    const PerchGame *game = save->game;
    PerchSaved *mine = &save->mine;
    PerchSaved present = present_of(run);
    save->has_ended = save->has_ended && !progress_differs(game, &present, &save->at_end);
    PERCH_EACH_CARRIED(value, game->carry) {
        if (!perch_field_is_progress(game, value.field) &&
            !is_lower(value, run->state, mine->carry)) {
            perch_carried_copy(value, mine->carry, run->state);
        }
    }
    if (perch_run_emitted(run, PERCH_EVENT_WON) || game->never_continues) {
        perch_saved_copy_progress(game, mine, NULL);
    } else if (!save->has_ended) {
        PerchSaved before = *mine;
        perch_saved_copy_progress(game, mine, &present);
        *mine = save->keeps_place && run->level_tick == 0 ? before : *mine;
    }
    perch_carry_clamp(game->carry, mine->carry);
    perch_saved_settle_level(game, mine);
    save->unwritten = true;
}

// A row must arrive whole, so a table in which this copy has changed anything gets no news.
static void find_busy_tables(const PerchSave *save, const void *state, bool busy[]) {
    PerchFields fields = save->game->carry;
    bool changed[PERCH_MAX_FIELDS] = {0};
    PERCH_EACH_CARRIED(value, fields) {
        changed[value.field - fields.items] |= perch_save_has_changed(save, value) ||
                                               !perch_carried_equal(value, state, save->mine.carry);
    }
    for (int i = 0; i < fields.count; i++) {
        for (int j = 0; changed[i] && j < fields.count; j++) {
            busy[j] |= perch_fields_share_table(&fields.items[i], &fields.items[j]);
        }
    }
}

const char *perch_save_changes_of_others(PerchSave *save, const void *state) {
    if (!save->may_have_changes) {
        return NULL;
    }
    PerchWriter out;
    bool busy[PERCH_MAX_FIELDS] = {0};
    find_busy_tables(save, state, busy);
    save->may_have_changes = false;
    save->from_save.size = 0;
    perch_writer_start(&out, perch_sink_bytes, &save->from_save);
    PERCH_EACH_CARRIED(value, save->game->carry) {
        if (is_shared(value.field) && !busy[value.field - save->game->carry.items] &&
            !perch_carried_equal(value, save->filed.carry, save->mine.carry) &&
            !is_lower(value, save->filed.carry, save->mine.carry)) {
            perch_carried_copy(value, save->mine.carry, save->filed.carry);
            perch_carried_copy(value, save->agreed.carry, save->filed.carry);
            perch_carried_write(&out, value, save->filed.carry, "", "=");
        }
    }
    return perch_writer_flush(&out) && save->from_save.size ? save->from_save.data : NULL;
}
