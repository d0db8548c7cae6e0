// Giving a player another build of its game. Whatever is numbered by the descriptor's tables is
// carried over by name, or loaded again.
#include "app/dev/relaunch.h"

#include "app/tunings.h"
#include "run/descriptor.h"

#include <string.h>

static PerchOutset translate_outset(const PerchDev *dev, const PerchGame *game) {
    const PerchGame *old = dev->player->app.game;
    PerchOutset outset = perch_outset_of_run(dev->player->launch);
    for (int i = 0; i < old->tunables.count; i++) {
        // No later tick could change it, so a new default has to hold from the first.
        if (perch_tunable_is_fixed(&old->tunables.items[i])) {
            outset.tuning.given[i] = outset.tuning.values.of[i] != dev->bench.dials.filed.of[i];
        }
    }
    outset.tuning = perch_changes_translate(&outset.tuning, old->tunables, game->tunables);
    if (!game->maps != !old->maps || !perch_game_has_levels(game)) {
        outset = (PerchOutset){outset.tuning, outset.carried, outset.carry};
    }
    return outset;
}

// A changed default then counts as a changed file does: from now on.
static void translate_dials(PerchDev *dev, const PerchGame *old) {
    const PerchGame *game = dev->player->app.game;
    PerchDials *dials = &dev->bench.dials;
    PerchChanges were = perch_changes_of(&dials->filed);
    PerchValues filed = perch_fields_defaults(game->tunables);
    PerchError unused; // The new run has been set up from the same files.
    perch_dev_read_tuning(dev, &filed, &unused);
    were = perch_changes_translate(&were, old->tunables, game->tunables);
    *dials =
        (PerchDials){perch_changes_translate(&dials->wanted, old->tunables, game->tunables), filed};
    perch_changes_apply(&were, &dials->filed);
    perch_dials_refile(dials, game->tunables, &filed);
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
static void renew_sound(PerchPlayer *player, const PerchGame *old) {
    PerchError error;
    if (has_the_same_assets(player->app.game, old)) {
        return;
    }
    perch_audio_close(player->audio);
    if (!perch_player_open_sound(player, &error)) {
        player->app.warner.warn(player->app.warner.user, &error);
    }
}

static void renew_stored(PerchPlayer *player) {
    const PerchGame *game = player->app.game;
    PerchPath tuning = perch_tunings_name_of(&player->app, &player->dev->bench.dials.filed);
    perch_settings_load(&player->store, game, &player->settings);
    player->filed_settings = player->settings;
    perch_save_close(&player->save);
    if (!perch_save_open(&player->save, &player->store, game, tuning.text)) {
        player->quitting = true;
    }
    perch_player_apply_settings(player);
}

bool perch_dev_change_game(PerchDev *dev, const PerchGame *game, PerchError *error) {
    PerchPlayer *player = dev->player;
    const PerchGame *old = player->app.game;
    PerchApp app = player->app;
    PerchAssets assets = {0};
    PerchLatch latch;
    PerchFresh fresh;
    if (!perch_descriptor_check(game, error) || !perch_latch_start(&latch, game, error)) {
        return false;
    }
    PerchOutset outset = translate_outset(dev, game);
    int tick = dev->bench.run->tick;
    app.game = game;
    app.options.sets = perch_changes_translate(&app.options.sets, old->tunables, game->tunables);
    if (!perch_assets_load(&app, &assets, error) ||
        !perch_dev_prepare(dev, app, &outset, &fresh, error)) {
        perch_assets_free(&assets);
        return false;
    }
    if (!perch_dev_can_rerun(dev)) {
        perch_player_end_run(player); // While the old code is still the player's.
    }
    perch_player_store(player);
    perch_assets_free(&player->assets);
    player->app = app;
    player->assets = assets;
    player->latch = latch;
    player->settled = NULL;
    if (player->preset >= 0) {
        int same = perch_preset_find(game, old->presets.items[player->preset].name);
        dev->preset = player->preset = same >= 0 ? same : perch_preset_find(game, "default");
    }
    perch_history_translate(&dev->bench.history, old, game);
    translate_dials(dev, old);
    renew_sound(player, old);
    perch_dev_catch_up(dev, &fresh, tick);
    renew_stored(player);
    dev->broken_count = 0;
    perch_dev_trouble(dev, PERCH_TROUBLE_ASSET, NULL);
    perch_dev_trouble(dev, PERCH_TROUBLE_TUNING, NULL); // The new run has read it.
    return true;
}
