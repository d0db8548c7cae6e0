// A game's saved carry.
#ifndef PERCH_APP_SAVE_H
#define PERCH_APP_SAVE_H

#include "app/store.h"
#include "run/run.h"

typedef struct PerchSave {
    PerchFields fields;
    PerchPath name;
    PerchValues carry;
    bool unwritten;
} PerchSave;

// `tuning_name` is used only if the game saves per tuning.
void perch_save_load(PerchSave *save, PerchStore *store, const PerchGame *game,
                     const char *tuning_name);
// After each tick: takes the carry if the game asked for that, and writes it if the game has ended.
void perch_save_follow(PerchSave *save, PerchStore *store, const PerchRun *run);
// Writes the carry, if it has been taken since the last time.
void perch_save_flush(PerchSave *save, PerchStore *store);

#endif
