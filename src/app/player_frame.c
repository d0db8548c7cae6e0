#include "app/player.h"

#include "app/demo.h"
#include "platform/system.h"
#include "platform/timer.h"

void perch_player_notify(PerchPlayer *player, const char *text) {
    perch_span_copy(perch_span_of(text), player->notice, sizeof player->notice);
    player->notice_until_ns = perch_timer_now() + INT64_C(4000000000);
    player->stale = true;
}

// Whether time passes for the game, or for the demo that stands in for it at the title.
static bool is_running(const PerchPlayer *player) {
    const PerchScene *scene = perch_menu_scene(&player->menu);
    return !scene || (scene->lively && !player->unfocused &&
                      (player->demo.run || !perch_player_is_at_title(player)));
}

void perch_player_advance(PerchPlayer *player, double pace, void (*tick)(PerchPlayer *player)) {
    int64_t now = perch_timer_now();
    int64_t elapsed = now - player->last_frame_ns;
    player->last_frame_ns = now;
    perch_player_tend_save(player);
    if (player->store.news) {
        perch_player_notify(player, player->store.news);
        player->store.news = NULL;
    }
    if (player->notice[0] && now > player->notice_until_ns) {
        player->notice[0] = '\0';
        player->stale = true;
    }
    if (pace == 0 || !is_running(player)) {
        return;
    }
    bool demo = perch_player_is_at_title(player);
    player->stale = true;
    player->clock.speed = demo ? 1 : pace * player->settings.speed / 100;
    int ticks =
        perch_clock_advance(&player->clock, elapsed, perch_window_refresh_ns(player->window));
    for (; ticks > 0 && !player->quitting && is_running(player); ticks--) {
        if (demo) {
            perch_demo_tick(&player->demo);
        } else {
            tick(player);
        }
    }
}

// At the bottom right, since a HUD mostly lies along the top.
static void draw_replay_mark(PerchLook look) {
    static const char MARK[] = "▶ Replay";
    PerchBox room =
        perch_box_inset(perch_canvas_visible(look.canvas), 2 * look.unit, 2 * look.unit);
    float width = (perch_caption_width(MARK) + 8) * look.unit;
    float height = 13 * look.unit;
    PerchBox box = {room.x + room.width - width, room.y + room.height - height, width, height};
    perch_look_rounded(look, box, look.theme.accent);
    perch_look_caption(look, MARK, box, PERCH_ALIGN_CENTER, look.theme.panel);
}

void perch_player_draw(PerchPlayer *player, float blend, bool calm) {
    perch_player_settle_menu(player);
    PerchRun *run = player->launch->run;
    const PerchScene *scene = perch_menu_scene(&player->menu);
    bool title = perch_player_is_at_title(player);
    bool over = scene == &PERCH_REPLAY_OVER_SCENE;
    PerchShot shot = {
        .canvas = player->canvas,
        .art = player->assets.art,
        .blend = over || player->quitting ? 1 : blend,
        .calm = calm || !player->settings.flashes,
        .backdrop = title,
        .hud = &player->hud,
    };
    player->hud.button_count = 0;
    player->hud.covered = scene && !scene->lively && !over;
    player->hud.is_replay = player->watching;
    player->hud.offers_pause = !scene && perch_timer_now() < player->pointer_until_ns;
    perch_run_draw(title && player->demo.run ? player->demo.run : run, shot);
    if (scene == &PERCH_TITLE_SCENE) {
        perch_run_draw_title(run, shot);
    } else if (player->hud.covered) {
        perch_draw_box(player->canvas, perch_canvas_visible(player->canvas),
                       (PerchColor){10, 8, 24, 130});
    }
    if (scene) {
        perch_menu_draw(&player->menu, shot);
        player->hud.button_count = 0;
    }
    if (player->watching && !player->dev) { // The workbench has a bar that says so.
        draw_replay_mark(perch_look_of(run, player->canvas));
    }
    if (player->notice[0]) {
        perch_look_notice(perch_look_of(run, player->canvas), player->notice);
    }
}

bool perch_player_end_frame(PerchPlayer *player) {
    if (player->audio) {
        perch_player_load_level_sounds(player);
        perch_audio_keep_music(player->audio, perch_run_music(player->launch->run));
    }
    // Whoever follows these as they come should not have to wait for a buffer to fill.
    perch_writer_flush(player->app.out);
    if (player->trace.open) {
        perch_writer_flush(&player->trace.writer);
    }
    return !player->quitting;
}

static PerchWindowStatus status_of(const PerchPlayer *player) {
    const PerchScene *scene = perch_menu_scene(&player->menu);
    return (PerchWindowStatus){
        .data_folder = player->store.folder.text,
        .in_menu = scene != NULL,
        .paused = perch_menu_has(&player->menu, &PERCH_PAUSE_SCENE),
        .takes_tab =
            scene ? scene == &PERCH_REBIND_SCENE : player->latch.actions_of[PERCH_KEY_TAB] != 0,
    };
}

bool perch_player_frame(void *user) {
    PerchPlayer *player = user;
    perch_window_poll(player->window, perch_player_handle, player);
    player->quitting = player->quitting || perch_system_stop_requested();
    perch_player_advance(player, 1, perch_player_tick);
    if (player->stale) {
        perch_player_draw(player, perch_clock_blend(&player->clock), false);
        perch_window_show(player->window, perch_canvas_image(player->canvas));
        perch_window_set_status(player->window, status_of(player));
        player->stale = false;
    }
    return perch_player_end_frame(player);
}
