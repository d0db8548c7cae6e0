// Working the stack of scenes, and doing what they ask for.
#include "shell/shell.h"

#include "platform/timer.h"

void perch_shell_pause(PerchShell *shell) {
    if (!shell->menu.depth) {
        perch_menu_push(&shell->menu, &PERCH_PAUSE_SCENE);
        shell->stale = true;
    }
}

static bool has_message(const PerchMenuRequests *requests) {
    return requests->message.taps || requests->message.typed[0];
}

static void grant(PerchShell *shell, PerchMenuRequests requests) {
    bool restart = requests.restart || requests.title;
    if (restart) { // Another copy may have saved this very moment.
        perch_save_refresh(&shell->profile.save);
    }
    if (requests.quit) {
        shell->quitting = true;
    } else if (requests.share) {
        perch_menu_push(&shell->menu, &PERCH_SHARE_SCENE);
    } else if (requests.title && shell->plan.link) {
        perch_shell_go_to(shell, &PERCH_LINK_SCENE);
    } else if (requests.title && perch_shell_has_title(shell)) {
        perch_shell_restart(shell, false);
        perch_shell_go_to(shell, &PERCH_TITLE_SCENE);
        for (int player = 0; shell->latch.seats.count > 1 && player < shell->latch.seats.count;
             player++) {
            perch_latch_dismiss(&shell->latch, player);
        }
    } else if (requests.level_select) {
        perch_shell_select_level(shell);
    } else if (restart && perch_save_has_progress(&shell->profile.save)) {
        shell->scenes.message_if_sure = requests.message;
        perch_menu_push(&shell->menu, &PERCH_NEW_GAME_SCENE);
    } else if (restart) {
        perch_shell_start_game(shell, false, requests.message);
    } else if (has_message(&requests) && perch_shell_is_at_title(shell)) {
        perch_shell_start_game(shell, perch_save_has_progress(&shell->profile.save),
                               requests.message);
    } else if (has_message(&requests)) {
        perch_shell_send(shell, requests.message);
    }
}

static bool grant_requests(PerchShell *shell) {
    PerchMenuRequests requests = shell->menu.requests;
    shell->menu.requests = (PerchMenuRequests){0};
    grant(shell, requests);
    return requests.restart || requests.title || requests.share || requests.level_select ||
           has_message(&requests);
}

void perch_shell_settle_menu(PerchShell *shell) {
    PerchMenu *menu = &shell->menu;
    menu->can_share = !shell->plan.hooks && (!shell->plan.replay || shell->racing.own.ticks);
    grant_requests(shell);
    perch_menu_list(menu, shell->session->run);
    if (grant_requests(shell)) {
        perch_menu_list(menu, shell->session->run);
    }
    if (perch_menu_scene(menu) != shell->scenes.settled) {
        shell->scenes.settled = perch_menu_scene(menu);
        shell->stale = true;
        perch_shell_store(shell);
    }
}

void perch_shell_respond(PerchShell *shell) {
    int sound = perch_assets_with_role(shell->plan.content.game, PERCH_ROLE_MENU_SOUND);
    if (sound >= 0) {
        perch_speaker_play_one(&shell->speaker, shell->plan.content.game, sound,
                               (PerchHeard){1, 1, 1});
    }
    shell->stale = true;
    perch_shell_settle_menu(shell);
}

void perch_shell_menu_point(PerchShell *shell) {
    perch_shell_settle_menu(shell);
    if (shell->menu.depth && shell->hud.touch_size == 0 &&
        perch_menu_point(&shell->menu, shell->pointer.position)) {
        shell->stale = true;
    }
}

// A won game has nothing more to show, so its menu is left only by what that offers.
static bool can_go_back(const PerchShell *shell) {
    const PerchMenu *menu = &shell->menu;
    const PerchScene *scene = perch_menu_scene(menu);
    return menu->depth > menu->floor && !(scene == shell->plan.content.game->won && scene->menu);
}

void perch_shell_menu_press(PerchShell *shell, PerchMenuKey key) {
    perch_shell_settle_menu(shell);
    if (!shell->menu.depth || perch_timer_now() < shell->scenes.deaf_until_ns) {
        return;
    }
    if (key == PERCH_MENU_BACK && !perch_menu_is_editing(&shell->menu) && can_go_back(shell)) {
        perch_menu_pop(&shell->menu);
    } else if (!perch_menu_work(&shell->menu, key, shell->pointer.position)) {
        return;
    }
    perch_shell_respond(shell);
}

void perch_shell_menu_work_row(PerchShell *shell, int index, int change) {
    perch_shell_settle_menu(shell);
    shell->hud.device = PERCH_DEVICE_TOUCH;
    if (shell->menu.depth && perch_timer_now() >= shell->scenes.deaf_until_ns &&
        perch_menu_work_row(&shell->menu, index, change)) {
        perch_shell_respond(shell);
    }
}
