// The game's folder in the user's data: small, versioned files of "key = value" lines. Trouble with
// them is a warning and never stops play. Only opening allocates.
#ifndef PERCH_APP_STORE_H
#define PERCH_APP_STORE_H

#include "base/path.h"
#include "run/fields.h"

enum { PERCH_STORE_FORMAT = 1, PERCH_MAX_ENTRIES = 2 * PERCH_MAX_FIELDS };

typedef struct PerchStore {
    PerchPath folder; // Empty if the user has no data folder.
    PerchWarner warner;
    uint32_t warned[16]; // Hashes of the latest warnings, so that each is given once.
    unsigned warning_count;
} PerchStore;

typedef struct PerchEntry {
    char key[64];
    char value[256];
    int line; // Where it was read; 0 if it has been put since.
} PerchEntry;

// A file's lines. Those that this version does not know are kept and written back.
typedef struct PerchRecord {
    PerchEntry entries[PERCH_MAX_ENTRIES];
    int count;
    bool protected; // The file is there but was not understood, so it must not be replaced.
} PerchRecord;

// Is given a file as it is now, and makes it what it should be.
typedef void PerchStoreChange(void *user, PerchRecord *record, PerchValues *values);

// Also clears away what a save that was cut off has left.
PerchStore perch_store_open(const PerchGame *game, PerchWarner warner);
// Reads a file, and sets those `values` that it has. A missing file gives an empty record. So does
// a damaged one, which is first renamed out of the way, and one from a newer version, which is
// left.
void perch_store_read(PerchStore *store, const char *name, PerchFields fields, PerchRecord *record,
                      PerchValues *values);
// Reads a file over `values`, changes it and replaces it atomically. No other copy of the game gets
// at the file in between.
void perch_store_change(PerchStore *store, const char *name, PerchFields fields, PerchValues values,
                        PerchStoreChange *change, void *user);

// An entry by its key; NULL if there is none.
const PerchEntry *perch_record_find(const PerchRecord *record, const char *key);
// A value by its key; NULL if there is none.
const char *perch_record_get(const PerchRecord *record, const char *key);
// False if there is no room, or if no line could hold it.
bool perch_record_put(PerchRecord *record, PerchSpan key, PerchSpan value);

#endif
