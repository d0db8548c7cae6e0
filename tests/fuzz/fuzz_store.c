// A file that lies where a save or Burrow's settings should. Whatever it holds, it is never lost,
// and what is saved over it reads back. The store has no PerchDisk, so this uses a temporary
// folder.
#include "fuzz/harness.h"
#include "platform/files.h"
#include "run/carry.h"
#include "saves/save.h"
#include "saves/settings.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static PerchPath folder;

typedef struct Row {
    char name[6];
    unsigned points;
} Row;

typedef struct Kept {
    int health, score, best;
    float where[2];
    bool seen[3][4];
    Row rows[3];
} Kept;

static const PerchField CARRY[] = {
    {PERCH_FIELD(Kept, health), .max = 10},
    {PERCH_FIELD(Kept, score)},
    {PERCH_FIELD(Kept, best), .keep_highest = true},
    {PERCH_FIELD(Kept, where), .value = 2},
    {PERCH_FIELD(Kept, seen)},
    {PERCH_FIELD_EACH(Kept, rows, name), .lasting = true},
    {PERCH_FIELD_EACH(Kept, rows, points), .lasting = true, .rank = PERCH_RANK_HIGHEST},
};
static const PerchGame GAME = {"game", .state_size = sizeof(Kept), .first_level = "first",
                               .carry = PERCH_TABLE(CARRY)};

// Waiting for the disk would take nearly all of the time.
int fsync(int handle) {
    return 0;
}

static PerchPath path_of(const char *name) {
    return perch_path_join(folder.text, name);
}

static void remove_file(void *user, const char *name) {
    unlink(path_of(name).text);
}

static void remove_folder(void) {
    rmdir(folder.text);
}

void fuzz_start(void) {
    folder = perch_path_format("%s/tests/store-XXXXXX", BINARY_FOLDER);
    REQUIRE(mkdtemp(folder.text) && atexit(remove_folder) == 0);
}

static bool holds(const char *name, PerchSpan input) {
    PerchBytes bytes;
    PerchError error;
    bool same = perch_file_read(path_of(name).text, 1 << 24, &bytes, &error) &&
                bytes.size == input.length && memcmp(bytes.data, input.start, bytes.size) == 0;
    perch_bytes_free(&bytes);
    return same;
}

// Nothing but the input itself may ever be taken for damaged.
static void check_set_aside(const char *name, PerchSpan input) {
    PerchPath first = perch_path_format("%s.damaged", name);
    PerchPath second = perch_path_format("%s.damaged-2", name);
    REQUIRE(holds(first.text, input) || !perch_path_kind(path_of(first.text).text));
    REQUIRE(!perch_path_kind(path_of(second.text).text));
}

static void try_as_save(PerchStore *store, PerchSpan input) {
    PerchSave save;
    PerchSave again;
    Kept kept;
    Kept kept_again;
    perch_save_open(&save, store, &GAME, "");
    perch_save_open(&again, store, &GAME, "");
    perch_save_resume(&save, true, &kept);
    perch_save_overrule(&save);
    perch_save_resume(&again, true, &kept_again);
    PERCH_EACH_CARRIED(value, GAME.carry) {
        REQUIRE(perch_carried_equal(value, &kept, &kept_again));
    }
    REQUIRE(strcmp(save.mine.level.text, again.mine.level.text) == 0);
    perch_save_close(&save);
    perch_save_close(&again);
    check_set_aside("save.txt", input);
}

static void try_as_settings(PerchStore *store, PerchSpan input) {
    PerchSettings settings;
    PerchSettings again;
    perch_settings_load(store, &perch_game, &settings);
    again = settings;
    memset(settings.rebound, input.length % 2 == 1, sizeof settings.rebound);
    perch_settings_save(store, &perch_game, &settings, &again);
    perch_settings_load(store, &perch_game, &again);
    REQUIRE(settings.speed == again.speed && settings.music_volume == again.music_volume);
    for (int i = 0; i < perch_game.actions.count; i++) {
        REQUIRE(perch_binding_equals(&settings.bindings.of[i], &again.bindings.of[i]));
    }
    check_set_aside("settings.txt", input);
}

void fuzz_one(PerchSpan input) {
    PerchStore store = {.folder = folder, .warner = FUZZ_WARNER, .own_size = 4096};
    PerchError error;
    REQUIRE(perch_file_replace(path_of("save.txt").text, input.start, input.length, &error));
    REQUIRE(perch_file_replace(path_of("settings.txt").text, input.start, input.length, &error));
    try_as_save(&store, input);
    try_as_settings(&store, input);
    perch_store_close(&store);
    REQUIRE(perch_folder_each(folder.text, remove_file, NULL, &error));
}
