// Noticing saved files, and taking in images and sounds. levels.c takes in maps, code.c builds and
// loads code, and change_game.c goes over to it.
#include "workbench/workbench.h"

#include "base/memory.h"
#include "content/skin.h"
#include "content/tunings.h"
#include "platform/timer.h"

#include <stdio.h>
#include <string.h>

// A file is taken in after two rounds. What is broken is also tried now and then, since it may be
// mended by a file that nothing has named yet.
static const int64_t ROUND_NS = 60000000, RETRY_NS = 400000000;

// `error` is NULL for one that has loaded.
static void note_asset(PerchDevTools *dev, int asset, const char *path, const PerchError *error) {
    int kept = 0;
    for (int i = 0; i < dev->broken_count; i++) {
        if (dev->broken[i].asset != asset) {
            dev->broken[kept++] = dev->broken[i];
        }
    }
    if (error) {
        perch_dev_report(dev, error);
        kept -= kept == PERCH_MOST_BROKEN_ASSETS;
        dev->broken[kept++] = (PerchBrokenAsset){asset, *error};
    } else {
        perch_notice_show(&dev->news, "Reloaded %s", perch_path_name(path));
    }
    dev->broken_count = kept;
    char *shown = dev->ui.troubles[PERCH_TROUBLE_ASSET].text;
    shown[0] = '\0';
    for (int i = 0; i < kept; i++) {
        size_t used = strlen(shown);
        snprintf(shown + used, sizeof(PerchDevText) - used, "%s%.250s", i ? "\n" : "",
                 perch_dev_text_of(&dev->broken[i].error).text);
    }
    dev->shell->stale = true;
}

static bool reload_asset(PerchDevTools *dev, int index) {
    PerchShell *shell = dev->shell;
    PerchError error;
    bool done = perch_assets_reload(&shell->plan.content, &shell->assets, index,
                                    shell->speaker.audio, &error);
    note_asset(dev, index, shell->assets.paths[index].text, done ? NULL : &error);
    return done && shell->assets.art[index].image;
}

// A file that is put into a skin, or taken out, changes the folder's own stamp.
static bool has_skin_changed(PerchDevTools *dev) {
    const PerchContent *content = &dev->shell->plan.content;
    bool changed = false;
    for (int i = 0; content->skin && i < content->game->assets.count; i++) {
        PerchPath path = perch_path_join(content->skin, content->game->assets.items[i].file);
        changed |= perch_watch_file(&dev->watch, perch_path_folder(path.text).text);
    }
    return changed;
}

// Returns whether an image has changed.
static bool follow_assets(PerchDevTools *dev) {
    PerchShell *shell = dev->shell;
    PerchError unused;
    int count = shell->plan.content.game->assets.count;
    PerchPath *paths = has_skin_changed(dev) ? perch_allocate((size_t)count, sizeof *paths) : NULL;
    bool resolved = paths && perch_skin_resolve(&shell->plan.content, paths, &unused);
    bool any = false;
    for (int i = 0; i < count; i++) {
        PerchPath *path = &shell->assets.paths[i];
        bool moved = resolved && path->text[0] && strcmp(paths[i].text, path->text) != 0;
        if (moved) {
            *path = paths[i];
        }
        const char *json = shell->plan.content.game->assets.items[i].aseprite;
        bool has_new_json =
            json &&
            perch_watch_file(&dev->watch, perch_asset_path(&shell->plan.content, json).text);
        if (perch_watch_file(&dev->watch, path->text) || moved || has_new_json) {
            any |= reload_asset(dev, i);
        }
    }
    free(paths);
    return any;
}

static void follow_level_sounds(PerchDevTools *dev) {
    PerchShell *shell = dev->shell;
    for (int i = 0; shell->speaker.audio && i < shell->speaker.level_sounds; i++) {
        PerchLevelSound sound = perch_session_levels(shell->session)->sounds[i];
        int asset = shell->plan.content.game->assets.count + i;
        PerchError error;
        if (perch_watch_file(&dev->watch, sound.path)) {
            bool done = perch_assets_load_sound(shell->speaker.audio, asset, sound.path,
                                                sound.is_music, &error);
            note_asset(dev, asset, sound.path, done ? NULL : &error);
        }
    }
}

static void follow_tuning(PerchDevTools *dev) {
    PerchPath files[3];
    int count = perch_dev_tuning_files(dev, files);
    bool changed = false;
    for (int i = 0; i < count; i++) {
        changed |= perch_watch_file(&dev->watch, files[i].text);
    }
    dev->ui.tuning_file = count ? files[count - 1] : (PerchPath){{0}};
    if (changed) {
        perch_dev_reload_tuning(dev);
    }
}

void perch_dev_reload(PerchDevTools *dev) {
    int64_t now = perch_timer_now();
    if (now < dev->next_round_ns) {
        return;
    }
    bool retrying = now >= dev->next_retry_ns;
    dev->next_round_ns = now + ROUND_NS;
    dev->next_retry_ns = retrying ? now + RETRY_NS : dev->next_retry_ns;
    dev->watch.round++;
    follow_tuning(dev);
    follow_level_sounds(dev);
    // Levels may have been made from a copy of the game's images.
    bool remake = follow_assets(dev) && perch_session_levels(dev->shell->session)->art;
    perch_dev_follow_levels(dev,
                            remake || (retrying && dev->ui.troubles[PERCH_TROUBLE_MAP].text[0]));
    perch_dev_follow_code(dev, retrying);
}
