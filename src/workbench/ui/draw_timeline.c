// The timeline, and the buttons under it.
#include "workbench/ui/pen.h"

static float x_of(const PerchDevUi *ui, PerchBox track, int tick) {
    int span = ui->length - ui->history.first;
    double share = span > 0 ? (double)(tick - ui->history.first) / span : 1;
    return track.x + (float)(share * track.width);
}

static void draw_track(PerchDevUi *ui, PerchBox track) {
    const PerchHistory *history = &ui->history;
    PerchCanvas *screen = ui->screen;
    float now = x_of(ui, track, ui->run->tick);
    PerchBox groove = perch_box_inset(track, 0, 3);
    perch_draw_box(screen, groove, PERCH_INK_RAISED);
    groove.width = now - track.x;
    perch_draw_box(screen, groove, PERCH_INK_CHOSEN);
    float drawn = -1;
    for (int i = 0; i < history->tuning_count; i++) {
        float x = x_of(ui, track, history->tunings[i].tick);
        if (x >= drawn + 0.5f) {
            perch_draw_box(screen, (PerchBox){x, groove.y, 1, groove.height}, PERCH_INK_CHANGED);
            drawn = x;
        }
    }
    for (int i = 0; i < history->hurt_count; i++) {
        float x = x_of(ui, track, history->hurts[i].tick);
        float reach = history->hurts[i].lost_tick ? 2 : 0;
        perch_draw_box(screen, (PerchBox){x - 1, groove.y - reach, 2, groove.height + 2 * reach},
                       PERCH_INK_HURT);
    }
    perch_draw_box(screen, (PerchBox){now - 1, track.y, 2, track.height}, PERCH_INK_TEXT);
    perch_pen_hotspot(ui, PERCH_HOTSPOT_TRACK, perch_box_inset(track, 0, -2), 0);
}

static void draw_transport(PerchDevUi *ui, PerchBox row) {
    const PerchRun *run = ui->run;
    float x = row.x;
    perch_pen_button(ui, &x, row.y, "◀◀", PERCH_BUTTON_REWIND, ui->rewinding);
    perch_pen_button(ui, &x, row.y, "◀|", PERCH_BUTTON_BACK, false);
    perch_pen_button(ui, &x, row.y, ui->paused ? "▶" : "||", PERCH_BUTTON_PAUSE, ui->paused);
    perch_pen_button(ui, &x, row.y, "|▶", PERCH_BUTTON_FORWARD, false);
    x += 4;
    perch_pen_button(ui, &x, row.y, "−", PERCH_BUTTON_SLOWER, ui->speed < 0);
    PerchCaption speed = ui->speed < 0 ? perch_caption_format("1/%d", 1 << -ui->speed)
                                       : perch_caption_format("%d×", 1 << ui->speed);
    perch_pen_text(ui, (PerchBox){x - 1, row.y + 1, 26}, speed.text, PERCH_ALIGN_CENTER,
                   ui->speed ? PERCH_INK_CHANGED : PERCH_INK_TEXT);
    x += 26;
    perch_pen_button(ui, &x, row.y, "+", PERCH_BUTTON_FASTER, ui->speed > 0);
    int tenths = (int)(run->tick * 10.0 / run->rules.tick_rate);
    PerchPhrase time =
        perch_say_format(perch_pen_language(ui), "%d:%02d.%d   tick %d of %d", tenths / 600,
                         tenths / 10 % 60, tenths % 10, run->tick, ui->length);
    perch_pen_text(ui, (PerchBox){x + 4, row.y + 1, row.x + row.width - x - 4}, time.text,
                   PERCH_ALIGN_LEFT, PERCH_INK_TEXT);
}

static void draw_buttons(PerchDevUi *ui, PerchBox row) {
    float x = row.x;
    perch_pen_button(ui, &x, row.y, "Keys: F1", PERCH_BUTTON_KEYS, ui->shows_keys);
    perch_pen_button(ui, &x, row.y, "Boxes", PERCH_BUTTON_BOXES, ui->shows_boxes);
    perch_pen_button(ui, &x, row.y, "Last hit", PERCH_BUTTON_TO_HURT, false);
    perch_pen_button(ui, &x, row.y, "Restart", PERCH_BUTTON_RESTART, false);
    if (perch_dev_ui_can_survey(ui)) {
        perch_pen_button(ui, &x, row.y, "Survey", PERCH_BUTTON_SURVEY, ui->survey.is_running);
    }
    if (ui->follows_replay || ui->is_led) {
        perch_pen_button(ui, &x, row.y, "Take over", PERCH_BUTTON_TAKE_OVER, false);
    }
    bool branches = !ui->follows_replay && !ui->is_led && ui->run->tick < ui->history.last &&
                    !perch_run_has_crashed(ui->run);
    PerchPhrase note = branches ? perch_say_format(perch_pen_language(ui), "Play cuts the rest")
                                : perch_say_format(perch_pen_language(ui), "seed %llu",
                                                   (unsigned long long)ui->run->setup.seed);
    perch_pen_text(ui, (PerchBox){x + 4, row.y + 1, row.x + row.width - x - 4}, note.text,
                   PERCH_ALIGN_RIGHT, branches ? PERCH_INK_CHANGED : PERCH_INK_FAINT);
}

void perch_dev_ui_draw_bar(PerchDevUi *ui) {
    PerchBox box = perch_pen_part(ui, ui->layout.bar, NULL);
    draw_track(ui, (PerchBox){box.x + 1, box.y + 2, box.width - 2, 12});
    draw_transport(ui, (PerchBox){box.x, box.y + 17, box.width});
    draw_buttons(ui, (PerchBox){box.x, box.y + 32, box.width});
}
