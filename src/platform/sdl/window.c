// The window: opening it, showing frames in it, and pacing the loop.
#include "base/memory.h"
#include "gfx/letterbox.h"
#include "platform/sdl/desktop.h"
#include "platform/timer.h"

#include <unistd.h>

static bool start_video(PerchError *error) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0"); // Or one touch would be a click as well.
    SDL_SetHint(SDL_HINT_MOUSE_TOUCH_EVENTS, "0");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    // Or Windows blurs the pixels on a display that is set to 125%. SDL before 2.24 ignores it.
    SDL_SetHint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");
    SDL_SetHint("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0"); // Or A is east on a Nintendo pad.
    SDL_SetHint("SDL_IME_SHOW_UI", "1");                      // Or Windows lists no candidates.
    // Through X11's own protocol, an input method is offered every key even while text input is
    // off. SDL reaches IBus and Fcitx through D-Bus, but picks the second by the same variable.
    const char *method = SDL_getenv("XMODIFIERS");
    if (method && SDL_strstr(method, "fcitx")) {
        SDL_setenv("SDL_IM_MODULE", "fcitx", 0);
    }
    SDL_setenv("XMODIFIERS", "@im=none", 1);
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        return PERCH_FAIL(error, PERCH_NOWHERE, "no display: %s", SDL_GetError());
    }
    // Finding no display, SDL falls back on a driver whose windows nobody can see.
    const char *driver = SDL_GetCurrentVideoDriver();
    bool unseen = SDL_strcmp(driver, "offscreen") == 0 || SDL_strcmp(driver, "dummy") == 0;
    if (unseen && !SDL_getenv("SDL_VIDEODRIVER")) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        return PERCH_FAIL(error, PERCH_NOWHERE, "no display was found");
    }
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); // Play goes on without gamepads if this fails.
    SDL_StopTextInput();                        // An input method would swallow the keys.
    return true;
}

// With no GPU, Linux emulates OpenGL, which is slower to start and to run than SDL's own scaler.
static bool has_gpu(void) {
#ifdef __linux__
    return SDL_getenv("SDL_RENDER_DRIVER") || access("/dev/dri", F_OK) == 0 ||
           access("/dev/nvidiactl", F_OK) == 0 || access("/dev/dxg", F_OK) == 0 ||
           SDL_strcmp(SDL_GetCurrentVideoDriver(), "wayland") == 0;
#else
    return true;
#endif
}

// The largest whole scale that leaves some of the desktop free, or else whatever size fits.
static PerchRect comfortable_size(PerchWindowLook look, int display) {
    SDL_Rect desktop = {0, 0, look.view_width, look.view_height};
    SDL_GetDisplayUsableBounds(display, &desktop);
    if (look.roomy) {
        return (PerchRect){0, 0, SDL_min(desktop.w - desktop.w / 32, 1600),
                           SDL_min(desktop.h - desktop.h / 16, 900)};
    }
    PerchRect ample = perch_letterbox(look.view_width, look.view_height, desktop.w * 4 / 5,
                                      desktop.h * 9 / 10, false);
    bool fits = look.view_width <= desktop.w && look.view_height <= desktop.h - 40;
    return ample.width < look.view_width && fits
               ? (PerchRect){0, 0, look.view_width, look.view_height}
               : ample;
}

static void make_renderer(PerchWindow *window) {
    if (has_gpu()) {
        window->renderer = SDL_CreateRenderer(window->window, -1, SDL_RENDERER_PRESENTVSYNC);
    }
    if (!window->renderer) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        window->renderer = SDL_CreateRenderer(window->window, -1, SDL_RENDERER_SOFTWARE);
    }
    SDL_RendererInfo info;
    window->vsync = window->renderer && SDL_GetRendererInfo(window->renderer, &info) == 0 &&
                    (info.flags & SDL_RENDERER_PRESENTVSYNC);
}

static void set_icon(SDL_Window *window, const PerchImage *icon) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        icon->pixels, icon->width, icon->height, 32, icon->width * 4, SDL_PIXELFORMAT_ABGR8888);
    SDL_SetWindowIcon(window, surface);
    SDL_FreeSurface(surface);
}

PerchWindow *perch_window_open(const char *title, const PerchImage *icon, PerchWindowLook look,
                               PerchError *error) {
    if (!start_video(error)) {
        return NULL;
    }
    PerchWindow *window = perch_allocate(1, sizeof *window);
    PerchRect size = comfortable_size(look, 0);
    Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    window->window = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      size.width, size.height, flags);
    if (window->window) {
        make_renderer(window);
    }
    if (!window->renderer) {
        perch_error_set(error, PERCH_NOWHERE, "no display will give a window: %s", SDL_GetError());
        perch_window_close(window);
        return NULL;
    }
    if (icon) {
        set_icon(window->window, icon);
    }
    if (SDL_strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0) {
        window->xlib = SDL_LoadObject("libX11.so.6");
        window->layout_group = -1;
    }
    SDL_ShowWindow(window->window);
    window->look = look;
    window->look.fullscreen = false;
    perch_window_set_look(window, look);
    perch_window_measure_refresh(window);
    return window;
}

void perch_window_close(PerchWindow *window) {
    if (!window) {
        return;
    }
    perch_pads_close(window);
    if (window->renderer) {
        SDL_DestroyRenderer(window->renderer);
    }
    if (window->window) {
        SDL_DestroyWindow(window->window);
    }
    SDL_UnloadObject(window->xlib);
    free(window);
    SDL_QuitSubSystem(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER);
    if (!SDL_WasInit(0)) {
        SDL_Quit();
    }
}

// On X11 it is the window manager that stretches a fullscreen window. A window with no border may
// have none to do that, as on a kiosk, so it is moved by hand.
static void set_fullscreen(PerchWindow *window, bool on) {
    SDL_Rect *own = &window->windowed;
    SDL_Rect display;
    int border = 0;
    SDL_GetWindowBordersSize(window->window, &border, NULL, NULL, NULL);
    if (on && !border && SDL_strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0 &&
        SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window->window), &display) == 0) {
        SDL_GetWindowPosition(window->window, &own->x, &own->y);
        SDL_GetWindowSize(window->window, &own->w, &own->h);
        SDL_SetWindowPosition(window->window, display.x, display.y);
        SDL_SetWindowSize(window->window, display.w, display.h);
    }
    SDL_SetWindowFullscreen(window->window, on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    if (!on && own->w) {
        SDL_SetWindowSize(window->window, own->w, own->h);
        SDL_SetWindowPosition(window->window, own->x, own->y);
        *own = (SDL_Rect){0};
    }
}

void perch_window_drop_texture(PerchWindow *window) {
    if (window->texture) {
        SDL_DestroyTexture(window->texture);
        window->texture = NULL;
    }
}

void perch_window_set_look(PerchWindow *window, PerchWindowLook look) {
    PerchWindowLook old = window->look;
    window->look = look;
    if (look.fullscreen != old.fullscreen) {
        set_fullscreen(window, look.fullscreen);
    }
    if (look.view_width == old.view_width && look.view_height == old.view_height) {
        return;
    }
    perch_window_drop_texture(window);
    if (!look.roomy && !(SDL_GetWindowFlags(window->window) & SDL_WINDOW_MAXIMIZED)) {
        PerchRect size = comfortable_size(look, SDL_GetWindowDisplayIndex(window->window));
        SDL_SetWindowSize(window->window, size.width, size.height);
    }
}

// The candidates appear above the bottom left corner, where the shell shows what is composed.
void perch_window_follow_typing(PerchWindow *window) {
    int height;
    SDL_GetWindowSize(window->window, NULL, &height);
    if (window->is_typing) {
        SDL_StartTextInput();
        SDL_SetTextInputRect(&(SDL_Rect){16, height * 3 / 4, 1, 1});
    } else {
        SDL_StopTextInput();
    }
}

void perch_window_set_status(PerchWindow *window, PerchWindowStatus status) {
    if (status.typing != window->is_typing) {
        window->is_typing = status.typing;
        perch_window_follow_typing(window);
    }
}

void perch_window_share(PerchWindow *window, PerchShare share) {
    if (share.link) {
        SDL_SetClipboardText(share.link);
    }
}

bool perch_window_has_fullscreen(const PerchWindow *window) {
    return true;
}

void perch_window_measure_refresh(PerchWindow *window) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->window), &mode);
    window->refresh_ns = 1000000000 / (mode.refresh_rate >= 20 ? mode.refresh_rate : 60);
}

int64_t perch_window_refresh_ns(const PerchWindow *window) {
    return window->refresh_ns;
}

// Where the frame lies in the window, and the window's size, both in real pixels.
static PerchRect viewport(const PerchWindow *window, int *width, int *height) {
    *width = *height = 1;
    SDL_GetRendererOutputSize(window->renderer, width, height);
    PerchWindowLook look = window->look;
    return perch_letterbox(look.view_width, look.view_height, *width, *height, look.fill);
}

PerchVec2 perch_window_size(const PerchWindow *window) {
    int width;
    int height;
    viewport(window, &width, &height);
    return (PerchVec2){(float)width, (float)height};
}

PerchVec2 perch_window_to_frame(const PerchWindow *window, float share_x, float share_y) {
    int width;
    int height;
    PerchRect shown = viewport(window, &width, &height);
    return (PerchVec2){
        (share_x * (float)width - (float)shown.x) * (float)window->look.view_width /
            (float)shown.width,
        (share_y * (float)height - (float)shown.y) * (float)window->look.view_height /
            (float)shown.height,
    };
}

void perch_window_show(PerchWindow *window, const PerchImage *frame) {
    if (!window->texture) {
        window->texture =
            SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_XRGB8888,
                              SDL_TEXTUREACCESS_STREAMING, frame->width, frame->height);
    }
    void *locked;
    int pitch;
    if (!window->texture || SDL_LockTexture(window->texture, NULL, &locked, &pitch) != 0) {
        return;
    }
    // Screens want blue in the lowest byte. Swapping here spares SDL a slower, general conversion.
    for (int y = 0; y < frame->height; y++) {
        const PerchPixel *from = perch_image_at(frame, 0, y);
        uint32_t *to = (void *)((char *)locked + (ptrdiff_t)y * pitch);
        for (int x = 0, width = frame->width; x < width; x++) {
            to[x] = (from[x] & 0xff00ff00u) | (from[x] >> 16 & 0xff) | (from[x] & 0xff) << 16;
        }
    }
    SDL_UnlockTexture(window->texture);

    int width;
    int height;
    PerchRect shown = viewport(window, &width, &height);
    bool whole = shown.width % frame->width == 0;
    SDL_SetTextureScaleMode(window->texture, whole ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
    SDL_SetRenderDrawColor(window->renderer, 0, 0, 0, 255);
    SDL_RenderClear(window->renderer);
    SDL_RenderCopy(window->renderer, window->texture, NULL,
                   &(SDL_Rect){shown.x, shown.y, shown.width, shown.height});
    SDL_RenderPresent(window->renderer);
    window->shown = true;
}

void perch_window_loop(PerchWindow *window, bool (*frame)(void *user), void *user) {
    int64_t due = perch_timer_now();
    for (int64_t began = due; frame(user); began = perch_timer_now()) {
        int64_t now = perch_timer_now();
        if (window->vsync && window->shown) {
            // The display sets the pace, unless it has stopped waiting, as for a hidden window.
            due = began + window->refresh_ns * 3 / 4;
        } else {
            due = due + window->refresh_ns > now ? due + window->refresh_ns : now;
        }
        window->shown = false;
        perch_timer_sleep(due - now);
    }
}
