#include "ui/hud.h"

#include "ui/look.h"

#include <assert.h>
#include <stdio.h>

enum { LONGEST_METER = 10 };

// Returns the camera to put back.
static PerchCamera drop_camera(PerchCanvas *canvas) {
    PerchCamera camera = perch_canvas_camera(canvas);
    perch_canvas_set_camera(canvas, (PerchCamera){0});
    return camera;
}

static void draw_count(PerchLook look, int count, PerchBox icon) {
    char text[16];
    snprintf(text, sizeof text, "%d", count);
    PerchTextStyle style = {.scale = (int)look.unit, .outline = look.theme.border};
    PerchVec2 corner = {icon.x + icon.width + 3 * look.unit,
                        icon.y + (float)perch_floor((icon.height - 11 * look.unit) / 2)};
    perch_draw_text(look.canvas, text, corner, &style);
}

void perch_hud_meter(PerchContext *context, int asset, PerchVec2 position, int value, int most) {
    PerchCanvas *canvas = perch_canvas(context);
    PerchCamera camera = drop_camera(canvas);
    const PerchImage *image = perch_image(context, asset);
    PerchRect frame = perch_image_frame(image, 0);
    int icons = most > LONGEST_METER ? 1 : most;
    for (int i = 0; i < icons; i++) {
        perch_draw_part(canvas, image, perch_image_frame(image, i >= value),
                        (PerchVec2){position.x + (float)(i * (frame.width + 1)), position.y});
    }
    if (most > LONGEST_METER) {
        draw_count(perch_look_of(context, canvas), value > 0 ? value : 0,
                   (PerchBox){position.x, position.y, (float)frame.width, (float)frame.height});
    }
    perch_canvas_set_camera(canvas, camera);
}

void perch_hud_panel(PerchContext *context, PerchBox box) {
    PerchCanvas *canvas = perch_canvas(context);
    PerchCamera camera = drop_camera(canvas);
    perch_look_panel(perch_look_of(context, canvas), box);
    perch_canvas_set_camera(canvas, camera);
}

static void draw_button(PerchLook look, PerchBox box, const char *label, bool held) {
    if (held) {
        look.theme.text = look.theme.panel;
        look.theme.panel = look.theme.accent;
    }
    perch_look_panel(look, box);
    box.height -= look.unit; // The panel's lower edge is the thicker.
    perch_look_caption(look, label, perch_box_inset(box, 2 * look.unit, 0), PERCH_ALIGN_CENTER,
                       look.theme.text);
}

void perch_hud_button(PerchContext *context, PerchBox box, const char *label, int action) {
    assert(action >= PERCH_HUD_PAUSE && action < context->game->actions.count &&
           "no such action in .actions");
    PerchCanvas *canvas = perch_canvas(context);
    PerchHud *hud = context->frame.hud;
    if (action == PERCH_HUD_PAUSE && !(hud && hud->offers_pause)) {
        return;
    }
    if (hud) {
        assert(hud->button_count < PERCH_MAX_HUD_BUTTONS && "too many HUD buttons in one frame");
        hud->buttons[hud->button_count++] = (PerchHudButton){box, action};
    }
    PerchCamera camera = drop_camera(canvas);
    int player = hud && hud->seats ? perch_int_max(perch_seats_find(hud->seats, 0), 0) : 0;
    draw_button(perch_look_of(context, canvas), box, perch_translate(context, label),
                action >= 0 && (context->input.of[player].held >> action & 1));
    perch_canvas_set_camera(canvas, camera);
}

void perch_hud_hide_action(PerchContext *context, int action) {
    assert(action >= 0 && action < context->game->actions.count && "no such action in .actions");
    if (context->frame.hud) {
        context->frame.hud->hidden_actions |= PERCH_BIT(action);
    }
}

const char *perch_credits(const PerchContext *context) {
    const char *credits = context->game->credits ? context->game->credits : "";
    return context->phase & (PERCH_PHASE_DRAW | PERCH_PHASE_MENU)
               ? perch_translate(context, credits)
               : credits;
}

const PerchHudButton *perch_hud_button_at(const PerchHud *hud, PerchVec2 point) {
    for (int i = 2 * hud->button_count - 1; i >= 0; i--) {
        const PerchHudButton *button = &hud->buttons[i % hud->button_count];
        PerchBox box = button->box;
        float least = i < hud->button_count ? hud->touch_size : 0;
        if (perch_box_contains(perch_box_inset(box, perch_min(box.width - least, 0) / 2,
                                               perch_min(box.height - least, 0) / 2),
                               point)) {
            return button;
        }
    }
    return NULL;
}

void perch_hud_name_buttons(PerchHud *hud, const PerchGame *game, const PerchLanguage *language) {
    static const char *const ARROWS[] = {"↑", "↓", "←", "→"};
    for (int i = 0; i < game->actions.count; i++) {
        PerchOnScreen place = perch_action_on_screen(game, i);
        PerchPhrase button = perch_say_format(language, "Button %c", perch_action_letter(game, i));
        snprintf(hud->touch_labels[i], sizeof hud->touch_labels[i], "%.31s",
                 place >= PERCH_ON_SCREEN_UP       ? ARROWS[place - PERCH_ON_SCREEN_UP]
                 : place == PERCH_ON_SCREEN_BUTTON ? button.text
                                                   : "");
    }
}

const char *perch_hud_label(const PerchHud *hud, const PerchLanguage *language, int control) {
    return perch_say_as(language, "key",
                        hud ? perch_labels_get(&hud->labels, control)
                            : perch_control_label(control));
}

// NULL in a headless run.
static const PerchHud *hud_of(const PerchContext *context) {
    assert((context->phase & (PERCH_PHASE_DRAW | PERCH_PHASE_MENU)) &&
           "only draw and menus can see controls and menu values");
    return context->frame.hud;
}

bool perch_is_replay(const PerchContext *context) {
    const PerchHud *hud = hud_of(context);
    return hud && hud->is_replay;
}

bool perch_is_covered(const PerchContext *context) {
    const PerchHud *hud = hud_of(context);
    return hud && hud->covered;
}

// With no window, it is the first of the defaults that the player could use.
static const char *default_label(const PerchLanguage *language, const PerchAction *action,
                                 int player) {
    PerchSpan names = perch_span_of(action->keys[player] ? action->keys[player] : action->controls);
    while (names.length) {
        int control = perch_control_find(perch_span_take_item(&names), NULL);
        if (!player || action->keys[player] || perch_control_device(control) == PERCH_DEVICE_PAD) {
            return perch_hud_label(NULL, language, control);
        }
    }
    return "";
}

const char *perch_player_label(const PerchContext *context, int player, int action) {
    const PerchGame *game = context->game;
    assert(action >= 0 && action < game->actions.count && "no such action in .actions");
    assert(player >= 0 && player < perch_game_players(game) && "no such player");
    const PerchAction *own = &game->actions.items[action];
    const PerchHud *hud = hud_of(context);
    if (!hud) {
        return default_label(context->setup.language, own, player);
    }
    int seat = game->players > 1 && hud->seats ? hud->seats->of[player] : PERCH_NO_SEAT;
    int set = seat == PERCH_NO_SEAT || seat >= PERCH_FIRST_PAD_SEAT ? player : seat;
    PerchDevice device = seat >= PERCH_FIRST_PAD_SEAT ? PERCH_DEVICE_PAD
                         : set || (seat == 0 && hud->device == PERCH_DEVICE_PAD)
                             ? PERCH_DEVICE_KEYBOARD
                             : hud->device;
    const PerchBinding *binding = &hud->bindings->of[set * game->actions.count + action];
    int control = perch_binding_first_on(binding, device);
    if (device == PERCH_DEVICE_TOUCH && hud->touch_labels[action][0]) {
        return hud->touch_labels[action];
    }
    control = control < 0 ? binding->controls[0] : control;
    return binding->count ? perch_hud_label(hud, context->setup.language, control) : "";
}

const char *perch_pause_label(const PerchContext *context) {
    const PerchHud *hud = hud_of(context);
    PerchDevice device = hud ? hud->device : PERCH_DEVICE_KEYBOARD;
    int key =
        perch_bindings_reserve(context->game, PERCH_KEY_ESCAPE) ? PERCH_KEY_ESCAPE : PERCH_KEY_P;
    return device == PERCH_DEVICE_TOUCH
               ? ""
               : perch_hud_label(hud, context->setup.language,
                                 device == PERCH_DEVICE_PAD ? PERCH_PAD_START : key);
}

const char *perch_action_label(const PerchContext *context, int action) {
    return perch_player_label(context, 0, action);
}

int perch_scene_value(const PerchContext *context, int slot) {
    assert(slot >= 0 && slot < PERCH_MENU_VALUES && "no such slot for a menu's value");
    const PerchHud *hud = hud_of(context);
    return hud ? hud->values[slot] : 0;
}
