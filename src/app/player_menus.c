// Working the stack of scenes, and doing what they ask for.
#include "app/player.h"

#include "platform/timer.h"

static const int64_t WON_GUARD_NS = 500000000;

bool perch_player_has_title(const PerchPlayer *player) {
    return player->app.game->draw_title && !player->watching;
}

bool perch_player_is_at_title(const PerchPlayer *player) {
    return perch_menu_has(&player->menu, &PERCH_TITLE_SCENE);
}

void perch_player_go_to(PerchPlayer *player, const PerchScene *root) {
    perch_menu_reset(&player->menu, root);
    player->stale = true;
}

void perch_player_pause(PerchPlayer *player) {
    if (!player->menu.depth) {
        perch_menu_push(&player->menu, &PERCH_PAUSE_SCENE);
        player->stale = true;
    }
}

void perch_player_show_won(PerchPlayer *player) {
    const PerchScene *won = player->app.game->won;
    if (won && !player->watching && !perch_menu_has(&player->menu, won)) {
        perch_menu_push(&player->menu, won);
        player->deaf_until_ns = perch_timer_now() + WON_GUARD_NS;
        player->stale = true;
    }
}

void perch_player_start_game(PerchPlayer *player, bool continuing, uint32_t taps) {
    player->continuing = continuing;
    perch_player_restart(player);
    perch_player_go_to(player, NULL);
    perch_latch_take(&player->latch); // Any press that waits was meant for the run before.
    perch_latch_tap(&player->latch, taps);
}

bool perch_player_has_progress(const PerchPlayer *player) {
    return !player->watching && perch_player_can_continue(player);
}

static void grant(PerchPlayer *player, PerchWishes wishes) {
    bool restart = wishes.restart || wishes.title;
    if (restart) { // Another copy may have saved this very moment.
        perch_save_refresh(&player->save);
    }
    if (wishes.quit) {
        player->quitting = true;
    } else if (wishes.title && perch_player_has_title(player)) {
        player->continuing = false;
        perch_player_restart(player);
        perch_player_go_to(player, &PERCH_TITLE_SCENE);
    } else if (restart && perch_player_has_progress(player)) {
        player->taps_if_sure = wishes.taps;
        perch_menu_push(&player->menu, &PERCH_NEW_GAME_SCENE);
    } else if (restart) {
        perch_player_start_game(player, false, wishes.taps);
    } else if (wishes.taps && perch_player_is_at_title(player)) {
        perch_player_start_game(player, perch_player_has_progress(player), wishes.taps);
    } else if (wishes.taps) {
        perch_player_go_to(player, NULL);
        perch_latch_tap(&player->latch, wishes.taps);
    }
}

static bool grant_wishes(PerchPlayer *player) {
    PerchWishes wishes = player->menu.wishes;
    player->menu.wishes = (PerchWishes){0};
    grant(player, wishes);
    return wishes.restart || wishes.title || wishes.taps;
}

void perch_player_settle_menu(PerchPlayer *player) {
    PerchMenu *menu = &player->menu;
    grant_wishes(player);
    perch_menu_list(menu, player->launch->run);
    if (grant_wishes(player)) {
        perch_menu_list(menu, player->launch->run);
    }
    if (perch_menu_scene(menu) != player->settled) {
        player->settled = perch_menu_scene(menu);
        player->stale = true;
        perch_player_store(player);
    }
}

void perch_player_respond(PerchPlayer *player) {
    int sound = perch_assets_with_role(player->app.game, PERCH_ROLE_MENU_SOUND);
    if (player->audio && sound >= 0) {
        perch_audio_play(player->audio, sound);
    }
    player->stale = true;
}

void perch_player_menu_point(PerchPlayer *player) {
    perch_player_settle_menu(player);
    if (player->menu.depth && perch_menu_point(&player->menu, player->pointer)) {
        player->stale = true;
    }
}

// A won game has nothing more to show, so its menu is left only by what that offers.
static bool can_go_back(const PerchPlayer *player) {
    const PerchMenu *menu = &player->menu;
    const PerchScene *scene = perch_menu_scene(menu);
    return menu->depth > menu->floor && !(scene == player->app.game->won && scene->menu);
}

void perch_player_menu_press(PerchPlayer *player, PerchMenuKey key) {
    perch_player_settle_menu(player);
    if (!player->menu.depth || perch_timer_now() < player->deaf_until_ns) {
        return;
    }
    if (key == PERCH_MENU_BACK && can_go_back(player)) {
        perch_menu_pop(&player->menu);
    } else if (!perch_menu_work(&player->menu, key, player->pointer)) {
        return;
    }
    perch_player_respond(player);
    perch_player_settle_menu(player);
}
