// When a sitting reads and writes its save, and what it asks before progress is replaced.
#include "app/player.h"

#include "platform/timer.h"

// A write waits for the disk, so a game that saves in every tick gets one a second.
static const int64_t WRITE_GAP_NS = 1000000000, GLANCE_GAP_NS = 50000000;
static const int64_t QUESTION_GUARD_NS = 700000000; // The player may be in the middle of a jump.

// A map from the command line is played for itself: it neither reads the save nor writes it.
bool perch_player_reads_save(const PerchPlayer *player) {
    return !player->watching && !player->app.options.map;
}

// A score won by rewinding and tuning is nothing to keep.
static bool writes_save(const PerchPlayer *player) {
    return perch_player_reads_save(player) && !player->hooks;
}

bool perch_player_can_continue(const PerchPlayer *player) {
    return perch_save_has_progress(&player->save);
}

static bool load_saved_level(PerchPlayer *player) {
    PerchLaunch *launch = player->launch;
    const char *name = player->save.mine.level.text;
    PerchError trouble;
    if ((perch_levels_find_saved(&launch->levels, name, &launch->level) ||
         PERCH_FAIL(&trouble, PERCH_NOWHERE,
                    "no level \"%s\" comes with %s, and \"renamed\" gives it no successor", name,
                    player->app.game->name)) &&
        perch_levels_get(&launch->levels, launch->level.text, launch->run->setup.seed, &trouble)) {
        return true;
    }
    perch_warner_say(player->app.warner, (PerchPlace){trouble.file, trouble.line},
                     "the saved game goes on from the first level: %s", trouble.cause);
    perch_player_notify(player, "Your level is gone, so you go on from the first.");
    return false;
}

void perch_player_choose_start(PerchPlayer *player) {
    PerchLaunch *launch = player->launch;
    PerchSave *save = &player->save;
    PerchError unused; // It has been found before.
    player->continuing &= !player->app.game->never_continues;
    perch_save_resume(save, player->continuing, launch->run->carry);
    player->was_asked = false;
    bool has_level = player->continuing && save->mine.level.text[0];
    if (has_level && save->mine.has_seed && !player->app.options.has_seed) {
        launch->run->setup.seed = save->mine.seed;
    }
    save->keeps_place = has_level && !load_saved_level(player);
    if ((!has_level || save->keeps_place) && launch->run->level) {
        perch_launch_find_level(&player->app, &launch->levels, NULL, &launch->level, &unused);
    }
}

void perch_player_write_save(PerchPlayer *player) {
    if (player->save.unwritten || player->settings_unwritten) {
        int64_t began = perch_timer_now();
        player->store.is_closing = player->quitting;
        player->settings_unwritten =
            player->settings_unwritten &&
            !perch_settings_save(&player->store, player->app.game, &player->settings,
                                 &player->filed_settings);
        if (player->save.unwritten) {
            perch_save_sync(&player->save);
        }
        player->next_write_ns = began + WRITE_GAP_NS;
        player->last_frame_ns += perch_timer_now() - began; // The game must not make up for it.
    }
}

void perch_player_follow_save(PerchPlayer *player) {
    const PerchRun *run = player->launch->run;
    // With no title, the next sitting would open on the loss.
    if (writes_save(player) &&
        (perch_run_emitted(run, PERCH_EVENT_WON) ||
         (perch_run_emitted(run, PERCH_EVENT_LOST) && !run->game->draw_title))) {
        perch_save_note_end(&player->save, run);
    }
    if (writes_save(player) && perch_run_emitted(run, PERCH_EVENT_SAVE)) {
        perch_save_take(&player->save, run);
    }
    if (perch_run_emitted(run, PERCH_EVENT_WON) || perch_run_emitted(run, PERCH_EVENT_LOST) ||
        (run->level && run->level_tick == run->tick)) {
        perch_player_write_save(player);
    }
}

void perch_player_tend_save(PerchPlayer *player) {
    int64_t now = perch_timer_now();
    if (!writes_save(player)) {
        return;
    }
    if (now >= player->next_write_ns) {
        perch_player_write_save(player);
    }
    if (now >= player->next_glance_ns && !player->save.unwritten) {
        bool changed = perch_save_refresh(&player->save);
        // A large save is looked at less often, so that looking takes a fortieth of the time.
        player->next_glance_ns =
            now + GLANCE_GAP_NS + (changed ? 0 : 40 * (perch_timer_now() - now));
        if (changed && perch_player_is_at_title(player)) {
            perch_player_restart(player); // The title shows the save through the run behind it.
        }
    }
    if (perch_player_is_contested(player) && !player->was_asked) {
        player->was_asked = true;
        player->deaf_until_ns = now + QUESTION_GUARD_NS;
        player->stale = true;
        perch_menu_push(&player->menu, &PERCH_OTHER_SAVE_SCENE);
    }
}

// A game that has been won has no progress left to fight for.
bool perch_player_is_contested(const PerchPlayer *player) {
    return player->save.lasting_contested ||
           (player->save.contested &&
            (player->save.mine.level.text[0] || !player->app.game->first_level));
}

static void list_new_game(PerchMenu *menu) {
    PerchPlayer *player = menu->owner;
    perch_menu_text(menu, "This replaces your");
    perch_menu_text(menu, "saved progress.");
    if (perch_menu_button(menu, "Cancel")) {
        perch_menu_pop(menu);
    }
    if (perch_menu_button(menu, "Start a new game")) {
        if (writes_save(player)) {
            perch_save_clear_progress(&player->save);
        }
        perch_player_start_game(player, false, player->taps_if_sure);
    }
}

static void list_other_save(PerchMenu *menu) {
    PerchPlayer *player = menu->owner;
    PerchSpan level = perch_path_stem(player->save.filed.level.text);
    perch_menu_text(menu, "Another window has saved");
    perch_menu_text(menu, level.length
                              ? perch_path_format("a game in %.*s.", PERCH_SHOW(level)).text
                              : "a different game.");
    if (perch_menu_button(menu, "Play on, unsaved")) {
        perch_menu_pop(menu);
    }
    if (perch_menu_button(menu, "Continue that game")) {
        perch_player_start_game(player, true, 0);
    }
    if (perch_menu_button(menu, "Replace it with this")) {
        perch_save_overrule(&player->save);
        player->was_asked = false;
        perch_menu_pop(menu);
    }
}

const PerchScene PERCH_NEW_GAME_SCENE = {"New game?", list_new_game};
const PerchScene PERCH_OTHER_SAVE_SCENE = {"Save this game?", list_other_save};
