// `perch map check`.
#include "map/scene.h"
#include "output/messages.h"
#include "platform/files.h"
#include "tiled/tiled.h"

typedef struct Check {
    const Call *call;
    int faults;
} Check;

static void note_fault(void *user, const PerchError *fault) {
    Check *check = user;
    check->faults++;
    perch_report_write(check->call->out, "perch", "fault", fault);
    perch_writer_flush(check->call->out);
}

static PerchExit worse(PerchExit a, PerchExit b) {
    return a > b ? a : b;
}

static PerchExit check_file(const Call *call, const char *path, bool is_world) {
    Check check = {call};
    PerchTiledOptions options = {&perch_disk, call->warner, {note_fault, &check}, .go_on = true};
    PerchError message;
    PerchWorldFile *world = is_world ? perch_tiled_read_world(path, options, &message) : NULL;
    PerchMap *map = is_world ? NULL : perch_tiled_read_map(path, options, &message);
    if (!world && !map) {
        return tool_fail(call, &message);
    }
    PerchExit code = check.faults ? PERCH_EXIT_NO : PERCH_EXIT_DONE;
    perch_error_set(&message, perch_place_of(path), "ok");
    if (check.faults) {
        perch_error_set(&message, perch_place_of(path), "%d fault%s", check.faults,
                        check.faults > 1 ? "s" : "");
    }
    perch_report_write(call->out, "perch", NULL, &message);
    for (int i = 0; world && i < world->map_count; i++) {
        code = worse(code, check_file(call, world->maps[i].file, false));
    }
    perch_map_free(map);
    perch_world_file_free(world);
    return code;
}

PerchExit map_check(const Call *call) {
    PerchExit code = PERCH_EXIT_DONE;
    for (int i = 0; i < call->file_count; i++) {
        code = worse(code, check_file(call, call->files[i], scene_is_world(call->files[i])));
    }
    return code;
}
