#include "saves/save.h"

#include "platform/files.h"
#include "platform/system.h"
#include "run/carry.h"

#include <stdlib.h>
#include <string.h>

static const char LEVEL_KEY[] = "at.level";
static const char SEED_KEY[] = "at.seed";
static const char NO_LEVEL[] = "none";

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

static bool is_progress(const PerchGame *game, const PerchField *field) {
    return field->progress || (game->first_level && !is_shared(field));
}

// `from` may be NULL for a new game's.
static void copy_progress(const PerchGame *game, PerchSaved *to, const PerchSaved *from) {
    void *carry = to->carry;
    *to = from ? *from : (PerchSaved){0};
    to->carry = carry;
    PERCH_EACH_CARRIED(value, game->carry) {
        if (is_progress(game, value.field)) {
            perch_carried_copy(value, carry, from ? from->carry : NULL);
        }
    }
}

static void copy_all(const PerchGame *game, PerchSaved *to, const PerchSaved *from) {
    copy_progress(game, to, from);
    perch_carry_copy(game->carry, to->carry, from ? from->carry : NULL);
}

// `other` may be NULL for a new game's.
static bool progress_differs(const PerchGame *game, const PerchSaved *saved,
                             const PerchSaved *other) {
    bool differs = strcmp(saved->level.text, other ? other->level.text : "") != 0;
    PERCH_EACH_CARRIED(value, game->carry) {
        differs |= is_progress(game, value.field) &&
                   !perch_carried_equal(value, saved->carry, other ? other->carry : NULL);
    }
    return differs;
}

// The first level with nothing gained is no progress.
static void settle_level(const PerchGame *game, PerchSaved *saved) {
    if (game->first_level && strcmp(saved->level.text, game->first_level) == 0) {
        saved->level.text[0] = '\0';
        saved->level = perch_path_of(progress_differs(game, saved, NULL) ? game->first_level : "");
    }
}

bool perch_save_has_progress(const PerchSave *save) {
    return save->game && !save->game->never_continues &&
           progress_differs(save->game, &save->filed, NULL);
}

static PerchLineFate read_line(const PerchGame *game, PerchSaved *saved, PerchSpan key,
                               PerchSpan text, PerchPlace place, PerchError *error) {
    PerchCarried value;
    if (game->first_level && perch_span_is(key, LEVEL_KEY)) {
        perch_span_unescape(text, saved->level.text, sizeof saved->level.text);
    } else if (game->first_level && perch_span_is(key, SEED_KEY)) {
        saved->has_seed = perch_number_read_whole(text, UINT64_MAX, &saved->seed);
    } else if (!perch_carry_find(game->carry, key, &value)) {
        return PERCH_LINE_STAYS;
    } else if (!perch_carried_read(value, text, true, place, saved->carry, error)) {
        return PERCH_LINE_DAMAGED;
    }
    return PERCH_LINE_GOES;
}

static PerchLineFate take_line(void *user, PerchSpan key, PerchSpan text, PerchPlace place,
                               PerchError *error) {
    PerchSave *save = user;
    return read_line(save->game, &save->filed, key, text, place, error);
}

// What a file has lost, by damage or by deletion, is still what this copy last saved.
static void make_up_for_loss(PerchSave *save) {
    PerchSaved *filed = &save->filed;
    PERCH_EACH_CARRIED(value, save->game->carry) {
        if (perch_carried_equal(value, filed->carry, NULL)) {
            perch_carried_copy(value, filed->carry, save->agreed.carry);
        }
    }
    if (!filed->level.text[0]) {
        *filed = (PerchSaved){filed->carry, save->agreed.level, save->agreed.has_seed,
                              save->agreed.seed};
    }
}

static void finish_reading(PerchSave *save) {
    const char *level = save->filed.level.text;
    if (save->is_read) {
        return;
    }
    save->is_read = true;
    if (!save->store->was_whole) {
        make_up_for_loss(save);
    }
    // A damaged file may have lost only its level.
    if (save->game->first_level && !level[0] && !save->store->was_whole) {
        save->filed.level = perch_path_of(save->game->first_level);
    }
    if (save->game->first_level && (!level[0] || strcmp(level, NO_LEVEL) == 0)) {
        copy_progress(save->game, &save->filed, NULL);
    }
    settle_level(save->game, &save->filed);
}

static bool has_changed(const PerchSave *save, PerchCarried value) {
    return !perch_carried_equal(value, save->mine.carry, save->agreed.carry);
}

// Whether writing a value would undo what another copy has saved.
static bool collides(const PerchSave *save, PerchCarried value) {
    return has_changed(save, value) &&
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
        if (!is_progress(game, value.field) && collides(save, value) &&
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

static void merge(PerchSave *save) {
    const PerchGame *game = save->game;
    bool merged[PERCH_MAX_FIELDS] = {0};
    find_collisions(save);
    for (int i = 0; i < game->carry.count; i++) {
        if (game->carry.items[i].rank) {
            perch_save_merge_table(save, &game->carry.items[i], merged);
        }
    }
    PERCH_EACH_CARRIED(value, game->carry) {
        if (!is_progress(game, value.field) && !merged[value.field - game->carry.items] &&
            (has_changed(save, value) || value.field->keep_highest) &&
            !is_lower(value, save->mine.carry, save->filed.carry) &&
            !is_held_back(save, value.field)) {
            perch_carried_copy(value, save->filed.carry, save->mine.carry);
        }
    }
    if (save->overrules ||
        (!save->contested && progress_differs(game, &save->mine, &save->agreed))) {
        copy_progress(game, &save->filed, &save->mine);
    }
}

static void write_place(PerchWriter *out, const PerchGame *game, const PerchSaved *saved) {
    if (game->first_level) {
        perch_write_format(out, "%s = ", LEVEL_KEY);
        perch_write_escaped(out,
                            perch_span_of(saved->level.text[0] ? saved->level.text : NO_LEVEL));
        perch_write(out, "\n");
    }
    if (saved->level.text[0] && saved->has_seed) {
        perch_write_format(out, "%s = %llu\n", SEED_KEY, (unsigned long long)saved->seed);
    }
}

static void write_lines(void *user, PerchWriter *out) {
    PerchSave *save = user;
    finish_reading(save);
    merge(save);
    perch_carry_write(out, save->game->carry, save->filed.carry, "", " = ");
    write_place(out, save->game, &save->filed);
}

// A game that has been won has no progress left to fight for.
bool perch_save_is_contested(const PerchSave *save) {
    return save->lasting_contested ||
           (save->contested && (save->mine.level.text[0] || !save->game->first_level));
}

static PerchPath spare_path(const PerchSave *save, int number) {
    return perch_path_format("%s/undecided-%d-%s", save->store->folder.text, number,
                             save->name.text);
}

// Tabs have no lock, so two that counted from 1 could take the same.
static int find_free_spare(const PerchSave *save) {
    int number = PERCH_IN_PAGE ? 1 + (int)(perch_system_fresh_seed() % 1000000000) : 1;
    while (perch_path_kind(spare_path(save, number).text) != PERCH_PATH_MISSING) {
        number++;
    }
    return number;
}

static void note_leftover(void *user, const char *name) {
    PerchSave *save = user;
    PerchSpan rest = perch_span_of(name);
    uint64_t number;
    if (perch_span_skip(&rest, "undecided-") &&
        perch_number_read_whole(perch_span_take_until(&rest, "-"), INT32_MAX, &number) && number &&
        strcmp(perch_path_name(spare_path(save, (int)number).text), name) == 0 &&
        (!save->leftover || (int)number < save->leftover)) {
        save->leftover = (int)number;
    }
}

static void find_leftover(PerchSave *save) {
    save->leftover = 0;
    if (save->store->folder.text[0]) {
        perch_folder_each(save->store->folder.text, note_leftover, save, &(PerchError){0});
    }
}

static void drop_spare(PerchSave *save) {
    if (save->spare) {
        perch_file_remove(spare_path(save, save->spare).text);
    }
    save->spare = 0;
}

static PerchLineFate drop_line(void *user, PerchSpan key, PerchSpan text, PerchPlace place,
                               PerchError *error) {
    return PERCH_LINE_GOES;
}

// All that overruling would write, and no value that has been saved and may be outdated by then.
static void write_spare_lines(void *user, PerchWriter *out) {
    const PerchSave *save = user;
    PERCH_EACH_CARRIED(value, save->game->carry) {
        if (is_progress(save->game, value.field)
                ? !perch_carried_equal(value, save->mine.carry, NULL)
                : has_changed(save, value)) {
            perch_carried_write(out, value, save->mine.carry, "", " = ");
        }
    }
    write_place(out, save->game, &save->mine);
}

static void keep_spare(PerchSave *save) {
    if (!perch_save_is_contested(save) || save->is_waived) {
        drop_spare(save);
        return;
    }
    save->spare = save->spare ? save->spare : find_free_spare(save);
    PerchPath path = spare_path(save, save->spare);
    save->unwritten = !perch_store_sync(
        save->store,
        (PerchStoreFile){perch_path_name(path.text), save, drop_line, write_spare_lines}, true);
}

static void note_agreement(PerchSave *save) {
    if (!save->contested) {
        copy_progress(save->game, &save->agreed, &save->mine);
    }
    PERCH_EACH_CARRIED(value, save->game->carry) {
        if (has_changed(save, value) && !is_held_back(save, value.field)) {
            perch_carried_copy(value, save->agreed.carry, save->mine.carry);
        }
    }
    save->unwritten = save->overrules = false;
}

static bool has_file(const PerchSave *save) {
    return save->game && (save->game->carry.count || save->game->first_level);
}

static void sync_file(PerchSave *save) {
    // Taken first: a change that slips in after it is then noticed by the next.
    save->glance = perch_store_glance(save->store, save->name.text);
    copy_all(save->game, &save->filed, NULL);
    save->is_read = false;
    save->may_have_changes = perch_store_sync(
        save->store, (PerchStoreFile){save->name.text, save, take_line, write_lines},
        save->unwritten);
    finish_reading(save);
    if (save->may_have_changes && save->unwritten) {
        note_agreement(save);
        keep_spare(save);
    }
}

static uint32_t read_side(PerchSave *save, PerchStoreSide side, PerchSaved *to) {
    copy_all(save->game, &save->filed, NULL);
    save->is_read = false;
    uint32_t hash = perch_store_read_side(save->store,
                                          (PerchStoreFile){save->name.text, save, take_line}, side);
    finish_reading(save);
    copy_all(save->game, to, &save->filed);
    return hash;
}

// Stands in for the tab whose write was overtaken, as if that wrote now and then closed.
static void redo_write(void *user) {
    PerchSave *save = user;
    PerchSave other = {save->game,
                       save->store,
                       save->name,
                       .filed = {save->filed.carry},
                       .mine = {save->redo_mine},
                       .agreed = {save->redo_agreed},
                       .unwritten = true};
    copy_all(save->game, &other.agreed, NULL);
    read_side(&other, PERCH_STORE_BEFORE, &other.agreed);
    // Several tabs may do this at once, and what they hold back should make one file.
    other.spare = 1 + (int)(read_side(&other, PERCH_STORE_AFTER, &other.mine) >> 2);
    sync_file(&other);
    if (!save->leftover && perch_save_is_contested(&other)) {
        save->leftover = other.spare;
    }
}

static bool catch_up(PerchSave *save) {
    return PERCH_IN_PAGE && perch_store_catch_up(save->store, save->name.text, redo_write, save);
}

void perch_save_sync(PerchSave *save) {
    if (has_file(save)) {
        catch_up(save);
        sync_file(save);
    }
}

bool perch_save_refresh(PerchSave *save) {
    bool changed =
        has_file(save) &&
        (catch_up(save) || perch_store_glance(save->store, save->name.text) != save->glance);
    if (changed) {
        sync_file(save);
    }
    return changed;
}

void perch_save_open(PerchSave *save, PerchStore *store, const PerchGame *game,
                     const char *tuning_name) {
    *save = (PerchSave){
        .game = game,
        .store = store,
        .name = game->save_per_tuning ? perch_path_format("save-%s.txt", tuning_name)
                                      : perch_path_of("save.txt"),
        .filed = {perch_carry_new(game)},
        .mine = {perch_carry_new(game)},
        .agreed = {perch_carry_new(game)},
        .at_end = {perch_carry_new(game)},
        .redo_mine = PERCH_IN_PAGE ? perch_carry_new(game) : NULL,
        .redo_agreed = PERCH_IN_PAGE ? perch_carry_new(game) : NULL,
    };
    find_leftover(save);
    perch_bytes_reserve(&save->from_save, perch_carry_text_size(game->carry));
}

void perch_save_close(PerchSave *save) {
    free(save->filed.carry);
    free(save->mine.carry);
    free(save->agreed.carry);
    free(save->at_end.carry);
    free(save->redo_mine);
    free(save->redo_agreed);
    perch_bytes_free(&save->from_save);
    *save = (PerchSave){0};
}

void perch_save_resume(PerchSave *save, bool with_progress, void *carry) {
    const PerchGame *game = save->game;
    perch_save_sync(save);
    copy_all(game, &save->mine, &save->filed);
    if (!save->unwritten) {
        // A new game owes nothing to the progress in the file, so it cannot replace that unasked.
        copy_progress(game, &save->mine, with_progress ? &save->filed : NULL);
        copy_all(game, &save->agreed, &save->mine);
    }
    save->contested = save->lasting_contested = save->keeps_place = save->has_ended = false;
    save->is_waived = false;
    save->spare = 0; // If the player has not decided, it is a leftover for the next start.
    perch_carry_copy(game->carry, carry, save->mine.carry);
    if (!with_progress) {
        copy_progress(game, &(PerchSaved){carry}, NULL);
    }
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
    copy_progress(save->game, &save->at_end, &present);
    save->has_ended = true;
}

void perch_save_take(PerchSave *save, const PerchRun *run) {
    const PerchGame *game = save->game;
    PerchSaved *mine = &save->mine;
    PerchSaved present = present_of(run);
    save->has_ended = save->has_ended && !progress_differs(game, &present, &save->at_end);
    PERCH_EACH_CARRIED(value, game->carry) {
        if (!is_progress(game, value.field) && !is_lower(value, run->state, mine->carry)) {
            perch_carried_copy(value, mine->carry, run->state);
        }
    }
    if (perch_run_emitted(run, PERCH_EVENT_WON) || game->never_continues) {
        copy_progress(game, mine, NULL);
    } else if (!save->has_ended) {
        PerchSaved before = *mine;
        copy_progress(game, mine, &present);
        *mine = save->keeps_place && run->level_tick == 0 ? before : *mine;
    }
    perch_carry_clamp(game->carry, mine->carry);
    settle_level(game, mine);
    save->unwritten = true;
}

void perch_save_overrule(PerchSave *save) {
    save->overrules = save->unwritten = true;
    save->is_waived = false;
    perch_save_sync(save);
}

void perch_save_clear_progress(PerchSave *save) {
    copy_progress(save->game, &save->mine, NULL);
    perch_save_overrule(save);
}

void perch_save_waive(PerchSave *save) {
    save->is_waived = true;
    drop_spare(save);
}

static PerchLineFate take_leftover_line(void *user, PerchSpan key, PerchSpan text, PerchPlace place,
                                        PerchError *error) {
    PerchSave *save = user;
    return read_line(save->game, &save->mine, key, text, place, error);
}

// False if it is damaged or cannot be read, and so must not replace a save that is whole.
static bool take_leftover(PerchSave *save, const char *path) {
    perch_save_sync(save);
    copy_all(save->game, &save->agreed, &save->filed);
    copy_all(save->game, &save->mine, &save->filed);
    copy_progress(save->game, &save->mine, NULL);
    bool is_kept = perch_store_sync(
        save->store,
        (PerchStoreFile){perch_path_name(path), save, take_leftover_line, write_spare_lines},
        false);
    if (!save->store->was_whole) {
        copy_all(save->game, &save->mine, &save->filed);
        if (is_kept) { // It has been set aside.
            perch_file_remove(path);
        }
        return false;
    }
    if (strcmp(save->mine.level.text, NO_LEVEL) == 0) {
        save->mine.level.text[0] = '\0';
    }
    return true;
}

void perch_save_settle_leftover(PerchSave *save, bool replaces_save) {
    PerchPath path = spare_path(save, save->leftover);
    if (!replaces_save) {
        perch_file_remove(path.text);
        find_leftover(save);
        return;
    }
    // Another copy may have settled it.
    if (perch_path_kind(path.text) && take_leftover(save, path.text)) {
        save->spare = save->leftover; // So it goes once the save is written.
        perch_save_overrule(save);
    }
    save->leftover = 0;
}

// A row must arrive whole, so a table in which this copy has changed anything gets no news.
static void find_busy_tables(const PerchSave *save, const void *state, bool busy[]) {
    PerchFields fields = save->game->carry;
    bool changed[PERCH_MAX_FIELDS] = {0};
    PERCH_EACH_CARRIED(value, fields) {
        changed[value.field - fields.items] |=
            has_changed(save, value) || !perch_carried_equal(value, state, save->mine.carry);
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
