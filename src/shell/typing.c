// Typing: while the game or a menu waits for text, the keys that type are no buttons.
#include "shell/shell.h"

#include "platform/timer.h"

void perch_shell_follow_typing(PerchShell *shell) {
    if (perch_menu_is_editing(&shell->menu)) { // A new scene seems to be, until it is listed.
        perch_shell_settle_menu(shell);
    }
    bool is_on = shell->menu.depth
                     ? perch_menu_is_editing(&shell->menu)
                     : !shell->session->playback && perch_run_is_typing(shell->session->run);
    if (is_on != shell->typing.is_on) {
        shell->typing = (PerchTyping){is_on};
        shell->stale = true;
    }
}

static bool has_key_from_play(const PerchShell *shell) {
    bool is_held = false;
    for (int key = 0; !shell->typing.has_new_key && key <= PERCH_KEY_SLASH; key++) {
        is_held |= shell->latch.holds[key].is_down;
    }
    return is_held;
}

// If such a key repeats into an input method, that is off until the key is let go.
bool perch_shell_wants_text(const PerchShell *shell) {
    return shell->typing.is_on && !(shell->typing.was_flooded && has_key_from_play(shell));
}

static void deliver(PerchShell *shell, const char *text) {
    char typed[PERCH_MAX_TYPED] = "";
    if (!shell->menu.depth) {
        perch_latch_type(&shell->latch, text);
    } else if (perch_timer_now() >= shell->scenes.deaf_until_ns) {
        perch_typed_add(typed, sizeof typed, perch_span_of(text));
        perch_menu_edit(&shell->menu, typed);
        perch_shell_settle_menu(shell);
        shell->stale = true;
    }
}

static bool take_key(PerchShell *shell, PerchWindowEvent event) {
    PerchTyping *typing = &shell->typing;
    bool is_enter = event.control == PERCH_KEY_ENTER || event.control == PERCH_KEY_KEYPAD_ENTER;
    if (!event.down || perch_control_device(event.control) != PERCH_DEVICE_KEYBOARD) {
        typing->is_held_over = false;
        shell->stale = true;
        return false;
    }
    if (typing->composed.text[0]) { // Every key is the input method's.
        return true;
    }
    typing->has_new_key |= !event.repeat;
    shell->stale = true;
    typing->is_held_over = !typing->has_new_key;
    if ((is_enter && !event.repeat) ||
        (event.control == PERCH_KEY_BACKSPACE && typing->has_new_key)) {
        deliver(shell, is_enter ? "\n" : "\b");
    }
    if (shell->menu.depth && event.control >= PERCH_KEY_RIGHT && event.control <= PERCH_KEY_UP) {
        // Up and down leave the row, where those of a pad spell.
        bool leaves = event.control >= PERCH_KEY_DOWN && !event.repeat &&
                      perch_timer_now() >= shell->scenes.deaf_until_ns;
        shell->menu.stack[shell->menu.depth - 1].is_editing = !leaves;
        return !leaves;
    }
    return perch_control_types(event.control);
}

bool perch_shell_type(PerchShell *shell, PerchWindowEvent event) {
    PerchTyping *typing = &shell->typing;
    if (event.kind != PERCH_WINDOW_CONTROL && event.kind < PERCH_WINDOW_TEXT) {
        return false;
    }
    perch_shell_follow_typing(shell);
    if (!typing->is_on || event.kind == PERCH_WINDOW_CONTROL) {
        return typing->is_on && take_key(shell, event);
    }
    bool composes = event.kind == PERCH_WINDOW_COMPOSING && event.text[0];
    bool floods = composes && has_key_from_play(shell);
    typing->was_flooded |= floods;
    typing->composed = perch_caption_of(composes && !floods ? event.text : "");
    shell->stale = true;
    if (event.kind == PERCH_WINDOW_TEXT && !typing->is_held_over) {
        deliver(shell, event.text);
    }
    return true;
}
