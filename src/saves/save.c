#include "saves/save.h"

#include "platform/files.h"
#include "platform/system.h"
#include "saves/merge.h"

#include <stdlib.h>
#include <string.h>

static const char LEVEL_KEY[] = "at.level";
static const char SEED_KEY[] = "at.seed";
static const char NO_LEVEL[] = "none";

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
        perch_saved_copy_progress(save->game, &save->filed, NULL);
    }
    perch_saved_settle_level(save->game, &save->filed);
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
    perch_save_merge(save);
    perch_carry_write(out, save->game->carry, save->filed.carry, "", " = ");
    write_place(out, save->game, &save->filed);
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
        if (perch_field_is_progress(save->game, value.field)
                ? !perch_carried_equal(value, save->mine.carry, NULL)
                : perch_save_has_changed(save, value)) {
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

static bool has_file(const PerchSave *save) {
    return save->game && (save->game->carry.count || save->game->first_level);
}

static void sync_file(PerchSave *save) {
    // Taken first: a change that slips in after it is then noticed by the next.
    save->glance = perch_store_glance(save->store, save->name.text);
    perch_saved_copy(save->game, &save->filed, NULL);
    save->is_read = false;
    save->may_have_changes = perch_store_sync(
        save->store, (PerchStoreFile){save->name.text, save, take_line, write_lines},
        save->unwritten);
    finish_reading(save);
    if (save->may_have_changes && save->unwritten) {
        perch_save_note_agreement(save);
        keep_spare(save);
    }
}

static uint32_t read_side(PerchSave *save, PerchStoreSide side, PerchSaved *to) {
    perch_saved_copy(save->game, &save->filed, NULL);
    save->is_read = false;
    uint32_t hash = perch_store_read_side(save->store,
                                          (PerchStoreFile){save->name.text, save, take_line}, side);
    finish_reading(save);
    perch_saved_copy(save->game, to, &save->filed);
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
    perch_saved_copy(save->game, &other.agreed, NULL);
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
    perch_saved_copy(game, &save->mine, &save->filed);
    if (!save->unwritten) {
        // A new game owes nothing to the progress in the file, so it cannot replace that unasked.
        perch_saved_copy_progress(game, &save->mine, with_progress ? &save->filed : NULL);
        perch_saved_copy(game, &save->agreed, &save->mine);
    }
    save->contested = save->lasting_contested = save->keeps_place = save->has_ended = false;
    save->is_waived = false;
    save->spare = 0; // If the player has not decided, it is a leftover for the next start.
    perch_carry_copy(game->carry, carry, save->mine.carry);
    if (!with_progress) {
        perch_saved_copy_progress(game, &(PerchSaved){carry}, NULL);
    }
}

void perch_save_overrule(PerchSave *save) {
    save->overrules = save->unwritten = true;
    save->is_waived = false;
    perch_save_sync(save);
}

void perch_save_clear_progress(PerchSave *save) {
    perch_saved_copy_progress(save->game, &save->mine, NULL);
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
    perch_saved_copy(save->game, &save->agreed, &save->filed);
    perch_saved_copy(save->game, &save->mine, &save->filed);
    perch_saved_copy_progress(save->game, &save->mine, NULL);
    bool is_kept = perch_store_sync(
        save->store,
        (PerchStoreFile){perch_path_name(path), save, take_leftover_line, write_spare_lines},
        false);
    if (!save->store->was_whole) {
        perch_saved_copy(save->game, &save->mine, &save->filed);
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
