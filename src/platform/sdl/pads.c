// Gamepads, plugged in at any time.
#include "platform/sdl/desktop.h"

static PerchPad *find_pad(PerchWindow *window, SDL_JoystickID id) {
    for (int i = 0; i < PERCH_MAX_PADS; i++) {
        if (window->pads[i].controller && window->pads[i].id == id) {
            return &window->pads[i];
        }
    }
    return NULL;
}

// What is on its south, east, west and north buttons.
static const uint32_t *legends_of(SDL_GameController *controller) {
    static const uint32_t XBOX[] = {'A', 'B', 'X', 'Y'};
    static const uint32_t NINTENDO[] = {'B', 'A', 'Y', 'X'};
    static const uint32_t PLAYSTATION[] = {PERCH_LEGEND_CROSS, PERCH_LEGEND_CIRCLE,
                                           PERCH_LEGEND_SQUARE, PERCH_LEGEND_TRIANGLE};
    switch (SDL_GameControllerGetType(controller)) {
#if SDL_VERSION_ATLEAST(2, 24, 0)
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
#endif
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO: return NINTENDO;
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return PLAYSTATION;
    default: break;
    }
    enum { OF_NINTENDO = 0x057e, OF_SONY = 0x054c }; // For models that SDL has no type for.
    int vendor = SDL_GameControllerGetVendor(controller);
    return vendor == OF_NINTENDO ? NINTENDO : vendor == OF_SONY ? PLAYSTATION : XBOX;
}

static void signal_legends(PerchWindow *window, const PerchPad *pad) {
    for (int i = 0; i < 4 && window->pad_legends != pad->legends; i++) {
        perch_window_report(window, (PerchWindowEvent){PERCH_WINDOW_LEGEND, PERCH_PAD_SOUTH + i,
                                                       .legend = pad->legends[i]});
    }
    window->pad_legends = pad->legends;
}

static void report(PerchWindow *window, const PerchPad *pad, PerchWindowEvent event) {
    event.pad = (int)(pad - window->pads);
    perch_window_report(window, event);
}

static void set_control(PerchWindow *window, PerchPad *pad, int control, bool down) {
    int slot = control - PERCH_PAD_SOUTH;
    if (pad->down[slot] == down) {
        return;
    }
    pad->down[slot] = down;
    if (down) {
        signal_legends(window, pad);
    }
    report(window, pad, (PerchWindowEvent){PERCH_WINDOW_CONTROL, control, down});
}

// A stick or trigger as a button. It lets go further in than it took hold, so it cannot chatter.
static void set_lean(PerchWindow *window, PerchPad *pad, int control, float lean) {
    set_control(window, pad, control, lean > (pad->down[control - PERCH_PAD_SOUTH] ? 0.35f : 0.5f));
}

static void set_axis(PerchWindow *window, PerchPad *pad, int axis, float value) {
    report(window, pad, (PerchWindowEvent){PERCH_WINDOW_AXIS, axis, .value = value});
    if (axis == PERCH_PAD_AXIS_LEFT_X || axis == PERCH_PAD_AXIS_LEFT_Y) {
        int backward = axis == PERCH_PAD_AXIS_LEFT_X ? PERCH_STICK_LEFT : PERCH_STICK_UP;
        set_lean(window, pad, backward, -value);
        set_lean(window, pad, backward + 1, value);
    } else if (axis >= PERCH_PAD_AXIS_LEFT_TRIGGER) {
        set_lean(window, pad, PERCH_PAD_LEFT_TRIGGER + axis - PERCH_PAD_AXIS_LEFT_TRIGGER, value);
    }
}

static uint32_t identity_of(SDL_GameController *controller) {
    char model[33];
    const char *serial = SDL_GameControllerGetSerial(controller);
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(SDL_GameControllerGetJoystick(controller)), model,
                              sizeof model);
    return perch_hash_text(perch_hash_text(PERCH_HASH_START, model), serial ? serial : "");
}

// It gets the place that it had before, if that is free.
static void add_pad(PerchWindow *window, int device) {
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
    SDL_GameController *controller = find_pad(window, id) ? NULL : SDL_GameControllerOpen(device);
    uint32_t identity = controller ? identity_of(controller) : 0;
    PerchPad *place = NULL;
    for (PerchPad *pad = window->pads; controller && pad < window->pads + PERCH_MAX_PADS; pad++) {
        if (!pad->controller &&
            (!place || (pad->identity == identity && place->identity != identity))) {
            place = pad;
        }
    }
    if (place) {
        *place = (PerchPad){controller, id, identity, legends_of(controller)};
    } else if (controller) {
        SDL_GameControllerClose(controller);
    }
}

static void remove_pad(PerchWindow *window, PerchPad *pad) {
    for (int axis = 0; axis < PERCH_PAD_AXIS_COUNT; axis++) {
        set_axis(window, pad, axis, 0);
    }
    for (int control = PERCH_PAD_SOUTH; control < PERCH_CONTROL_COUNT; control++) {
        set_control(window, pad, control, false);
    }
    SDL_GameControllerClose(pad->controller);
    *pad = (PerchPad){.identity = pad->identity};
    report(window, pad, (PerchWindowEvent){PERCH_WINDOW_PAD_LOST});
}

static int control_of(Uint8 button) {
    static const int CONTROLS[SDL_CONTROLLER_BUTTON_MAX] = {
        [SDL_CONTROLLER_BUTTON_A] = PERCH_PAD_SOUTH,
        [SDL_CONTROLLER_BUTTON_B] = PERCH_PAD_EAST,
        [SDL_CONTROLLER_BUTTON_X] = PERCH_PAD_WEST,
        [SDL_CONTROLLER_BUTTON_Y] = PERCH_PAD_NORTH,
        [SDL_CONTROLLER_BUTTON_BACK] = PERCH_PAD_BACK,
        [SDL_CONTROLLER_BUTTON_START] = PERCH_PAD_START,
        [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = PERCH_PAD_LEFT_SHOULDER,
        [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = PERCH_PAD_RIGHT_SHOULDER,
        [SDL_CONTROLLER_BUTTON_DPAD_UP] = PERCH_PAD_UP,
        [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = PERCH_PAD_DOWN,
        [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = PERCH_PAD_LEFT,
        [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = PERCH_PAD_RIGHT,
    };
    return button < SDL_CONTROLLER_BUTTON_MAX ? CONTROLS[button] : 0;
}

void perch_pads_handle(PerchWindow *window, const SDL_Event *event) {
    if (event->type == SDL_CONTROLLERDEVICEADDED) {
        add_pad(window, event->cdevice.which);
    } else if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        PerchPad *pad = find_pad(window, event->cdevice.which);
        if (pad) {
            remove_pad(window, pad);
        }
    } else if (event->type == SDL_CONTROLLERAXISMOTION) {
        PerchPad *pad = find_pad(window, event->caxis.which);
        if (pad && event->caxis.axis < PERCH_PAD_AXIS_COUNT) { // SDL lists them in our order.
            set_axis(window, pad, event->caxis.axis,
                     perch_max((float)event->caxis.value / 32767, -1));
        }
    } else if (event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP) {
        PerchPad *pad = find_pad(window, event->cbutton.which);
        int control = control_of(event->cbutton.button);
        if (pad && control) {
            set_control(window, pad, control, event->cbutton.state == SDL_PRESSED);
        }
    }
}

void perch_window_rumble(PerchWindow *window, int pad, float strength, int duration_ms) {
    Uint16 level = (Uint16)perch_round(strength * UINT16_MAX);
    if (window->pads[pad].controller) {
        SDL_GameControllerRumble(window->pads[pad].controller, level, level, (Uint32)duration_ms);
    }
}

void perch_pads_close(PerchWindow *window) {
    for (int i = 0; i < PERCH_MAX_PADS; i++) {
        if (window->pads[i].controller) {
            SDL_GameControllerClose(window->pads[i].controller);
        }
    }
}
