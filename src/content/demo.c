#include "content/demo.h"

#include "platform/files.h"
#include "platform/system.h"

PerchPath perch_demo_path(const PerchContent *content, const char *tuning_name) {
    PerchPath name = perch_path_format("demos/%s.replay",
                                       content->game->presets.count ? tuning_name : "default");
    // A levels project has its own demo or none.
    PerchPath path = content->is_project
                         ? perch_path_join(content->skin ? content->skin : "", name.text)
                         : perch_asset_path(content, name.text);
    return perch_path_kind(path.text) == PERCH_PATH_FILE ? path : (PerchPath){{0}};
}

static void note_miss(void *holds, const PerchMiss *miss) {
    *(bool *)holds = false;
}

static bool verifies(PerchSession *demo) {
    bool holds = true;
    PerchSession trial = {demo->run, demo->playback, .missed = note_miss, .user = &holds,
                          .unseen = true};
    while (holds && demo->run->tick < demo->playback->replay->length) {
        perch_session_tick(&trial, NULL);
        holds = holds && !demo->run->failed;
    }
    perch_session_rewind(demo);
    return holds;
}

PerchSession *perch_demo_open(const PerchContent *content, const char *tuning_name,
                              const PerchRun *run) {
    PerchContent quiet = perch_content_quiet(content);
    PerchPath path = perch_demo_path(content, tuning_name);
    PerchSession *demo =
        path.text[0] ? perch_session_load(&quiet, path.text, &(PerchOverrides){0}, &(PerchError){0})
                     : NULL;
    // A page may not have its later levels yet, and the export has verified it.
    if (demo && demo->playback->replay->length > 0 &&
        (!run || (demo->run->rules.view_width == run->rules.view_width &&
                  demo->run->rules.view_height == run->rules.view_height)) &&
        (PERCH_IN_PAGE || verifies(demo))) {
        return demo;
    }
    perch_session_close(demo);
    return NULL;
}

void perch_demo_tick(PerchSession *demo) {
    if (demo->run->tick == demo->playback->replay->length) {
        perch_session_rewind(demo);
    }
    perch_session_tick(demo, NULL);
}
