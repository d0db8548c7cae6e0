// A game's save: its carry, and the level to go on from.
//
// Other copies of the game use the same file, so writing is a merge of three versions: only what
// this copy has changed goes in, and where another has changed the same thing, the player is asked.
#pragma once

#include "run/run.h"
#include "saves/store.h"

typedef struct PerchSaved {
    void *carry;
    PerchPath level; // As it ships. Empty in a game without levels, and without progress.
    bool has_seed;   // Only levels that are made in code need theirs.
    uint64_t seed;
} PerchSaved;

typedef struct PerchSave {
    const PerchGame *game;
    PerchStore *store;
    PerchPath name;
    PerchSaved filed;              // What the file holds, or would if it could be written.
    PerchSaved mine;               // What the game last saved.
    PerchSaved agreed;             // `mine` when the file last had it.
    PerchSaved at_end;             // The progress with which the game ended, if it `has_ended`.
    void *redo_mine, *redo_agreed; // In a page, carries for making an overtaken write again.
    bool has_ended;
    bool is_read; // `filed` is complete.
    bool unwritten;
    bool contested;         // Another copy has saved other progress, so this one's is held back.
    bool lasting_contested; // The same for the lasting values.
    bool overrules;         // The player has chosen this one's.
    bool keeps_place;       // The run began in a stand-in for the saved level.
    bool is_waived;         // The player has chosen to play on unsaved.
    int spare;              // The number of the file that keeps what is held back, or 0.
    int leftover;           // That of one which another copy has left, or 0.
    uint32_t glance;        // At the file, when it was last read.
    bool may_have_changes;
    PerchBytes from_save;
} PerchSave;

// `tuning_name` is used only if the game saves per tuning. One that is all zeros is closed.
void perch_save_open(PerchSave *save, PerchStore *store, const PerchGame *game,
                     const char *tuning_name);
void perch_save_close(PerchSave *save);

// Reads the file, and writes into it what has been taken since the last time.
void perch_save_sync(PerchSave *save);
// The same, but only if the file has changed, which it returns.
bool perch_save_refresh(PerchSave *save);

bool perch_save_has_progress(const PerchSave *save);
// Before a run: lets go of all that the file does not hold, and fills in the carry to begin with.
void perch_save_resume(PerchSave *save, bool with_progress, void *carry);
// The game is over: until its progress changes again, a save leaves the saved progress as it is.
void perch_save_note_end(PerchSave *save, const PerchRun *run);
// Takes the carry and the level, after a tick that asks for that.
void perch_save_take(PerchSave *save, const PerchRun *run);
// These two are for when the player has been asked, and replace any copy's progress.
void perch_save_overrule(PerchSave *save);
void perch_save_clear_progress(PerchSave *save);
// What is held back is kept in a spare file until the player decides. This gives it up.
void perch_save_waive(PerchSave *save);
// Lays the `leftover` over the save, or drops it and looks for the next.
void perch_save_settle_leftover(PerchSave *save, bool replaces_save);
// Whether this run's progress is held back, because another copy has saved its own.
bool perch_save_is_contested(const PerchSave *save);

// The lasting values that other copies have changed, for the input of the next tick; or NULL.
const char *perch_save_changes_of_others(PerchSave *save, const void *state);
