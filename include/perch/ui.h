// Scenes with menus, and helpers for a HUD. All work with keyboard, gamepad, mouse and touch.
//
// Scenes lie on a stack over the game, and only the top one shows. They run outside `step`, take no
// ticks and are not recorded. docs/games.md has examples.
#ifndef PERCH_UI_H
#define PERCH_UI_H

#include <perch/context.h>

#define PERCH_MAX_SCENES 16 // On the stack at once, and in the descriptor's table.
#define PERCH_MAX_MENU_ROWS 64
#define PERCH_MENU_VALUES 16
#define PERCH_MENU_STRINGS 4
#define PERCH_MAX_HUD_BUTTONS 32

typedef struct PerchMenu PerchMenu;

// The stack keeps its address, so make it a constant.
typedef struct PerchScene {
    // Its heading, and the label of the button that opens it. A scene that has `draw` and no `menu`
    // shows no heading.
    const char *title;
    // Lists the rows, from the top. It is called often, and should act only when a row returns
    // true. NULL gives a lone Back button.
    void (*menu)(PerchMenu *menu);
    // Paints over the game and under the menu, with the calls that a game's `draw` has. Optional.
    void (*draw)(PerchContext *context);
    float height_share; // How far down the view the menu's centre lies, up to 1; 0 means 0.5.
    bool lively;        // The game goes on behind it, undimmed and with no input.
} PerchScene;

// Rows, in a scene's `menu`. Labels are translated and copied, and cut short if the view is too
// narrow for them.

// A button. True when the player chooses it.
bool perch_menu_button(PerchMenu *menu, const char *label);
// One of `count` names, by its index. True when the player changes `*index`.
bool perch_menu_choice(PerchMenu *menu, const char *label, int *index, const char *const *names,
                       int count);
// A level from 0 to 10. True when the player sets `*level`.
bool perch_menu_slider(PerchMenu *menu, const char *label, int *level);
// A string of up to `size` bytes that the player edits. True when they confirm it.
bool perch_menu_input(PerchMenu *menu, const char *label, char *text, size_t size);
// A button that goes to the descriptor's `level_select`, if it has one.
void perch_menu_level_select(PerchMenu *menu);
// A button that lets the player share the run, by a link.
void perch_menu_share(PerchMenu *menu);
// A line that is only there to be read.
void perch_menu_text(PerchMenu *menu, const char *text);

// What a `menu` can see.

// The run, for the calls that context.h and level.h allow anywhere. The state must not be changed.
PerchContext *perch_menu_context(PerchMenu *menu);
// One of PERCH_MENU_VALUES numbers for choices and sliders to keep their values in. All scenes
// share them. They begin at 0 and last until the program ends.
int *perch_menu_value(PerchMenu *menu, int slot);
// One of PERCH_MENU_STRINGS strings of PERCH_MAX_TYPED bytes, for perch_menu_input, kept likewise.
char *perch_menu_string(PerchMenu *menu, int slot);
// A menu's number, in `draw`. It is 0 in a headless run.
int perch_scene_value(const PerchContext *context, int slot);

// What a `menu` can do. Each takes effect when it returns.

// Opens a scene over this one, or goes back to it if it is on the stack already.
void perch_menu_push(PerchMenu *menu, const PerchScene *scene);
// Closes this scene, as Escape does.
void perch_menu_pop(PerchMenu *menu);
// Closes all scenes and gives the game one recorded tap of an action. This and the next are the
// only ways from a menu to the rules. After perch_menu_restart, the tap goes to the new game.
void perch_menu_press(PerchMenu *menu, int action);
// The same with text, which the game gets as if it had been typed, and Enter after it.
void perch_menu_type(PerchMenu *menu, const char *text);
// Begins a new game. If that would replace saved progress, the player is asked first.
void perch_menu_restart(PerchMenu *menu);
// Ends the run and shows the title screen. Without one, it is perch_menu_restart.
void perch_menu_title(PerchMenu *menu);
// Ends the program.
void perch_menu_quit(PerchMenu *menu);

// The HUD, in `draw`. Places are in frame pixels, whatever the camera.

// For perch_hud_button, in place of an action: opens the pause menu. Such a button shows only for a
// few seconds after a mouse or finger was used, and never in a headless run.
#define PERCH_HUD_PAUSE (-1)

// Draws a row of `most` icons from `position` rightward: frame 0 of an image for each point of
// `value`, and frame 1 for each that is missing. Above 10, it draws one icon and a number.
void perch_hud_meter(PerchContext *context, int asset, PerchVec2 position, int value, int most);
// Draws a panel like those of the menus, in the game's theme.
void perch_hud_panel(PerchContext *context, PerchBox box);
// Draws a button. While no scene is open, a click or touch inside it holds `action` as a key would,
// and does not also count as mouse_left or touch.
void perch_hud_button(PerchContext *context, PerchBox box, const char *label, int action);
// Takes an action's button off a touch screen for this frame, as when it would do nothing.
void perch_hud_hide_action(PerchContext *context, int action);
// Whether a scene that is not `lively` lies over this frame, so that text would only clutter it.
bool perch_is_covered(const PerchContext *context);
// The game's credits, translated, with a line feed between lines; or "".
const char *perch_credits(const PerchContext *context);
// Whether a replay is being watched, so that no record in it is the player's. Also in `menu`.
bool perch_is_replay(const PerchContext *context);
// What to press for an action on the device last used, such as "Space" or "Pad A". In a headless
// run it is the first default. It is "" for an action without controls. Also in `menu`.
const char *perch_action_label(const PerchContext *context, int action);
// What to press to pause, likewise. It is "" on a touch screen, where the button is in sight.
const char *perch_pause_label(const PerchContext *context);
// As perch_action_label for one of several players, on the keys or the pad that they have joined
// with.
const char *perch_player_label(const PerchContext *context, int player, int action);

#endif
