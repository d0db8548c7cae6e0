// Loaded into a game with LD_PRELOAD, it works SDL's virtual gamepads by the lines that are added
// to pads.txt: "plug N", "unplug N", "button N BUTTON DOWN" and "axis N AXIS VALUE". It writes
// rumbles to rumbles.txt.
#include <SDL.h>
#include <dlfcn.h>
#include <stdio.h>

static SDL_Joystick *pads[4];

static int rumble(void *pad, Uint16 low, Uint16 high) {
    FILE *log = low ? fopen("rumbles.txt", "a") : NULL;
    if (log) {
        fprintf(log, "%d %d\n", (int)((SDL_Joystick **)pad - pads), low);
        fclose(log);
    }
    return 0;
}

static void obey(const char *line) {
    char *rest = SDL_strchr(line, ' ');
    int pad = (int)SDL_strtol(rest, &rest, 10);
    int part = (int)SDL_strtol(rest, &rest, 10);
    int value = (int)SDL_strtol(rest, &rest, 10);
    if (line[0] == 'p') {
        pads[pad] = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&(SDL_VirtualJoystickDesc){
            SDL_VIRTUAL_JOYSTICK_DESC_VERSION, SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15,
            .vendor_id = 1, .product_id = (Uint16)(1 + pad), .userdata = &pads[pad],
            .Rumble = rumble}));
    } else if (line[0] == 'b') {
        SDL_JoystickSetVirtualButton(pads[pad], part, (Uint8)value);
    } else if (line[0] == 'a') {
        SDL_JoystickSetVirtualAxis(pads[pad], part, (Sint16)value);
    }
    for (int device = 0; line[0] == 'u' && device < SDL_NumJoysticks(); device++) {
        if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(pads[pad])) {
            SDL_JoystickDetachVirtual(device);
        }
    }
}

// One line a frame, once the frame's events have been taken.
int SDL_PollEvent(SDL_Event *event) {
    static FILE *orders;
    int (*real)(SDL_Event *);
    *(void **)&real = dlsym(RTLD_NEXT, "SDL_PollEvent");
    int has_event = real(event);
    char line[64];
    orders = orders ? orders : fopen("pads.txt", "r");
    if (orders && !has_event) {
        clearerr(orders);
        if (fgets(line, sizeof line, orders)) {
            obey(line);
        }
    }
    return has_event;
}
