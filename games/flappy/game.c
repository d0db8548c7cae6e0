// Flappy, as the engine sees it.
#include "assets.h"
#include "bots.h"
#include "draw.h"
#include "tunables.h"
#include "workbench.h"

static const PerchAction ACTIONS[] = {
    [ACTION_FLAP] = {"flap", "space, up, w, mouse_left, touch, pad_south"},
};

// File, width, height, frames.
static const PerchAsset ASSETS[] = {
    [IMAGE_BIRD] = {"bird.png", 72, 24, 3},
    [IMAGE_BIRD_RED] = {"bird_red.png", 72, 24, 3, .stand_in = "bird.png"},
    [IMAGE_BIRD_BLUE] = {"bird_blue.png", 72, 24, 3, .stand_in = "bird.png"},
    [IMAGE_WIDE_BIRD] = {"bird_wide.png", 102, 24, 3, .stand_in = "bird.png"},
    [IMAGE_WIDE_BIRD_RED] = {"bird_wide_red.png", 102, 24, 3, .stand_in = "bird_wide.png"},
    [IMAGE_WIDE_BIRD_BLUE] = {"bird_wide_blue.png", 102, 24, 3, .stand_in = "bird_wide.png"},
    [IMAGE_FEATHER] = {"feather.png", 24, 8, 3},
    [IMAGE_PUFF] = {"puff.png", 48, 12, 4},
    [IMAGE_PIPE] = {"pipe.png", 78, 64},
    [IMAGE_PIPE_CAP] = {"pipe_cap.png", 78, 24},
    [IMAGE_GROUND] = {"ground.png", 96, 80},
    [IMAGE_SKY_DAY] = {"sky_day.png", 480, 720},
    [IMAGE_SKY_NIGHT] = {"sky_night.png", 480, 720, .stand_in = "sky_day.png"},
    [IMAGE_CLOUDS_DAY] = {"clouds_day.png", 960, 280},
    [IMAGE_CLOUDS_NIGHT] = {"clouds_night.png", 960, 280, .stand_in = "clouds_day.png"},
    [IMAGE_FAR_DAY] = {"far_day.png", 960, 300},
    [IMAGE_FAR_NIGHT] = {"far_night.png", 960, 300, .stand_in = "far_day.png"},
    [IMAGE_MID_DAY] = {"mid_day.png", 960, 200},
    [IMAGE_MID_NIGHT] = {"mid_night.png", 960, 200, .stand_in = "mid_day.png"},
    [IMAGE_NEAR_DAY] = {"near_day.png", 960, 110},
    [IMAGE_NEAR_NIGHT] = {"near_night.png", 960, 110, .stand_in = "near_day.png"},
    [IMAGE_LOGO] = {"logo.png", 320, 112},
    [IMAGE_GET_READY] = {"get_ready.png", 280, 56},
    [IMAGE_GAME_OVER] = {"game_over.png", 280, 56},
    [IMAGE_DIGITS] = {"digits.png", 280, 40, 10},
    [IMAGE_PANEL] = {"panel.png", 300, 150},
    [IMAGE_MEDALS] = {"medals.png", 224, 56, 4},
    [IMAGE_SPARKLE] = {"sparkle.png", 42, 14, 3},
    [IMAGE_ICON] = {"icon.png", 64, 64, .role = PERCH_ROLE_ICON},
    [SOUND_FLAP] = {"flap.wav"},
    [SOUND_POINT] = {"point.wav"},
    [SOUND_HIT] = {"hit.wav"},
    [SOUND_FALL] = {"fall.wav"},
    [SOUND_MEDAL] = {"medal.wav"},
    [SOUND_MENU] = {"menu.wav", .role = PERCH_ROLE_MENU_SOUND},
    [MUSIC] = {"music.ogg", .role = PERCH_ROLE_MUSIC},
};

static const PerchPreset PRESETS[] = {{"classic", "Classic"}, {"floaty", "Floaty"}};

static const PerchField CARRY[] = {
    {PERCH_FIELD(State, best), .max = 16777215, .keep_highest = true},
};

// The tune plays on through quick retries, and fades only if the player stays with the result.
static int music(PerchContext *context) {
    const Round *round = &((const State *)perch_state(context))->round;
    bool resting =
        round->phase == PHASE_GAME_OVER && round->phase_ticks > perch_ticks_in(context, 5000);
    return resting ? PERCH_NO_MUSIC : MUSIC;
}

// clang-format off
PERCH_GAME(
    .name = "flappy",
    .title = "Flappy",
    .state_size = sizeof(State),
    .cosmetics_size = sizeof(Effects),
    .tuning_size = sizeof(Tuning),
    .start = rules_start,
    .step = rules_step,
    .animate = effects_animate,
    .draw = draw_game,
    .draw_title = draw_title,
    .draw_ghost = draw_ghost,
    .observe = rules_observe,
    .music = music,
    .check_tuning = check_tuning,
    .actions = PERCH_TABLE(ACTIONS),
    .assets = PERCH_TABLE(ASSETS),
    .tunables = PERCH_TABLE(TUNABLES),
    .presets = PERCH_TABLE(PRESETS),
    .carry = PERCH_TABLE(CARRY),
    .save_per_tuning = true,
    .has_daily_course = true,
    .waits_for_press = true,
    .bots = {bots_moves, bots_key, bots_distance, bots_gates, bots_arc, .point = PERCH_WORDS("pipe")},
    .workbench = {workbench_figures, .boxes = workbench_boxes, .scrolled = workbench_scrolled},
    .theme = {PERCH_HEX(0xfbeccb), PERCH_HEX(0x2b1d3a), PERCH_HEX(0x5a3238), PERCH_HEX(0xd4552e)},
);
// clang-format on
