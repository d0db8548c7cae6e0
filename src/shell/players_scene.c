// The scene that shows who plays with what, and lets a player leave.
#include "shell/shell.h"

static PerchCaption seat_of(const PerchSeats *seats, int player) {
    int seat = seats->of[player];
    return seats->is_unplugged[player] ? perch_caption_of("unplugged")
           : seat >= PERCH_FIRST_PAD_SEAT
               ? perch_caption_format("pad %d", seat - PERCH_FIRST_PAD_SEAT + 1)
               : perch_caption_format("keys %d", seat + 1);
}

static void list_players(PerchMenu *menu) {
    PerchLatch *latch = &((PerchShell *)menu->owner)->latch;
    for (int player = 0; player < latch->seats.count; player++) {
        PerchCaption who = perch_caption_format("Player %d", player + 1);
        if (latch->seats.of[player] == PERCH_NO_SEAT) {
            perch_menu_text(menu, perch_caption_format("%s can join in play", who.text).text);
        } else if (perch_menu_entry(
                       menu,
                       perch_caption_format("%s: %s", who.text, seat_of(&latch->seats, player).text)
                           .text,
                       "Leave")) {
            perch_latch_dismiss(latch, player);
        }
    }
    if (perch_menu_button(menu, "Back")) {
        perch_menu_pop(menu);
    }
}

const PerchScene PERCH_PLAYERS_SCENE = {"Players", list_players};
