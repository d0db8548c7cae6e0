// Burrow, as the engine sees it.
#include "bots.h"
#include "draw.h"
#include "workbench.h"

static const PerchAction ACTIONS[] = {
    [ACTION_LEFT] = {"left", "left, a, pad_left, stick_left"},
    [ACTION_RIGHT] = {"right", "right, d, pad_right, stick_right"},
    [ACTION_UP] = {"up", "up, w, pad_up, stick_up"},
    [ACTION_DOWN] = {"down", "down, s, pad_down, stick_down"},
    [ACTION_JUMP] = {"jump", "space, z, k, pad_south"},
    [ACTION_DASH] = {"dash", "x, j, pad_west"},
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
static const PerchClip DOOR_CLIPS[] = {{"idle", 0, 1}, {"open", 1, 4, 60, true}};
static const PerchClip SWITCH_CLIPS[] = {
    {"idle", 0, 1}, {"on", 1, 1}, {"plate", 2, 1}, {"pressed", 3, 1}};
static const PerchClip CRUMBLE_CLIPS[] = {
    {"idle", 0, 1}, {"shake", 1, 4, 120, true}, {"gone", 2, 1}};
static const PerchClip FAST_CLIPS[] = {{"idle", 0, 4, 50}};
static const PerchClip TURRET_CLIPS[] = {{"idle", 0, 1}, {"fire", 1, 3, 80, true}};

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
    [IMAGE_KEY] = {"images/key.png", 64, 16, 4, 1, PERCH_TABLE(SLOW_CLIPS)},
    [IMAGE_DOOR] = {"images/door.png", 64, 64, 4, 2, PERCH_TABLE(DOOR_CLIPS)},
    [IMAGE_SWITCH] = {"images/switch.png", 16, 64, 1, 4, PERCH_TABLE(SWITCH_CLIPS)},
    [IMAGE_POWER] = {"images/power.png", 64, 16, 4, 1, PERCH_TABLE(SLOW_CLIPS)},
    [IMAGE_CRUMBLE] = {"images/crumble.png", 64, 48, 4, 3, PERCH_TABLE(CRUMBLE_CLIPS)},
    [IMAGE_CRATE] = {"images/crate.png", 16, 16},
    [IMAGE_BLOCK] = {"images/block.png", 16, 16},
    [IMAGE_SAW] = {"images/saw.png", 64, 16, 4, 1, PERCH_TABLE(FAST_CLIPS)},
    [IMAGE_TURRET] = {"images/turret.png", 48, 32, 3, 2, PERCH_TABLE(TURRET_CLIPS)},
    [IMAGE_SHOT] = {"images/shot.png", 32, 8, 4},
    [IMAGE_LOCK] = {"images/lock.png", 16, 16},
    [IMAGE_STAR] = {"images/star.png", 12, 12},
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
    [SOUND_KEY] = {"sounds/key.wav"},
    [SOUND_DOOR] = {"sounds/door.wav"},
    [SOUND_SWITCH] = {"sounds/switch.wav"},
    [SOUND_TICK] = {"sounds/tick.wav"},
    [SOUND_POWER] = {"sounds/power.wav"},
    [SOUND_CRUMBLE] = {"sounds/crumble.wav"},
    [SOUND_CRATE] = {"sounds/crate.wav"},
    [SOUND_SHOT] = {"sounds/shot.wav"},
    [SOUND_DASH] = {"sounds/dash.wav"},
    [SOUND_SPLASH] = {"sounds/splash.wav"},
    [SOUND_LOCKED] = {"sounds/locked.wav"},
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

#define SHOWN .is_shown_only = true
#define COUNT .max = 1000000000

static const PerchField CARRY[] = {
    {PERCH_FIELD(State, health), .max = 1000000},
    {PERCH_FIELD(State, score), .max = 16777215},
    {PERCH_FIELD(State, best), .max = 16777215, .keep_highest = true},
    {PERCH_FIELD(State, finished)},
    {PERCH_FIELD(State, taken)},
    {PERCH_FIELD_EACH(State, signals, name)},
    {PERCH_FIELD_EACH(State, signals, count), .max = 1000000},
    {PERCH_FIELD_EACH(State, signals, keys), .max = 1000000},
    {PERCH_FIELD_EACH(State, abilities, name)},
    {PERCH_FIELD_EACH(State, abilities, value)},
    {PERCH_FIELD(State, last.level), SHOWN},
    {PERCH_FIELD(State, last.ms), SHOWN, COUNT},
    {PERCH_FIELD(State, last.deaths), SHOWN, COUNT},
    {PERCH_FIELD(State, last.gems), SHOWN},
    {PERCH_FIELD(State, last.gem_count), SHOWN},
    {PERCH_FIELD_EACH(State, records, level), SHOWN, .lasting = true},
    {PERCH_FIELD_EACH(State, records, ms), SHOWN, COUNT, .lasting = true},
    {PERCH_FIELD_EACH(State, records, deaths), SHOWN, COUNT, .lasting = true},
    {PERCH_FIELD_EACH(State, records, gems), SHOWN, .lasting = true},
    {PERCH_FIELD_EACH(State, records, gem_count), SHOWN, .lasting = true},
    {PERCH_FIELD(State, mark.layout), SHOWN},
    {PERCH_FIELD(State, mark.checkpoint), SHOWN, COUNT},
    {PERCH_FIELD(State, mark.points), SHOWN, .max = 16777215},
    {PERCH_FIELD(State, mark.ticks), SHOWN, COUNT},
    {PERCH_FIELD(State, mark.deaths), SHOWN, COUNT},
    {PERCH_FIELD(State, mark.done), SHOWN},
    {PERCH_FIELD(State, mark.powers), SHOWN, COUNT},
    {PERCH_FIELD(State, mark.crates), SHOWN},
};

static const PerchPreset PRESETS[] = {{"default", "Lively"}, {"classic", "Classic"}};

static int music(PerchContext *context) {
    return perch_level_music(context, MUSIC_MEADOW);
}

// clang-format off
PERCH_GAME(
    .name = "burrow",
    .title = "Burrow",
    .credits = "Burrow\n\nMade with Perch\n\nThank you for playing!",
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
    .level_select = "levels/crossroads.tmx",
    .world = {kind_of, sizeof(Thing)},
    .prepare_level = level_prepare,
    .check_level = level_check,
    .hero = hero_of,
    .machines = PERCH_TABLE(MACHINES),
    .actions = PERCH_TABLE(ACTIONS),
    .assets = PERCH_TABLE(ASSETS),
    .tunables = PERCH_TABLE(TUNABLES),
    .presets = PERCH_TABLE(PRESETS),
    .carry = PERCH_TABLE(CARRY),
    .scenes = PERCH_TABLE(HELP_SCENE),
    .won = &WON_SCENE,
    .bots = {bots_moves, bots_key, bots_distance, .is_item = bots_is_item,
             .coarse_key = bots_coarse_key, .is_at_rest = bots_is_at_rest, .is_goal = bots_is_goal,
             .checkpoint = progress_checkpoint, .retry = PERCH_BIT(ACTION_RETRY),
             .stage = bots_stage, .is_key = bots_is_key},
    .workbench = {workbench_figures, workbench_describe},
    .theme = {PERCH_HEX(0xfbeccb), PERCH_HEX(0x2b1d3a), PERCH_HEX(0x4a2c34), PERCH_HEX(0xc2452d)},
);
// clang-format on
