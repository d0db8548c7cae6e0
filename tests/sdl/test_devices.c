// The SDL platform's input, on SDL's dummy display with its virtual gamepads.
#include "platform/sdl/desktop.h"
#include "support/check.h"

static PerchWindow *window;
static int presses[PERCH_CONTROL_COUNT];
static bool down[PERCH_CONTROL_COUNT];
static float axes[PERCH_PAD_AXIS_COUNT];
static PerchSignal last[PERCH_SIGNAL_LEGEND + 1];
static int counts[PERCH_SIGNAL_LEGEND + 1];

static void note(void *user, PerchSignal signal) {
    last[signal.kind] = signal;
    counts[signal.kind]++;
    if (signal.kind == PERCH_SIGNAL_CONTROL) {
        presses[signal.control] += signal.down && !signal.repeat;
        down[signal.control] = signal.down;
    } else if (signal.kind == PERCH_SIGNAL_AXIS) {
        axes[signal.control] = signal.value;
    }
}

static void poll(void) {
    perch_window_poll(window, note, NULL);
}

static int open_window(void **unused) {
    PerchError error;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    memset(presses, 0, sizeof presses);
    memset(counts, 0, sizeof counts);
    window = perch_window_open("test", NULL, (PerchWindowLook){100, 50}, &error);
    return !window;
}

static int close_window(void **unused) {
    perch_window_close(window);
    return 0;
}

static SDL_Joystick *plug_in(void) {
    int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0);
    assert_true(device >= 0);
    poll();
    return SDL_JoystickOpen(device);
}

static void set_button(SDL_Joystick *pad, bool pressed) {
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, pressed);
    poll();
}

static void lean(SDL_Joystick *pad, float share) {
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, (Sint16)(share * 32767));
    poll();
}

TEST(a_gamepad_plugged_in_during_play_works_and_unplugging_lets_go_of_it) {
    poll();
    SDL_Joystick *pad = plug_in();
    set_button(pad, true);
    lean(pad, -0.9f);
    assert_true(presses[PERCH_PAD_SOUTH] == 1 && down[PERCH_PAD_SOUTH] && down[PERCH_STICK_LEFT]);
    assert_near(axes[PERCH_PAD_AXIS_LEFT_X], -0.9, 0.001);
    SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    poll();
    assert_false(down[PERCH_PAD_SOUTH] || down[PERCH_STICK_LEFT]);
    assert_near(axes[PERCH_PAD_AXIS_LEFT_X], 0, 0);
    assert_int_equal(counts[PERCH_SIGNAL_PAD_LOST], 1);
    SDL_JoystickClose(pad);
}

TEST(a_button_stays_down_while_any_gamepad_holds_it) {
    SDL_Joystick *first = plug_in();
    SDL_Joystick *second = plug_in();
    set_button(first, true);
    set_button(second, true);
    set_button(first, false);
    assert_true(down[PERCH_PAD_SOUTH]);
    set_button(second, false);
    assert_false(down[PERCH_PAD_SOUTH]);
}

TEST(a_stick_that_trembles_at_half_way_is_one_press) {
    SDL_Joystick *pad = plug_in();
    for (int i = 0; i < 10; i++) {
        lean(pad, i % 2 ? 0.55f : 0.45f);
    }
    assert_int_equal(presses[PERCH_STICK_RIGHT], 1);
}

static void push(SDL_Event event) {
    SDL_PushEvent(&event);
    poll();
}

TEST(each_finger_is_a_press_and_its_echo_as_a_mouse_is_not) {
    push((SDL_Event){.tfinger = {SDL_FINGERDOWN, .x = 0.5f, .y = 0.5f}});
    push((SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .which = SDL_TOUCH_MOUSEID,
                                .button = SDL_BUTTON_LEFT, .state = SDL_PRESSED}});
    push((SDL_Event){.tfinger = {SDL_FINGERDOWN, .fingerId = 1}});
    push((SDL_Event){.tfinger = {SDL_FINGERUP}});
    assert_true(presses[PERCH_TOUCH] == 2 && down[PERCH_TOUCH] && !presses[PERCH_MOUSE_LEFT]);
    push((SDL_Event){.tfinger = {SDL_FINGERUP, .fingerId = 1}});
    assert_false(down[PERCH_TOUCH]);
}

TEST(the_pointer_is_given_in_frame_pixels_inside_the_letterbox) {
    SDL_SetWindowSize(window->window, 340, 250); // Three times 100x50, with bars of 20 and 50.
    poll();
    push((SDL_Event){.motion = {SDL_MOUSEMOTION, .x = 20 + 3 * 40 + 1, .y = 50 + 3 * 10 + 1}});
    assert_near(last[PERCH_SIGNAL_POINTER].position.x, 40.5, 0.01);
    assert_near(last[PERCH_SIGNAL_POINTER].position.y, 10.5, 0.01);
}

TEST(keys_go_by_their_place_and_repeats_are_marked) {
    SDL_KeyboardEvent key = {SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = {SDL_SCANCODE_W, SDLK_z}};
    push((SDL_Event){.key = key});
    key.repeat = 1;
    push((SDL_Event){.key = key});
    assert_true(presses[PERCH_KEY_W] == 1 && last[PERCH_SIGNAL_CONTROL].repeat);
    key = (SDL_KeyboardEvent){SDL_KEYDOWN, .state = SDL_PRESSED,
                              .keysym = {SDL_SCANCODE_RETURN, .mod = KMOD_LALT}};
    push((SDL_Event){.key = key});
    assert_true(counts[PERCH_SIGNAL_TOGGLE_FULLSCREEN] == 1 && !presses[PERCH_KEY_ENTER]);
}

#define IN_WINDOW(name) cmocka_unit_test_setup_teardown(name, open_window, close_window)

RUN_TESTS(IN_WINDOW(a_gamepad_plugged_in_during_play_works_and_unplugging_lets_go_of_it),
          IN_WINDOW(a_button_stays_down_while_any_gamepad_holds_it),
          IN_WINDOW(a_stick_that_trembles_at_half_way_is_one_press),
          IN_WINDOW(each_finger_is_a_press_and_its_echo_as_a_mouse_is_not),
          IN_WINDOW(the_pointer_is_given_in_frame_pixels_inside_the_letterbox),
          IN_WINDOW(keys_go_by_their_place_and_repeats_are_marked))
