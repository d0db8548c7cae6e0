#include "app/demo.h"

#include "app/tunings.h"
#include "platform/files.h"

PerchPath perch_demo_path(const PerchApp *app, const char *tuning_name) {
    PerchPath name =
        perch_path_format("demos/%s.replay", app->game->presets.count ? tuning_name : "default");
    // A levels project has its own demo or none.
    const char *own = app->options.assets ? app->options.assets : app->options.project;
    PerchPath path = app->options.project ? perch_path_format("%s/%s", own, name.text)
                                          : perch_asset_path(app, name.text);
    return perch_path_kind(path.text) == PERCH_PATH_FILE ? path : (PerchPath){{0}};
}

static void note_miss(void *holds, const PerchMiss *miss) {
    *(bool *)holds = false;
}

bool perch_demo_open(const PerchApp *app, const char *tuning_name, const PerchRun *run,
                     PerchLaunch *demo) {
    // The player's seed and tuning are not the demo's.
    PerchApp plain = {app->game,
                      {.assets = app->options.assets, .project = app->options.project},
                      app->asset_folder,
                      app->export_folder};
    PerchPath path = perch_demo_path(app, tuning_name);
    PerchError unused;
    if (!path.text[0] || !perch_launch_open(&plain, path.text, demo, &unused)) {
        return false;
    }
    PerchFrameRules rules = demo->run->rules;
    bool holds = demo->replay.length > 0 && (!run || (rules.view_width == run->rules.view_width &&
                                                      rules.view_height == run->rules.view_height));
    PerchSession trial = {demo->run, &demo->playback, .missed = note_miss, .user = &holds,
                          .unseen = true};
    while (holds && demo->run->tick < demo->replay.length) {
        perch_session_tick(&trial, NULL);
        holds = holds && !demo->run->failed;
    }
    (holds ? perch_launch_rewind : perch_launch_close)(demo);
    return holds;
}

void perch_demo_tick(PerchLaunch *demo) {
    if (demo->run->tick == demo->replay.length) {
        perch_launch_rewind(demo);
    }
    perch_session_tick(&(PerchSession){demo->run, &demo->playback}, NULL);
}
