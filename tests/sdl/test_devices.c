// The SDL platform's input, on SDL's dummy display with its virtual gamepads.
#include "platform/sdl/desktop.h"
#include "support/check.h"
#include "ui/labels.h"

static PerchWindow *window;
static int presses[PERCH_CONTROL_COUNT];
static bool down[PERCH_CONTROL_COUNT];
static PerchLabels labels;
static float axes[PERCH_PAD_AXIS_COUNT];
static PerchWindowEvent last[PERCH_WINDOW_COMPOSING + 1];
static int counts[PERCH_WINDOW_COMPOSING + 1];

static void note(void *user, PerchWindowEvent signal) {
    last[signal.kind] = signal;
    counts[signal.kind]++;
    if (signal.kind == PERCH_WINDOW_CONTROL) {
        presses[signal.control] += signal.down && !signal.repeat;
        down[signal.control] = signal.down;
    } else if (signal.kind == PERCH_WINDOW_AXIS) {
        axes[signal.control] = signal.value;
    } else if (signal.kind == PERCH_WINDOW_LEGEND) {
        perch_labels_set(&labels, signal.control, signal.legend);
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
    assert_int_equal(counts[PERCH_WINDOW_PAD_LOST], 1);
    SDL_JoystickClose(pad);
}

TEST(each_gamepad_has_its_own_number) {
    SDL_Joystick *first = plug_in();
    SDL_Joystick *second = plug_in();
    set_button(second, true);
    assert_int_equal(last[PERCH_WINDOW_CONTROL].pad, 1);
    lean(first, 0.3f);
    assert_int_equal(last[PERCH_WINDOW_AXIS].pad, 0);
}

TEST(a_stick_that_trembles_at_half_way_is_one_press) {
    SDL_Joystick *pad = plug_in();
    for (int i = 0; i < 10; i++) {
        lean(pad, i % 2 ? 0.55f : 0.45f);
    }
    assert_int_equal(presses[PERCH_STICK_RIGHT], 1);
}

// A pad with a maker's numbers, and the two mappings that SDL's own list has for Nintendo's.
static SDL_Joystick *plug_in_model(Uint16 vendor, Uint16 product) {
    int device = SDL_JoystickAttachVirtualEx(&(SDL_VirtualJoystickDesc){
        SDL_VIRTUAL_JOYSTICK_DESC_VERSION, SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15,
        .vendor_id = vendor, .product_id = product});
    char guid[33];
    char line[160];
    SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(device), guid, sizeof guid);
    for (int by_label = 0; by_label < 2; by_label++) {
        SDL_snprintf(line, sizeof line,
                     "%s,Pad,a:b%d,b:b%d,hint:%sSDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,", guid,
                     by_label, !by_label, by_label ? "" : "!");
        assert_true(SDL_GameControllerAddMapping(line) >= 0);
    }
    poll();
    return SDL_JoystickOpen(device);
}

TEST(the_lowest_button_is_south_on_any_pad_and_is_called_what_is_on_it) {
    SDL_Joystick *pads[] = {plug_in_model(0x057e, 0x2009), plug_in_model(0x054c, 0x05c4),
                            plug_in()};
    static const char *const LABELS[] = {"Pad B", "Cross", "Pad A"};
    for (int i = 0; i < COUNT(pads); i++) {
        set_button(pads[i], true);
        set_button(pads[i], false);
        assert_true(presses[PERCH_PAD_SOUTH] == i + 1 && !presses[PERCH_PAD_EAST]);
        assert_string_equal(perch_labels_get(&labels, PERCH_PAD_SOUTH), LABELS[i]);
    }
}

TEST(pads_that_come_back_in_another_order_get_their_own_numbers) {
    plug_in_model(0x057e, 0x2009);
    plug_in_model(0x054c, 0x05c4);
    SDL_JoystickDetachVirtual(1);
    SDL_JoystickDetachVirtual(0);
    poll();
    set_button(plug_in_model(0x054c, 0x05c4), true);
    assert_int_equal(last[PERCH_WINDOW_CONTROL].pad, 1);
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
    assert_near(last[PERCH_WINDOW_POINTER].position.x, 40.5, 0.01);
    assert_near(last[PERCH_WINDOW_POINTER].position.y, 10.5, 0.01);
}

TEST(keys_go_by_their_place_and_repeats_are_marked) {
    SDL_KeyboardEvent key = {SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = {SDL_SCANCODE_W, SDLK_z}};
    push((SDL_Event){.key = key});
    key.repeat = 1;
    push((SDL_Event){.key = key});
    assert_true(presses[PERCH_KEY_W] == 1 && last[PERCH_WINDOW_CONTROL].repeat);
    key = (SDL_KeyboardEvent){SDL_KEYDOWN, .state = SDL_PRESSED,
                              .keysym = {SDL_SCANCODE_RETURN, .mod = KMOD_LALT}};
    push((SDL_Event){.key = key});
    assert_true(counts[PERCH_WINDOW_TOGGLE_FULLSCREEN] == 1 && !presses[PERCH_KEY_ENTER]);
}

TEST(text_input_is_stopped_once_the_window_has_the_focus) {
    poll();
    SDL_StartTextInput();
    push((SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_GAINED}});
    assert_false(SDL_IsTextInputActive());
}

static void keep_text(void *kept, PerchWindowEvent event) {
    if (event.text) {
        SDL_strlcat(kept, event.kind == PERCH_WINDOW_TEXT ? "+" : "?", 64);
        SDL_strlcat(kept, event.text, 64);
    }
}

TEST(text_and_what_is_composed_are_passed_on_while_typing) {
    char kept[64] = "";
    perch_window_set_status(window, (PerchWindowStatus){.typing = true});
    push((SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_GAINED}});
    assert_true(SDL_IsTextInputActive());
    SDL_SetClipboardText("pasted");
    SDL_PushEvent(&(SDL_Event){.edit = {SDL_TEXTEDITING, .text = "tu"}});
    SDL_PushEvent(&(SDL_Event){.text = {SDL_TEXTINPUT, .text = "兔"}});
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .state = SDL_PRESSED,
                                       .keysym = {SDL_SCANCODE_V, SDLK_v, KMOD_LCTRL}}});
    perch_window_poll(window, keep_text, kept);
    assert_string_equal(kept, "?tu+兔+pasted");
    perch_window_set_status(window, (PerchWindowStatus){0});
    assert_false(SDL_IsTextInputActive());
}

TEST(a_reset_of_the_graphics_device_asks_for_the_frame_and_shows_it_in_a_new_texture) {
    static const Uint32 RESETS[] = {SDL_RENDER_DEVICE_RESET, SDL_RENDER_TARGETS_RESET};
    static PerchPixel pixels[100 * 50];
    PerchImage frame = {.width = 100, .height = 50, .pixels = pixels};
    perch_window_show(window, &frame);
    poll();
    for (int i = 0; i < COUNT(RESETS); i++) {
        SDL_SetTextureColorMod(window->texture, 0, 0, 0); // It shows nothing from now on.
        counts[PERCH_WINDOW_EXPOSED] = 0;
        push((SDL_Event){RESETS[i]});
        assert_int_equal(counts[PERCH_WINDOW_EXPOSED], 1);
        memset(pixels, 0xff, sizeof pixels);
        perch_window_show(window, &frame);
        PerchVec2 size = perch_window_size(window);
        SDL_Rect middle = {(int)size.x / 2, (int)size.y / 2, 1, 1};
        uint32_t shown = 0;
        SDL_RenderReadPixels(window->renderer, &middle, SDL_PIXELFORMAT_XRGB8888, &shown, 4);
        assert_int_equal(shown & 0xffffff, 0xffffff);
    }
}

#define IN_WINDOW(name) cmocka_unit_test_setup_teardown(name, open_window, close_window)

RUN_TESTS(
    IN_WINDOW(a_gamepad_plugged_in_during_play_works_and_unplugging_lets_go_of_it),
    IN_WINDOW(each_gamepad_has_its_own_number),
    IN_WINDOW(pads_that_come_back_in_another_order_get_their_own_numbers),
    IN_WINDOW(text_and_what_is_composed_are_passed_on_while_typing),
    IN_WINDOW(a_stick_that_trembles_at_half_way_is_one_press),
    IN_WINDOW(the_lowest_button_is_south_on_any_pad_and_is_called_what_is_on_it),
    IN_WINDOW(text_input_is_stopped_once_the_window_has_the_focus),
    IN_WINDOW(a_reset_of_the_graphics_device_asks_for_the_frame_and_shows_it_in_a_new_texture),
    IN_WINDOW(each_finger_is_a_press_and_its_echo_as_a_mouse_is_not),
    IN_WINDOW(the_pointer_is_given_in_frame_pixels_inside_the_letterbox),
    IN_WINDOW(keys_go_by_their_place_and_repeats_are_marked))
