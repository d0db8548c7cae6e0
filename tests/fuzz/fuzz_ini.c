// A project's game.ini. What is taken must be text, and a name that is safe as a folder's.
#include "base/utf8.h"
#include "content/game_ini.h"
#include "fuzz/harness.h"

#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static int file; // In memory, but with a path.

void fuzz_start(void) {
    file = memfd_create("game.ini", 0);
    REQUIRE(file >= 0);
}

static bool is_utf8(const char *text) {
    return perch_utf8_valid_length(perch_span_of(text)) == strlen(text);
}

void fuzz_one(PerchSpan input) {
    PerchGameIni ini;
    PerchError error = {0};
    REQUIRE(ftruncate(file, 0) == 0);
    REQUIRE(pwrite(file, input.start, input.length, 0) == (ssize_t)input.length);
    if (!perch_game_ini_read(perch_path_format("/proc/self/fd/%d", file).text, FUZZ_WARNER, &ini,
                             &error)) {
        fuzz_hear(&error);
        return;
    }
    const char *name = ini.save_name.text;
    REQUIRE(ini.title[0] && is_utf8(ini.title) && is_utf8(ini.credits) && is_utf8(ini.first_level));
    REQUIRE(name[0] && !name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_-")]);
}
