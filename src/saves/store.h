// The game's folder in the user's data: small, versioned files of "key = value" lines, which any
// number of running copies share. Trouble with them is a warning and never stops play.
#pragma once

#include "base/bytes.h"
#include "base/error.h"
#include "base/path.h"
#include "base/writer.h"

#include <perch/game.h>

enum { PERCH_STORE_FORMAT = 1 };

typedef struct PerchStore {
    PerchPath folder; // Empty if the user has no data folder.
    PerchWarner warner;
    const char *notice; // What the latest warning means to the player, until it is shown.
    PerchSaid said;
    uint32_t last_set_aside; // A hash of that file, so that it is copied once.
    bool was_whole;          // The file that was last read was there, and whole.
    bool is_closing;         // There will be no later try, so a lock is waited for for longer.
    // A file as it was read, as UTF-8 and as it is to be. They have room for all that the game
    // writes, so only a first read allocates, or one of a file that someone has swollen or made
    // UTF-16.
    PerchBytes bytes, text, draft;
    size_t own_size;
} PerchStore;

typedef enum PerchLineFate {
    PERCH_LINE_STAYS, // As it is, whoever wrote it.
    PERCH_LINE_GOES,  // The owner writes that key itself.
    PERCH_LINE_DAMAGED,
} PerchLineFate;

// One file, as its owner sees it.
typedef struct PerchStoreFile {
    const char *name;
    void *user;
    PerchLineFate (*take)(void *user, PerchSpan key, PerchSpan value, PerchPlace place,
                          PerchError *error);
    // After all lines have been taken: writes those that are to follow the ones that stay.
    void (*write)(void *user, PerchWriter *out);
} PerchStoreFile;

// Also clears away what a save that was cut off has left.
PerchStore perch_store_open(const PerchGame *game, PerchWarner warner);
void perch_store_close(PerchStore *store);

// Has the owner read a file and, if it `has_changes`, replaces the file atomically. No other copy
// of the game gets at it in between; while one holds the lock, nothing is written. A damaged file
// is set aside, and its good lines are kept. One from a newer version is left, and reads as empty.
// True if the file and the owner now agree.
bool perch_store_sync(PerchStore *store, PerchStoreFile file, bool has_changes);
// Tabs have no lock, so one's write may overtake another's. This has `redo` make each such write to
// a file again, by reading its two sides and syncing. True if there was one, so only in a page.
bool perch_store_catch_up(PerchStore *store, const char *name, void (*redo)(void *user),
                          void *user);
// For `redo`: has the owner take the lines that the file had before or after that write. Returns a
// number that stands for them.
typedef enum PerchStoreSide { PERCH_STORE_BEFORE, PERCH_STORE_AFTER } PerchStoreSide;
uint32_t perch_store_read_side(PerchStore *store, PerchStoreFile file, PerchStoreSide side);
// A number that changes with a file's contents. It takes no lock, and is cheap.
uint32_t perch_store_glance(PerchStore *store, const char *name);
