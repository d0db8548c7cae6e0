// A game's saved carry, and the level to go on from.
#ifndef PERCH_APP_SAVE_H
#define PERCH_APP_SAVE_H

#include "app/store.h"
#include "run/run.h"

typedef struct PerchSave {
    PerchFields fields;
    PerchPath name;
    PerchValues carry;
    PerchPath level; // As it ships. Empty at the first level, and after a win.
    bool unwritten;
} PerchSave;

// `tuning_name` is used only if the game saves per tuning.
void perch_save_load(PerchSave *save, PerchStore *store, const PerchGame *game,
                     const char *tuning_name);
// The carry for a new game: with levels, only what keeps its highest comes from the save.
PerchValues perch_save_fresh_carry(const PerchSave *save, const PerchGame *game);
// After each tick: takes the carry if the game asked for that, and writes it if the game has ended
// or a level has just been loaded.
void perch_save_follow(PerchSave *save, PerchStore *store, const PerchRun *run);
// Writes the carry, if it has been taken since the last time.
void perch_save_flush(PerchSave *save, PerchStore *store);

#endif
