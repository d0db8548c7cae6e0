// Words over the viewport: broken files, news, and the list of keys.
#include "workbench/ui/pen.h"

// The label of `key`, if there is one, follows `words`.
static const struct {
    const char *words, *deed;
    int key;
} KEYS[] = {
    {"", PERCH_WORDS("pause, or play on from here"), PERCH_KEY_P},
    {"Backspace", PERCH_WORDS("hold to rewind")},
    {"", PERCH_WORDS("one tick back; Shift: ten"), PERCH_KEY_COMMA},
    {"", PERCH_WORDS("one tick on; Shift: ten"), PERCH_KEY_PERIOD},
    {"Home, End", PERCH_WORDS("the first or the last tick")},
    {"", PERCH_WORDS("slower"), PERCH_KEY_LEFT_BRACKET},
    {"", PERCH_WORDS("faster"), PERCH_KEY_RIGHT_BRACKET},
    {"", PERCH_WORDS("restart on the same seed"), PERCH_KEY_R},
    {"Shift+", PERCH_WORDS("restart this level"), PERCH_KEY_R},
    {"Enter", PERCH_WORDS("take over from a replay or route")},
    {"", PERCH_WORDS("jump back to the last hit"), PERCH_KEY_J},
    {"", PERCH_WORDS("hit boxes and collision tiles"), PERCH_KEY_B},
    {PERCH_WORDS("Click"), PERCH_WORDS("inspect an entity")},
    {"F2", PERCH_WORDS("survey the level, as saving does")},
    {"F3", PERCH_WORDS("play the next finding; Shift: back")},
    {"Tab", PERCH_WORDS("give the arrows to the panel")},
    {"↑ ↓", PERCH_WORDS("choose a value")},
    {PERCH_WORDS("← →, or drag"), PERCH_WORDS("change it; Shift: ten steps")},
    {"Delete", PERCH_WORDS("put the file's value back")},
    {"Ctrl+", PERCH_WORDS("save the tuning"), PERCH_KEY_S},
    {"F9", PERCH_WORDS("the last ten seconds as a GIF")},
    {"F12", PERCH_WORDS("screenshot")},
    {PERCH_WORDS("Ctrl+key"), PERCH_WORDS("where the game has the key")},
};

enum { KEY_COUNT = sizeof KEYS / sizeof KEYS[0], KEYS_WIDTH = 256, KEY_WIDTH = 70 };

static void draw_key(const PerchDevUi *ui, PerchBox *row, const char *key, const char *deed) {
    perch_pen_text(ui, (PerchBox){row->x, row->y, KEY_WIDTH - 6}, key, PERCH_ALIGN_RIGHT,
                   PERCH_INK_CHANGED);
    perch_pen_text(ui, (PerchBox){row->x + KEY_WIDTH, row->y, row->width - KEY_WIDTH}, deed,
                   PERCH_ALIGN_LEFT, PERCH_INK_TEXT);
    row->y += perch_pen_row_height(ui);
}

static void draw_keys(PerchDevUi *ui) {
    const PerchGame *game = ui->run->game;
    PerchBox surround = ui->layout.surround;
    int count = KEY_COUNT;
    for (int i = 0; i < game->actions.count; i++) {
        count += game->actions.items[i].dev_only;
    }
    float height = (float)count * perch_pen_row_height(ui) + 20;
    PerchBox box = {(float)perch_floor(perch_max((surround.width - KEYS_WIDTH) / 2, 0)),
                    (float)perch_floor(perch_max((surround.height - height) / 2, 0)), KEYS_WIDTH,
                    height};
    PerchBox row = perch_pen_part(ui, box, "The workbench's keys");
    perch_pen_hotspot(ui, PERCH_HOTSPOT_BUTTON, box, PERCH_BUTTON_KEYS);
    for (int i = 0; i < KEY_COUNT; i++) {
        const char *label = KEYS[i].key ? perch_say_as(perch_pen_language(ui), "key",
                                                       perch_labels_get(ui->labels, KEYS[i].key))
                                        : "";
        draw_key(ui, &row, perch_caption_format("%s%s", KEYS[i].words, label).text, KEYS[i].deed);
    }
    for (int i = 0; i < game->actions.count; i++) {
        const PerchAction *action = &game->actions.items[i];
        PerchSpan controls = perch_span_of(action->controls);
        int control = perch_control_find(perch_span_take_item(&controls), NULL);
        if (action->dev_only && control >= 0) {
            draw_key(
                ui, &row, perch_labels_get(ui->labels, control),
                perch_say_format(perch_pen_language(ui), "the game's \"%s\"", action->name).text);
        }
    }
}

// Returns its height.
static float draw_banner(const PerchDevUi *ui, const char *text, float y, bool upward,
                         PerchColor color) {
    PerchTextStyle style = {.color = PERCH_INK_TEXT, .wrap_width = ui->layout.surround.width - 16};
    PerchVec2 size = perch_text_size(text, &style);
    PerchBox box = {3, upward ? y - size.y - 6 : y, size.x + 10, size.y + 6};
    perch_draw_box(ui->screen, box, color);
    perch_draw_text(ui->screen, text, (PerchVec2){box.x + 5, box.y + 3}, &style);
    return box.height;
}

void perch_dev_ui_draw_messages(PerchDevUi *ui) {
    float y = 3;
    for (int i = 0; i < PERCH_TROUBLE_COUNT; i++) {
        if (ui->troubles[i].text[0]) {
            y += 2 + draw_banner(ui, ui->troubles[i].text, y, false, PERCH_RGB(0x8c1622));
        }
    }
    if (ui->news[0]) {
        draw_banner(ui, ui->news, ui->layout.surround.height - 3, true, PERCH_INK_CHOSEN);
    }
    if (ui->shows_keys) {
        draw_keys(ui);
    }
}
