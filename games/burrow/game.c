// Burrow, as the engine sees it.
#include "bots.h"
#include "draw.h"
#include "tunables.h"
#include "workbench.h"

static const PerchAction ACTIONS[] = {
    [ACTION_LEFT] = {"left", "left, a, pad_left, stick_left"},
    [ACTION_RIGHT] = {"right", "right, d, pad_right, stick_right"},
    [ACTION_UP] = {"up", "up, w, pad_up, stick_up"},
    [ACTION_DOWN] = {"down", "down, s, pad_down, stick_down"},
    [ACTION_JUMP] = {"jump", "space, z, k, pad_south"},
    [ACTION_HURT] = {"hurt", "h", .dev_only = true},
    [ACTION_RETRY] = {"retry", .pause_label = "Retry"},
    [ACTION_RESTART] = {"restart", .pause_label = "Restart level"},
};

// Name, row, frames, milliseconds for each.
static const PerchClip PLAYER_CLIPS[] = {{"idle", 0, 4, 180},  {"walk", 1, 8, 60},
                                         {"jump", 2, 2, 100},  {"fall", 3, 2, 100},
                                         {"climb", 4, 4, 120}, {"hurt", 5, 2, 100}};
static const PerchClip WALKER_CLIPS[] = {{"walk", 0, 6, 80}};
static const PerchClip FLYER_CLIPS[] = {{"fly", 0, 6, 60}};
static const PerchClip HOPPER_CLIPS[] = {{"idle", 0, 4, 240}, {"jump", 1, 1}, {"fall", 2, 1}};
static const PerchClip GEM_CLIPS[] = {{"idle", 0, 6, 110}};
static const PerchClip SLOW_CLIPS[] = {{"idle", 0, 4, 190}};
static const PerchClip SPRING_CLIPS[] = {{"idle", 0, 1}, {"jump", 1, 4, 70, true}};
static const PerchClip CHECKPOINT_CLIPS[] = {{"idle", 0, 1}, {"lit", 1, 4, 140}};

// File, width, height, columns, rows, clips.
static const PerchAsset ASSETS[] = {
    [IMAGE_PLAYER] = {"images/player.png", 256, 192, 8, 6, PERCH_TABLE(PLAYER_CLIPS)},
    [IMAGE_WALKER] = {"images/walker.png", 144, 24, 6, 1, PERCH_TABLE(WALKER_CLIPS)},
    [IMAGE_FLYER] = {"images/flyer.png", 144, 24, 6, 1, PERCH_TABLE(FLYER_CLIPS)},
    [IMAGE_HOPPER] = {"images/hopper.png", 96, 72, 4, 3, PERCH_TABLE(HOPPER_CLIPS)},
    [IMAGE_GEM] = {"images/gem.png", 96, 16, 6, 1, PERCH_TABLE(GEM_CLIPS)},
    [IMAGE_FRUIT] = {"images/fruit.png", 64, 16, 4, 1, PERCH_TABLE(SLOW_CLIPS)},
    [IMAGE_PLATFORM] = {"images/platform.png", 48, 8, 3},
    [IMAGE_SPRING] = {"images/spring.png", 64, 32, 4, 2, PERCH_TABLE(SPRING_CLIPS)},
    [IMAGE_CHECKPOINT] = {"images/checkpoint.png", 64, 64, 4, 2, PERCH_TABLE(CHECKPOINT_CLIPS)},
    [IMAGE_SIGN] = {"images/sign.png", 16, 16},
    [IMAGE_EXIT] = {"images/exit.png", 32, 32},
    [IMAGE_WIN] = {"images/win.png", 192, 48, 4, 1, PERCH_TABLE(SLOW_CLIPS)},
    [IMAGE_HEART] = {"images/heart.png", 24, 12, 2},
    [IMAGE_POOF] = {"images/poof.png", 144, 24, 6},
    [IMAGE_SPARKLE] = {"images/sparkle.png", 80, 16, 5},
    [IMAGE_DUST] = {"images/dust.png", 32, 8, 4},
    [IMAGE_LOGO] = {"images/logo.png", .role = PERCH_ROLE_LOGO},
    [IMAGE_ICON] = {"images/icon.png", 32, 32, .role = PERCH_ROLE_ICON},
    [SOUND_JUMP] = {"sounds/jump.wav"},
    [SOUND_LAND] = {"sounds/land.wav"},
    [SOUND_STOMP] = {"sounds/stomp.wav"},
    [SOUND_HURT] = {"sounds/hurt.wav"},
    [SOUND_DIE] = {"sounds/die.wav"},
    [SOUND_GEM] = {"sounds/gem.wav"},
    [SOUND_FRUIT] = {"sounds/fruit.wav"},
    [SOUND_SPRING] = {"sounds/spring.wav"},
    [SOUND_CHECKPOINT] = {"sounds/checkpoint.wav"},
    [SOUND_EXIT] = {"sounds/exit.wav"},
    [SOUND_WIN] = {"sounds/win.wav"},
    [SOUND_HOP] = {"sounds/hop.wav"},
    [SOUND_SIGN] = {"sounds/sign.wav"},
    [SOUND_MENU] = {"sounds/menu.wav", .role = PERCH_ROLE_MENU_SOUND},
    [MUSIC_MEADOW] = {"music/meadow.ogg", .role = PERCH_ROLE_MUSIC},
    [MUSIC_WOODS] = {"music/woods.ogg", .role = PERCH_ROLE_MUSIC},
    [MUSIC_CAVES] = {"music/caves.ogg", .role = PERCH_ROLE_MUSIC},
    [MUSIC_CLIFFS] = {"music/cliffs.ogg", .role = PERCH_ROLE_MUSIC},
    [MUSIC_NIGHT] = {"music/night.ogg", .role = PERCH_ROLE_MUSIC},
};

static const PerchMachine MACHINES[] = {
    [MACHINE_PLAYER] = PERCH_TABLE(PLAYER_STATES),
    [MACHINE_HOPPER] = PERCH_TABLE(HOPPER_STATES),
};

static const PerchField CARRY[] = {
    {PERCH_FIELD(State, health), .max = 1000000},
    {PERCH_FIELD(State, score), .max = 16777215},
    {PERCH_FIELD(State, best), .max = 16777215, .keep_highest = true},
};

static int music(PerchContext *context) {
    return perch_level_music(context, MUSIC_MEADOW);
}

static PerchEntity hero(PerchContext *context) {
    return ((const State *)perch_state(context))->player.entity;
}

// clang-format off
PERCH_GAME(
    .name = "burrow",
    .title = "Burrow",
    .view_width = 384,
    .view_height = 216,
    .state_size = sizeof(State),
    .cosmetics_size = sizeof(Effects),
    .tuning_size = sizeof(Tuning),
    .start = rules_start,
    .step = rules_step,
    .animate = effects_animate,
    .draw = draw_game,
    .draw_title = draw_title,
    .observe = rules_observe,
    .music = music,
    .check_tuning = speeds_check,
    .maps = &perch_tiled_maps,
    .first_level = "levels/meadow.tmx",
    .world = {kind_of, sizeof(Thing)},
    .prepare_level = level_prepare,
    .check_level = level_check,
    .hero = hero,
    .machines = PERCH_TABLE(MACHINES),
    .actions = PERCH_TABLE(ACTIONS),
    .assets = PERCH_TABLE(ASSETS),
    .tunables = PERCH_TABLE(TUNABLES),
    .carry = PERCH_TABLE(CARRY),
    .scenes = PERCH_TABLE(HELP_SCENE),
    .won = &WON_SCENE,
    .bots = {bots_moves, bots_key, bots_distance, .is_item = bots_is_item,
             .coarse_key = bots_coarse_key, .is_at_rest = bots_is_at_rest, .is_goal = bots_is_goal,
             .checkpoint = bots_checkpoint, .retry = PERCH_BIT(ACTION_RETRY)},
    .workbench = {workbench_figures, workbench_describe},
    .theme = {PERCH_HEX(0xfbeccb), PERCH_HEX(0x2b1d3a), PERCH_HEX(0x4a2c34), PERCH_HEX(0xc2452d)},
);
// clang-format on
