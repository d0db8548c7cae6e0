// What neither Flappy nor Burrow has: no title, Tab as a control, an action that is only for menus,
// a second stick, the wheel, and many sounds at once. It prints a prompt whenever that changes.
// Undo while ping is held writes through NULL.
#include <perch/perch.h>

#include <stdio.h>
#include <string.h>

enum { UP, DOWN, LEFT, RIGHT, FIRE, PING, UNDO, BUY };

static const PerchAction ACTIONS[] = {
    [UP] = {"up", "w, pad_up"},
    [DOWN] = {"down", "s, pad_down"},
    [LEFT] = {"left", "a, pad_left"},
    [RIGHT] = {"right", "d, pad_right"},
    [FIRE] = {"fire", "tab, pad_south"},
    [PING] = {"ping", "e, pad_right_trigger"},
    [UNDO] = {"undo", "z"},
    [BUY] = {"buy", ""},
};
static const PerchAxis AXES[] = {{"aim", "pad_right_x"}};
static const PerchAsset ASSETS[] = {{"0.wav"}, {"1.wav"}, {"2.wav"}, {"3.wav"}, {"4.wav"},
                                    {"5.wav"}, {"6.wav"}, {"7.wav"}, {"8.wav"}, {"9.wav"}};

static void step(PerchContext *context) {
    int sounds = perch_pressed(context, FIRE) ? 10 : perch_pressed(context, PING);
    for (int i = 0; i < sounds; i++) {
        perch_emit_sound(context, i);
    }
#ifdef __wasm__ // A game that crashed in the desktop's selfcheck would not be exported.
    if (perch_held(context, PING) && perch_pressed(context, UNDO)) {
        int *nowhere = NULL;
        nowhere[3] = 0; // NOLINT(clang-analyzer-core.NullDereference)
    }
#endif
}

static void draw(PerchContext *context) {
    static char printed[64];
    char prompt[sizeof printed];
    snprintf(prompt, sizeof prompt, "Prompt: %s %s %s", perch_action_label(context, UP),
             perch_action_label(context, LEFT), perch_action_label(context, UNDO));
    perch_draw_clear(perch_canvas(context), PERCH_RGB(0x204060));
    if (strcmp(prompt, printed) != 0) {
        puts(memcpy(printed, prompt, sizeof printed));
    }
}

PERCH_GAME(.name = "bare", .state_size = sizeof(int), .step = step, .draw = draw,
           .actions = PERCH_TABLE(ACTIONS), .axes = PERCH_TABLE(AXES),
           .assets = PERCH_TABLE(ASSETS), .uses_wheel = true);
