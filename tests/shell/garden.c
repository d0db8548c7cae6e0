#include "shell/garden.h"

#include <stdio.h>

const PerchBox GARDEN_JUMP_BUTTON = {270, 150, 44, 22};
const PerchBox GARDEN_PAUSE_BUTTON = {294, 4, 20, 18};
GardenSeen garden_seen;

static const PerchAction ACTIONS[] = {
    [GO_LEFT] = {"go_left", "left, a, pad_left, stick_left"},
    [GO_RIGHT] = {"go_right", "right, d, pad_right, stick_right"},
    [JUMP] = {"jump", "space, pad_south"},
    [DIG] = {"dig", "x, mouse_left, touch"},
    [WIN] = {"win", "end"},
};

static void step(PerchContext *context) {
    Garden *garden = perch_state(context);
    garden->x += perch_held(context, GO_RIGHT) - perch_held(context, GO_LEFT);
    for (int action = 0; action < ACTION_COUNT; action++) {
        garden->presses[action] += perch_pressed(context, action);
        garden->held_ticks[action] += perch_held(context, action);
    }
    if (perch_held(context, WIN)) {
        perch_emit(context, (PerchEvent){PERCH_EVENT_WON});
    }
}

static void observe(PerchContext *context) {
    const Garden *garden = perch_state(context);
    perch_observe_number(context, "x", (float)garden->x);
    perch_observe_number(context, "jumps", (float)garden->presses[JUMP]);
    perch_observe_number(context, "jump_ticks", (float)garden->held_ticks[JUMP]);
    perch_observe_number(context, "digs", (float)garden->presses[DIG]);
}

static void draw(PerchContext *context) {
    const Garden *garden = perch_state(context);
    PerchCanvas *canvas = perch_canvas(context);
    perch_draw_clear(canvas, PERCH_RGB(0x5a9e5a));
    perch_canvas_set_camera(canvas, (PerchCamera){{-100, -100}});
    perch_draw_box(canvas, (PerchBox){(float)garden->x, 0, 12, 12}, PERCH_RGB(0xffffff));
    perch_hud_button(context, GARDEN_JUMP_BUTTON, "Jump", JUMP);
    perch_hud_button(context, GARDEN_PAUSE_BUTTON, "II", PERCH_HUD_PAUSE);
    garden_seen.covered = perch_is_covered(context);
    garden_seen.jump_label = perch_action_label(context, JUMP);
    garden_seen.dig_label = perch_action_label(context, DIG);
}

static void draw_title(PerchContext *context) {
    perch_draw_text(perch_canvas(context), "Garden", (PerchVec2){8, 8}, NULL);
}

static void draw_help(PerchContext *context) {
    perch_hud_panel(context, (PerchBox){20, 20, 280, 110});
    garden_seen.seed_choice = perch_scene_value(context, SLOT_SEED);
    garden_seen.water = perch_scene_value(context, SLOT_WATER);
}

static void list_credits(PerchMenu *menu) {
    for (int i = 0; i < CREDIT_LINES; i++) {
        char line[32];
        snprintf(line, sizeof line, "Gardener %d", i + 1);
        perch_menu_text(menu, line);
    }
    if (perch_menu_button(menu, "Back")) {
        perch_menu_pop(menu);
    }
}

static void list_shed(PerchMenu *menu) {
    static const char *const SEEDS[] = {"Bean", "Pea", "Jerusalem artichoke"};
    const PerchScene *scenes = GARDEN.scenes.items;
    perch_menu_text(menu, "Tools and seeds");
    perch_menu_choice(menu, "Seed", perch_menu_value(menu, SLOT_SEED), SEEDS, 3);
    perch_menu_slider(menu, "Water", perch_menu_value(menu, SLOT_WATER));
    if (perch_menu_button(menu, "Dig here")) {
        perch_menu_press(menu, DIG);
    }
    if (perch_menu_button(menu, "Dig afresh")) {
        perch_menu_restart(menu);
        perch_menu_press(menu, DIG);
    }
    if (perch_menu_button(menu, "Help")) {
        perch_menu_push(menu, &scenes[0]);
    }
    if (perch_menu_button(menu, "Shed")) {
        perch_menu_push(menu, &scenes[2]);
    }
    if (perch_menu_button(menu, "Two back")) {
        perch_menu_pop(menu);
        perch_menu_pop(menu);
    }
}

static void list_won(PerchMenu *menu) {
    const Garden *garden = perch_state(perch_menu_context(menu));
    char line[32];
    snprintf(line, sizeof line, "%d jumps", garden->presses[JUMP]);
    perch_menu_text(menu, line);
    if (perch_menu_button(menu, "Play again")) {
        perch_menu_restart(menu);
    }
    if (perch_menu_button(menu, "Stay")) {
        perch_menu_pop(menu);
    }
    if (perch_menu_button(menu, "Title screen")) {
        perch_menu_title(menu);
    }
    if (perch_menu_button(menu, "Quit")) {
        perch_menu_quit(menu);
    }
}

static const PerchScene SCENES[] = {
    {"Help", .draw = draw_help, .height_share = 0.9f},
    {"Credits", list_credits},
    {"Shed", list_shed},
};

const PerchScene GARDEN_WON = {"You won", list_won, .lively = true};

const PerchGame GARDEN = {
    .name = "garden",
    .state_size = sizeof(Garden),
    .step = step,
    .draw = draw,
    .draw_title = draw_title,
    .observe = observe,
    .actions = PERCH_TABLE(ACTIONS),
    .scenes = PERCH_TABLE(SCENES),
    .won = &GARDEN_WON,
};
