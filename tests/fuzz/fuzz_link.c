// A link, which may come from anyone. An input is tried as a code. As few of those would pass the
// checksum, it is also taken for a header and timed lines, and made into a code.
#include "content/links.h"
#include "fuzz/harness.h"

#include <stdio.h>
#include <string.h>

static PerchLevels levels;

void fuzz_start(void) {
    levels = perch_levels_new(&perch_game, &FUZZ_DISK);
    levels.warner = FUZZ_WARNER;
    levels.folders[0] = "/maps";
    fuzz_mount(perch_span_of(""));
}

static void open_link(PerchSpan code) {
    static char link[1 << 14];
    PerchReplay replay;
    PerchError error = {0};
    snprintf(link, sizeof link, PERCH_LINK_MARK "%.*s", (int)code.length, code.start);
    if (!perch_link_code_in(link)) {
        return;
    }
    if (!perch_link_read(&levels, link, &replay, &error)) {
        fuzz_hear(&error);
        return;
    }
    REQUIRE(replay.length <= PERCH_MOST_LINK_TICKS && !replay.carry && !replay.place_line);
    REQUIRE(!memchr(replay.sets.given, true, sizeof replay.sets.given) &&
            strncmp(replay.map.text, "/maps/", 6) == 0);
    perch_replay_free(&replay);
}

void fuzz_one(PerchSpan input) {
    PerchLinkCode code;
    open_link(input);
    PerchPath header = perch_path_of_span(perch_span_take_until(&input, "\n"));
    perch_span_skip(&input, "\n");
    if (perch_link_encode(header.text, input, &code)) {
        open_link(perch_span_of(code.text));
    }
}
