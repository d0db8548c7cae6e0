// The scene that a friend's link opens on. Its score is what the link's input has just scored here.
#include "shell/shell.h"

#include "platform/system.h"

static void begin(PerchShell *shell, bool watches) {
    PerchError error;
    perch_shell_end_run(shell);
    shell->plan.replay = watches ? shell->plan.link : NULL;
    shell->plan.overrides = (PerchOverrides){0};
    if (!watches) {
        perch_shell_take_rivals_course(shell);
    }
    if (!perch_shell_open_session(shell, -1, &error)) {
        perch_shell_fail(shell, &error);
        shell->quitting = true;
        return;
    }
    shell->menu.run = shell->session->run;
    perch_shell_start_game(shell, false, (PerchMessage){0});
}

static void list_link(PerchMenu *menu) {
    PerchShell *shell = menu->owner;
    const PerchRacing *racing = &shell->racing;
    perch_menu_text(menu, perch_shell_say_result(shell, racing->race.best.result).text);
    if (racing->race.has_strayed) {
        perch_menu_lines(
            menu, "It is from another version\nof the game, and may go\ndifferently in this one.");
    }
    if (racing->own.ticks) {
        perch_menu_text(menu, perch_say_format(perch_shell_language(shell), "You: %s",
                                               perch_shell_say_result(shell, racing->own).text)
                                  .text);
    }
    if (perch_menu_button(menu, "Watch")) {
        begin(shell, true);
    }
    if (perch_menu_button(menu, "Race")) {
        begin(shell, false);
    }
    if (racing->own.ticks) {
        perch_menu_share(menu);
    }
    if (perch_menu_button(menu,
                          PERCH_IN_PAGE ? PERCH_WORDS("Play my own game") : PERCH_WORDS("Quit"))) {
        perch_menu_quit(menu);
    }
}

const PerchScene PERCH_LINK_SCENE = {PERCH_WORDS("A friend's run"), list_link};
