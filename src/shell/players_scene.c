// The scene that shows who plays with what, and lets a player leave.
#include "shell/shell.h"

static PerchPhrase seat_of(const PerchLanguage *language, const PerchSeats *seats, int player) {
    int seat = seats->of[player];
    return seats->is_unplugged[player]
               ? perch_say_format(language, "Player %d: unplugged", player + 1)
           : seat >= PERCH_FIRST_PAD_SEAT
               ? perch_say_format(language, "Player %d: pad %d", player + 1,
                                  seat - PERCH_FIRST_PAD_SEAT + 1)
               : perch_say_format(language, "Player %d: keys %d", player + 1, seat + 1);
}

static void list_players(PerchMenu *menu) {
    const PerchLanguage *language = perch_shell_language(menu->owner);
    PerchLatch *latch = &((PerchShell *)menu->owner)->latch;
    for (int player = 0; player < latch->seats.count; player++) {
        if (latch->seats.of[player] == PERCH_NO_SEAT) {
            perch_menu_text(
                menu, perch_say_format(language, "Player %d can join in play", player + 1).text);
        } else if (perch_menu_entry(menu, seat_of(language, &latch->seats, player).text,
                                    PERCH_WORDS("Leave"))) {
            perch_latch_dismiss(latch, player);
        }
    }
    if (perch_menu_button(menu, "Back")) {
        perch_menu_pop(menu);
    }
}

const PerchScene PERCH_PLAYERS_SCENE = {PERCH_WORDS("Players"), list_players};
