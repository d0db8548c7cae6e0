#include "app/dev/relaunch.h"

#include "platform/timer.h"
#include "run/carry.h"

#include <stdlib.h>

PerchOutset perch_outset_of_run(const PerchLaunch *launch) {
    const PerchSetup *setup = &launch->run->setup;
    return (PerchOutset){perch_changes_of(&setup->tuning),
                         launch->run->game->carry,
                         setup->carry,
                         launch->level,
                         setup->is_placed,
                         setup->place};
}

PerchOutset perch_outset_of_level(const PerchDev *dev) {
    const PerchRun *run = dev->bench.run;
    PerchValues tuning = perch_dials_in_force(&dev->bench.dials, run);
    return (PerchOutset){perch_changes_of(&tuning), run->game->carry, run->state,
                         perch_path_format("%s", run->level->path)};
}

bool perch_fresh_set_out(PerchFresh *fresh, const PerchOutset *outset, PerchError *error) {
    PerchLaunch *launch = fresh->launch;
    PerchSetup *setup = &launch->run->setup;
    perch_changes_apply(&outset->tuning, &setup->tuning);
    perch_carry_translate(launch->run->game->carry, launch->run->carry, outset->carried,
                          outset->carry);
    launch->level = outset->level.text[0] ? outset->level : launch->level;
    setup->is_placed = outset->is_placed;
    setup->place = outset->place;
    perch_launch_rewind(launch);
    *error = launch->run->failed ? launch->run->failure : *error;
    return !launch->run->failed;
}

void perch_fresh_drop(PerchFresh *fresh) {
    perch_player_drop_launch(fresh->launch);
    perch_canvas_free(fresh->canvas);
}

// Loads the levels that the present run has or is about to enter, so that one that is broken shows
// at once.
static bool load_known_levels(const PerchLaunch *old, PerchLaunch *launch, PerchError *error) {
    for (int i = 0; launch->run->game->maps && old->run->game->maps && i < old->levels.count; i++) {
        const PerchLevel *before = perch_levels_at(&old->levels, i);
        const char *next = before == old->run->level ? old->run->next_level : NULL;
        const PerchLevel *level =
            perch_levels_get(&launch->levels, before->path, launch->run->setup.seed, error);
        if (!level || (next && !perch_levels_follow(&launch->levels, level, next, error))) {
            return false;
        }
    }
    return true;
}

bool perch_dev_prepare(const PerchDev *dev, PerchApp app, const PerchOutset *outset,
                       PerchFresh *fresh, PerchError *error) {
    const PerchLaunch *old = dev->player->launch;
    const char *replay = app.options.replay;
    if (!replay) {
        app.options.has_seed = true;
        app.options.seed = old->run->setup.seed;
        app.options.tuning = NULL;
        app.options.map = outset->level.text[0] && app.game->maps ? outset->level.text : NULL;
        app.options.sets = outset->tuning;
    }
    *fresh = (PerchFresh){calloc(1, sizeof *fresh->launch)};
    if (!fresh->launch) {
        return PERCH_FAIL(error, PERCH_NOWHERE, "not enough memory for the game");
    }
    if (perch_launch_open(&app, replay, fresh->launch, error) &&
        load_known_levels(old, fresh->launch, error) &&
        (replay || perch_fresh_set_out(fresh, outset, error)) &&
        (fresh->canvas = perch_output_canvas(&app, fresh->launch->run, error))) {
        return true;
    }
    perch_fresh_drop(fresh);
    return false;
}

static void adopt(PerchDev *dev, const PerchFresh *fresh) {
    perch_player_adopt(dev->player, fresh->launch, fresh->canvas);
    perch_player_rewind(dev->player);
    perch_player_go_to(dev->player, NULL);
    dev->player->last_frame_ns = perch_timer_now(); // The game must not make up for loading.
}

void perch_dev_begin_anew(PerchDev *dev, const PerchFresh *fresh) {
    perch_player_end_run(dev->player);
    adopt(dev, fresh);
    perch_dev_forget(dev);
}

bool perch_dev_can_rerun(const PerchDev *dev) {
    return dev->player->begun && !dev->bench.history.first && !dev->bench.history.borrows &&
           !dev->bench.follows_replay;
}

void perch_dev_catch_up(PerchDev *dev, const PerchFresh *fresh, int tick) {
    if (perch_dev_can_rerun(dev)) {
        adopt(dev, fresh);
        perch_dev_rerun(dev, tick);
    } else {
        perch_dev_begin_anew(dev, fresh);
    }
    if (dev->bench.follows_replay) {
        perch_dev_scout(dev, tick);
    }
}

bool perch_dev_restart(PerchDev *dev, bool this_level, PerchError *error) {
    const PerchRun *run = dev->bench.run;
    PerchValues tuning = perch_dials_shown(&dev->bench.dials, run);
    PerchOutset outset = this_level && run->level ? perch_outset_of_level(dev)
                                                  : perch_outset_of_run(dev->player->launch);
    PerchFresh fresh;
    outset.tuning = perch_changes_of(&tuning);
    if (!perch_dev_prepare(dev, dev->player->app, &outset, &fresh, error)) {
        return false;
    }
    perch_dev_begin_anew(dev, &fresh);
    return true;
}
