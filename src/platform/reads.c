// Which files this command has read, so that no output can take the place of an input.
#include "base/memory.h"
#include "platform/files.h"
#include "platform/system.h"

#include <stdatomic.h>

enum { ROOM = 1 << 16, PROBES = 256 };

PERCH_GLOBAL static _Atomic uint64_t *_Atomic table;
PERCH_GLOBAL static uint64_t era; // Changing it is cheaper than clearing the table.

static _Atomic uint64_t *open_table(void) {
    _Atomic uint64_t *none = NULL;
    _Atomic uint64_t *fresh = table ? NULL : perch_allocate(ROOM, sizeof *fresh);
    if (fresh && !atomic_compare_exchange_strong(&table, &none, fresh)) {
        free((void *)fresh);
    }
    return table;
}

// Where an identity is, or would go. Threads read files too.
static bool find(uint64_t identity, bool add) {
    _Atomic uint64_t *identities = open_table();
    identity ^= identity ? era * 0xd1342543de82ef95u : 0;
    size_t first = (size_t)(identity * 0x9e3779b97f4a7c15u >> 48);
    for (size_t i = 0; identity && i < PROBES; i++) {
        uint64_t there = 0;
        if (!atomic_compare_exchange_strong(&identities[(first + i) % ROOM], &there,
                                            add ? identity : 0) &&
            there != identity) {
            continue;
        }
        return there == identity;
    }
    return identity; // The table is full, so any file may have been read.
}

void perch_file_forget_reads(void) {
    era++;
}

void perch_file_note_read(uint64_t identity) {
    find(identity, true);
}

bool perch_file_was_read(const char *path) {
    return find(perch_file_identity(path), false);
}

#if !PERCH_IN_PAGE
bool perch_file_fetch(const char *path) {
    return true;
}

bool perch_file_read_late(const char *path, size_t at, void *buffer, size_t size) {
    return false;
}
#endif
