#include "workbench/reload/watch.h"

#include "platform/files.h"

typedef struct Entry {
    uint32_t hashes[2]; // Of its name.
    uint64_t told, seen;
    uint64_t round; // In which it was last asked about.
    bool changed;
} Entry;

bool perch_watch_stamp(PerchWatch *watch, const char *name, uint64_t stamp) {
    Entry fresh = {{perch_hash_text(PERCH_HASH_START, name), perch_hash_text(1, name)},
                   stamp,
                   stamp,
                   watch->round};
    Entry *entries = (Entry *)(void *)watch->entries.data;
    for (size_t i = 0; i < watch->entries.size / sizeof fresh; i++) {
        Entry *entry = &entries[i];
        if (entry->hashes[0] != fresh.hashes[0] || entry->hashes[1] != fresh.hashes[1]) {
            continue;
        }
        if (entry->round + 1 < watch->round) { // It has been out of use, and loaded anew since.
            *entry = fresh;
        } else if (entry->round != watch->round) {
            entry->round = watch->round;
            entry->changed = stamp == entry->seen && stamp != entry->told;
            entry->told = entry->changed ? stamp : entry->told;
            entry->seen = stamp;
        }
        return entry->changed;
    }
    perch_bytes_append(&watch->entries, &fresh, sizeof fresh);
    return false;
}

bool perch_watch_file(PerchWatch *watch, const char *path) {
    return perch_watch_stamp(watch, path, perch_file_stamp(path));
}

void perch_watch_free(PerchWatch *watch) {
    perch_bytes_free(&watch->entries);
}
