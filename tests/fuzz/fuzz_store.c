// A file that lies where Burrow's save or settings should. Whatever it holds, it is never lost, and
// what is saved over it reads back. The store has no PerchDisk, so this uses a temporary folder.
#include "app/save.h"
#include "app/settings.h"
#include "fuzz/harness.h"
#include "platform/files.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static PerchPath folder;

// Waiting for the disk would take nearly all of the time.
int fsync(int handle) {
    return 0;
}

static PerchPath path_of(const char *name) {
    return perch_path_format("%s/%s", folder.text, name);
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
    perch_save_load(&save, store, &perch_game, "");
    save.unwritten = true;
    perch_save_flush(&save, store);
    perch_save_load(&again, store, &perch_game, "");
    REQUIRE(perch_values_equal(save.fields, &save.carry, &again.carry));
    REQUIRE(strcmp(save.level.text, again.level.text) == 0);
    check_set_aside("save.txt", input);
}

static void try_as_settings(PerchStore *store, PerchSpan input) {
    PerchSettings settings;
    PerchSettings again;
    perch_settings_load(store, &perch_game, &settings);
    settings.rebound = input.length % 2;
    perch_settings_save(store, &perch_game, &settings);
    perch_settings_load(store, &perch_game, &again);
    REQUIRE(settings.speed == again.speed && settings.music_volume == again.music_volume);
    for (int i = 0; i < perch_game.actions.count; i++) {
        REQUIRE(perch_binding_equals(&settings.bindings.of[i], &again.bindings.of[i]));
    }
    check_set_aside("settings.txt", input);
}

void fuzz_one(PerchSpan input) {
    PerchStore store = {.folder = folder, .warner = FUZZ_WARNER};
    PerchError error;
    REQUIRE(perch_file_replace(path_of("save.txt").text, input.start, input.length, &error));
    REQUIRE(perch_file_replace(path_of("settings.txt").text, input.start, input.length, &error));
    try_as_save(&store, input);
    try_as_settings(&store, input);
    REQUIRE(perch_folder_each(folder.text, remove_file, NULL, &error));
}
