// A frame's picture: the game or its demo, then the top scene, then what the engine has to say.
#include "shell/shell.h"

#include "gfx/canvas.h"
#include "kit/draw_ghost.h"
#include "platform/timer.h"

// At the bottom right, since a HUD mostly lies along the top.
static void draw_replay_mark(PerchLook look) {
    PerchPhrase mark = perch_say_format(look.canvas->language, "▶ Replay");
    PerchBox room =
        perch_box_inset(perch_canvas_visible(look.canvas), 2 * look.unit, 2 * look.unit);
    float width = (perch_caption_width(mark.text) + 8) * look.unit;
    float height = 13 * look.unit;
    PerchBox box = {room.x + room.width - width, room.y + room.height - height, width, height};
    perch_look_rounded(look, box, look.theme.accent);
    perch_look_caption(look, mark.text, box, PERCH_ALIGN_CENTER, look.theme.panel);
}

const PerchImage *perch_shell_draw(PerchShell *shell, float blend, bool calm) {
    perch_shell_settle_menu(shell);
    PerchRun *run = shell->session->run;
    const PerchScene *scene = perch_menu_scene(&shell->menu);
    bool title = perch_shell_is_at_title(shell);
    bool over = scene == &PERCH_REPLAY_OVER_SCENE;
    bool is_own_ghost =
        shell->plan.link && (shell->plan.replay || !perch_game_has_ghosts(run->game));
    PerchFrame frame = {
        .canvas = shell->canvas,
        .art = shell->assets.art,
        .blend = over || shell->quitting ? 1 : blend,
        .calm = calm || !shell->profile.settings.flashes,
        .backdrop = title,
        .hud = &shell->hud,
        .ghost = title || is_own_ghost ? NULL : perch_race_ghost(&shell->racing.race, run),
    };
    shell->hud.button_count = 0;
    shell->hud.hidden_actions = 0;
    shell->hud.covered = scene && !scene->lively && !over;
    shell->hud.is_replay = shell->plan.replay;
    shell->hud.offers_pause =
        !scene && shell->hud.touch_size == 0 && perch_timer_now() < shell->pointer.in_use_until_ns;
    perch_run_draw_race(title && shell->demo ? shell->demo->run : run, frame);
    if (shell->new_game.is_waiting) { // The first level would look like a lost save.
        perch_draw_clear(shell->canvas, (PerchColor){10, 8, 24, 255});
    } else if (scene == &PERCH_TITLE_SCENE) {
        perch_run_draw_with(run, frame, "draw_title", run->game->draw_title);
    } else if (shell->hud.covered) {
        perch_draw_box(shell->canvas, perch_canvas_visible(shell->canvas),
                       (PerchColor){10, 8, 24, 130});
    }
    if (scene) {
        perch_menu_draw(&shell->menu, frame);
        shell->hud.button_count = 0;
    }
    if (shell->plan.replay && !shell->dev &&
        scene != &PERCH_LINK_SCENE) { // The workbench has a bar that says so.
        draw_replay_mark(perch_look_of(run, shell->canvas));
    }
    const char *news =
        shell->typing.composed.text[0] ? shell->typing.composed.text : shell->notice.text;
    if (news[0]) {
        perch_look_notice(perch_look_of(run, shell->canvas), news);
    }
    return perch_canvas_image(shell->canvas);
}
