// Whatever is held when the focus or a gamepad goes, the game goes on with nothing held.
#include "shell/hands.h"
#include "support/check.h"
#include "support/scratch.h"

// What the last tick was given.
static int held;
static float lean;

static void note_input(PerchContext *context) {
    held = 0;
    for (int action = 0; action < ACTION_COUNT; action++) {
        held |= perch_held(context, action) << action;
    }
    lean = perch_axis(context, 0);
    GARDEN.step(context);
}

static void resume_with_nothing_held(void) {
    fake_frames(2);
    assert_string_equal(fake_scene(), "Paused");
    hands_choose("Resume");
    fake_frames(5);
    assert_string_equal(fake_scene(), "game");
    assert_int_equal(held, 0);
    assert_near(lean, 0, 0);
}

static void hold(int control, int action) {
    fake_event((PerchWindowEvent){PERCH_WINDOW_AXIS, PERCH_PAD_AXIS_LEFT_X, .value = 1});
    fake_press(control);
    fake_frames(3);
    assert_int_equal(held, 1 << action);
    assert_near(lean, 1, 0);
}

// The releases go to another window, so the game never hears of them.
static void lose_focus_under_each_control(void) {
    static const int HELD[][2] = {{PERCH_KEY_A, GO_LEFT},
                                  {PERCH_PAD_SOUTH, JUMP},
                                  {PERCH_MOUSE_LEFT, DIG},
                                  {PERCH_STICK_RIGHT, GO_RIGHT},
                                  {PERCH_TOUCH, DIG}};
    hands_choose("Play");
    for (int i = 0; i < 2 * COUNT(HELD); i++) { // The second time shows that each works again.
        hold(HELD[i / 2][0], HELD[i / 2][1]);
        fake_event((PerchWindowEvent){PERCH_WINDOW_FOCUS_LOST});
        fake_frames(2);
        fake_event((PerchWindowEvent){PERCH_WINDOW_FOCUS_GAINED});
        resume_with_nothing_held();
    }
}

// These are the signals that tests/sdl holds the platform to.
static void unplug_while_running(void) {
    hands_choose("Play");
    hold(PERCH_STICK_RIGHT, GO_RIGHT);
    fake_event((PerchWindowEvent){PERCH_WINDOW_AXIS, PERCH_PAD_AXIS_LEFT_X, .value = 0});
    fake_release(PERCH_STICK_RIGHT);
    fake_event((PerchWindowEvent){PERCH_WINDOW_PAD_LOST});
    resume_with_nothing_held();
}

static void play(void (*story)(void)) {
    static const PerchAxis AXES[] = {{"lean", "pad_left_x"}};
    PerchGame game = GARDEN;
    game.step = note_input;
    game.axes.items = AXES;
    game.axes.count = COUNT(AXES);
    hands_play(&game, PERCH_DEVICE_KEYBOARD, story);
}

TEST(losing_the_focus_pauses_and_lets_go_of_every_kind_of_control) {
    play(lose_focus_under_each_control);
}

TEST(unplugging_a_gamepad_pauses_and_lets_go_of_it) {
    play(unplug_while_running);
}

RUN_TESTS(IN_SCRATCH(losing_the_focus_pauses_and_lets_go_of_every_kind_of_control),
          IN_SCRATCH(unplugging_a_gamepad_pauses_and_lets_go_of_it))
