// Going over to another build of the game. Whatever is numbered by the descriptor's tables is
// carried over by name, or loaded again.
#include "workbench/reload/replace_run.h"

#include "run/carry.h"
#include "run/descriptor.h"

#include <stdlib.h>
#include <string.h>

// Opens the other game as the present run began.
static PerchSession *open_translated(const PerchDevTools *dev, const PerchShellPlan *plan,
                                     PerchError *error) {
    const PerchGame *game = plan->content.game;
    const PerchGame *old = dev->ui.run->game;
    const PerchSetup *began = &dev->ui.run->setup;
    PerchChanges tuning = perch_changes_of(&began->tuning);
    PerchSetup setup;
    if (!perch_setup_read(&plan->content, NULL, &(PerchOverrides){true, began->seed}, &setup,
                          error)) {
        return NULL;
    }
    for (int i = 0; i < old->tunables.count; i++) {
        // No later tick could change it, so a new default has to hold from the first.
        if (perch_tunable_is_fixed(&old->tunables.items[i])) {
            tuning.given[i] = tuning.values.of[i] != dev->ui.tweaks.filed.of[i];
        }
    }
    tuning = perch_changes_translate(&tuning, old->tunables, game->tunables);
    perch_changes_apply(&tuning, &setup.tuning);
    if (!game->maps == !old->maps && perch_game_has_levels(game) && began->levels) {
        setup.level = began->level.text[0] ? began->level : setup.level;
        setup.is_placed = began->is_placed;
        setup.place = began->place;
    }
    void *carry = perch_carry_new(game);
    perch_carry_translate(game->carry, carry, old->carry, began->carry);
    setup.carry = carry;
    PerchSession *fresh = perch_dev_open_session(dev, plan, &setup, error);
    free(carry);
    return fresh;
}

// A changed default then counts as a changed file does: from now on.
static void translate_tweaks(PerchDevTools *dev, const PerchGame *old) {
    const PerchGame *game = dev->shell->plan.content.game;
    PerchTweaks *tweaks = &dev->ui.tweaks;
    PerchChanges were = perch_changes_of(&tweaks->filed);
    PerchValues filed = perch_fields_defaults(game->tunables);
    PerchError unused; // The new run has been set up from the same files.
    perch_dev_read_tuning(dev, &filed, &unused);
    were = perch_changes_translate(&were, old->tunables, game->tunables);
    *tweaks = (PerchTweaks){perch_changes_translate(&tweaks->wanted, old->tunables, game->tunables),
                            filed};
    perch_changes_apply(&were, &tweaks->filed);
    perch_tweaks_refile(tweaks, game->tunables, &filed);
}

static bool has_the_same_assets(const PerchGame *game, const PerchGame *old) {
    bool same = game->assets.count == old->assets.count && !game->maps == !old->maps;
    for (int i = 0; same && i < game->assets.count; i++) {
        same = strcmp(game->assets.items[i].file, old->assets.items[i].file) == 0 &&
               game->assets.items[i].role == old->assets.items[i].role;
    }
    return same;
}

// The music plays on, unless the sounds' numbers have changed.
static void renew_sound(PerchShell *shell, const PerchGame *old) {
    PerchError error;
    if (!has_the_same_assets(shell->plan.content.game, old) &&
        !perch_speaker_open(&shell->speaker, &shell->assets, &error)) {
        perch_shell_warn(shell, &error);
    }
}

static void renew_profile(PerchDevTools *dev) {
    PerchShell *shell = dev->shell;
    const PerchContent *content = &shell->plan.content;
    perch_profile_load_settings(&shell->profile, content->game, true);
    if (perch_shell_reads_save(shell)) {
        perch_profile_open_save(&shell->profile, content->game,
                                perch_tunings_name_of(content, &dev->ui.tweaks.filed).text);
    }
    perch_shell_apply_settings(shell);
}

// The new code cannot take all the inputs, so those files stay as they are, and it gets others.
static void renew_recordings(PerchShell *shell, PerchSession *fresh) {
    perch_session_abandon(shell->session);
    shell->session->recording = shell->session->copy = NULL;
    perch_recordings_end(&shell->recordings, shell->session, true);
    perch_recordings_begin(&shell->recordings, fresh, shell->profile.store.folder.text);
}

bool perch_dev_change_game(PerchDevTools *dev, PerchSelfcheck *check, PerchError *error) {
    const PerchGame *game = check->game;
    PerchShell *shell = dev->shell;
    const PerchGame *old = shell->plan.content.game;
    PerchShellPlan plan = shell->plan;
    PerchAssets assets = {0};
    PerchLatch latch;
    if (!perch_descriptor_check(game, error) || !perch_latch_start(&latch, game, error)) {
        return false;
    }
    plan.content.game = game;
    plan.content.monitor = &check->monitor;
    check->is_hasty = true;
    plan.overrides.sets =
        perch_changes_translate(&plan.overrides.sets, old->tunables, game->tunables);
    PerchSession *fresh = perch_assets_load(&plan.content, &assets, error)
                              ? open_translated(dev, &plan, error)
                              : NULL;
    if (!fresh) {
        perch_assets_free(&assets);
        return false;
    }
    int tick = perch_dev_leave_crash(dev);
    if (!perch_dev_can_rerun(dev)) {
        perch_shell_end_run(shell); // While the old code is still the shell's.
    }
    perch_shell_store(shell);
    perch_assets_free(&shell->assets);
    shell->plan = plan;
    shell->assets = assets;
    latch.seats = latch.seats.count == shell->latch.seats.count ? shell->latch.seats : latch.seats;
    shell->latch = latch;
    shell->scenes.settled = NULL;
    if (shell->preset >= 0) {
        int same = perch_preset_find(game, old->presets.items[shell->preset].name);
        dev->preset = shell->preset = same >= 0 ? same : perch_preset_find(game, "default");
    }
    perch_history_translate(&dev->ui.history, old, game);
    translate_tweaks(dev, old);
    renew_sound(shell, old);
    if (perch_dev_can_rerun(dev) && !perch_dev_rehearse(dev, fresh)) {
        renew_recordings(shell, fresh);
    }
    perch_dev_catch_up(dev, fresh, tick);
    renew_profile(dev);
    dev->broken_count = 0;
    perch_dev_trouble(dev, PERCH_TROUBLE_ASSET, NULL);
    perch_dev_trouble(dev, PERCH_TROUBLE_TUNING, NULL); // The new run has read it.
    return true;
}
