#include "workbench/reload/replace_run.h"

#include "platform/timer.h"

PerchSetup perch_dev_setup_of_level(const PerchDevTools *dev) {
    const PerchRun *run = dev->ui.run;
    return (PerchSetup){run->setup.seed, perch_tweaks_in_force(&dev->ui.tweaks, run), run->state,
                        .level = perch_path_of(run->level->path)};
}

// Loads the levels that the present run has or is about to enter, so that one that is broken shows
// at once.
static bool load_known_levels(const PerchRun *old, const PerchRun *run, PerchError *error) {
    PerchLevels *levels = run->setup.levels;
    for (int i = 0; run->game->maps && old->game->maps && i < old->setup.levels->count; i++) {
        const PerchLevel *before = perch_levels_at(old->setup.levels, i);
        const char *next = before == old->level ? old->next_level : NULL;
        const PerchLevel *level = perch_levels_get(levels, before->path, run->setup.seed, error);
        if (!level || (next && !perch_levels_follow(levels, level, next, error))) {
            return false;
        }
    }
    return true;
}

PerchSession *perch_dev_open_session(const PerchDevTools *dev, const PerchShellPlan *plan,
                                     const PerchSetup *setup, PerchError *error) {
    const PerchSession *old = dev->shell->session;
    PerchSession *fresh =
        old->playback ? perch_session_load(&plan->content, plan->replay, &plan->overrides, error)
                      : perch_session_open(&plan->content, setup, NULL, error);
    if (fresh && !load_known_levels(old->run, fresh->run, error)) {
        perch_session_close(fresh);
        return NULL;
    }
    return fresh;
}

static void adopt(PerchDevTools *dev, PerchSession *fresh) {
    perch_shell_adopt(dev->shell, fresh);
    perch_shell_go_to(dev->shell, NULL);
    dev->shell->last_frame_ns = perch_timer_now(); // The game must not make up for loading.
}

void perch_dev_begin_anew(PerchDevTools *dev, PerchSession *fresh) {
    perch_shell_end_run(dev->shell);
    adopt(dev, fresh);
    perch_dev_forget(dev);
}

bool perch_dev_can_rerun(const PerchDevTools *dev) {
    return dev->shell->recordings.is_on && !dev->ui.history.first && !dev->ui.history.borrows &&
           !dev->ui.follows_replay;
}

void perch_dev_catch_up(PerchDevTools *dev, PerchSession *fresh, int tick) {
    if (perch_dev_can_rerun(dev)) {
        adopt(dev, fresh);
        perch_dev_rerun(dev, tick);
    } else {
        perch_dev_begin_anew(dev, fresh);
    }
    if (dev->ui.follows_replay) {
        perch_dev_scout(dev, tick);
    }
}

bool perch_dev_restart(PerchDevTools *dev, bool this_level, PerchError *error) {
    const PerchRun *run = dev->ui.run;
    PerchSetup setup = this_level && run->level ? perch_dev_setup_of_level(dev) : run->setup;
    setup.tuning = perch_tweaks_shown(&dev->ui.tweaks, run);
    PerchSelfcheck *check = perch_selfcheck_of(run->setup.monitor);
    check->fault.kind = check->crash.kind = PERCH_FAULT_NONE; // Until they show again.
    PerchSession *fresh = perch_dev_open_session(dev, &dev->shell->plan, &setup, error);
    if (fresh) {
        perch_dev_begin_anew(dev, fresh);
    }
    return fresh;
}
