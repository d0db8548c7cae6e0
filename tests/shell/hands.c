#include "shell/hands.h"

#include "platform/timer.h"
#include "support/check.h"
#include "support/scratch.h"

#include <stdio.h>

static const int64_t DOUBLE_CLICK_NS = 400000000;

static PerchDevice held;

void hands_play(const PerchGame *game, PerchDevice device, void (*story)(void)) {
    held = device;
    assert_int_equal(fake_run((FakePlatform){.game = game, .story = story}, "--record r.replay"),
                     0);
    PerchPath file = perch_path_of("r.replay");
    for (int number = 2; scratch_has(file.text); number++) {
        if (strstr(scratch_read(file.text), "expect")) {
            PerchPath command = perch_path_format("verify %s", file.text);
            assert_int_equal(fake_run((FakePlatform){.game = game}, command.text), 0);
        }
        if (number > 2) {
            remove(file.text);
        }
        file = perch_path_format("r-%d.replay", number);
    }
}

void hands_play_each(const PerchGame *game, void (*story)(void)) {
    for (int device = PERCH_DEVICE_KEYBOARD; device <= PERCH_DEVICE_PAD; device++) {
        remove(perch_path_format("perch/%s/settings.txt", game->name).text);
        hands_play(game, (PerchDevice)device, story);
    }
}

PerchDevice hands_device(void) {
    return held;
}

static bool points(void) {
    return held == PERCH_DEVICE_MOUSE || held == PERCH_DEVICE_TOUCH;
}

static PerchPath outline(void) {
    return perch_path_format("%s: %s", fake_scene(), hands_see("game") ? "" : hands_rows());
}

void hands_tap(int control) {
    static int64_t changed_at_ns; // When a click last changed the scene.
    bool clicks = control == PERCH_MOUSE_LEFT || control == PERCH_TOUCH;
    // A person looks at a new menu before clicking in it. Sooner, it would be a double click.
    while (clicks && changed_at_ns && !hands_see("game") && !fake.stopped &&
           perch_timer_now() < changed_at_ns + DOUBLE_CLICK_NS) {
        fake_frames(1);
    }
    PerchPath before = outline();
    fake_tap(control);
    fake_frames(1);
    changed_at_ns = clicks && strcmp(outline().text, before.text) != 0 ? perch_timer_now() : 0;
}

void hands_point(PerchBox box, float share) {
    PerchVec2 point = {box.x + box.width * share, box.y + box.height / 2};
    fake_event((PerchWindowEvent){PERCH_WINDOW_POINTER, .position = point});
    fake_frames(1);
}

static void click(PerchBox box, float share) {
    hands_point(box, share);
    hands_tap(held == PERCH_DEVICE_MOUSE ? PERCH_MOUSE_LEFT : PERCH_TOUCH);
}

static void push(int key, int button) {
    hands_tap(held == PERCH_DEVICE_PAD ? button : key);
}

static int find(const char *label) {
    assert_false(hands_see("game"));
    const PerchMenu *menu = fake_menu();
    for (int i = 0; i < menu->count; i++) {
        if (strcmp(menu->rows[i].label.text, label) == 0) {
            return i;
        }
    }
    fail_msg("no row \"%s\" among %s", label, hands_rows());
    return 0;
}

int hands_reach(const char *label) {
    int index = find(label);
    const PerchMenu *menu = fake_menu();
    const PerchOpenScene *top = &menu->stack[menu->depth - 1];
    for (int tries = 0; top->selected != index; tries++) {
        assert_true(tries < PERCH_MAX_MENU_ROWS);
        if (!points()) {
            push(PERCH_KEY_DOWN, PERCH_PAD_DOWN);
        } else if (index < top->first || index >= top->first + menu->layout.shown) {
            click(perch_menu_scroller(menu, index < top->first ? -1 : 1), 0.5f);
        } else {
            hands_point(perch_menu_row(menu, index), 0.5f);
        }
    }
    assert_in_range(index, top->first, top->first + menu->layout.shown - 1);
    return index;
}

void hands_choose(const char *label) {
    int index = hands_reach(label);
    if (points()) {
        click(perch_menu_row(fake_menu(), index), 0.5f);
    } else {
        push(PERCH_KEY_ENTER, PERCH_PAD_SOUTH);
    }
}

void hands_turn(const char *label, int steps) {
    int index = hands_reach(label);
    for (int way = steps < 0 ? -1 : 1; steps; steps -= way) {
        const PerchRow *row = &fake_menu()->rows[index];
        float arrow = way < 0 ? 0.05f : 0.95f;
        float bar = ((float)(row->level + way) - 0.5f) / 10;
        if (points()) {
            click(perch_menu_gauge(fake_menu(), index),
                  row->kind == PERCH_ROW_SLIDER ? bar : arrow);
        } else if (way < 0) {
            push(PERCH_KEY_LEFT, PERCH_STICK_LEFT);
        } else {
            push(PERCH_KEY_RIGHT, PERCH_PAD_RIGHT);
        }
    }
}

void hands_pause(void) {
    if (points()) {
        click(GARDEN_PAUSE_BUTTON, 0.5f);
    } else {
        push(PERCH_KEY_ESCAPE, PERCH_PAD_START);
    }
    assert_string_equal(fake_scene(), "Paused");
}

const char *hands_rows(void) {
    static PerchPath list;
    const PerchMenu *menu = fake_menu();
    list.text[0] = '\0';
    for (int i = 0; i < menu->count; i++) {
        list = perch_path_format("%s%s%s", list.text, i ? "|" : "", menu->rows[i].label.text);
    }
    return list.text;
}

const char *hands_value(const char *label) {
    int index = find(label);
    return fake_menu()->rows[index].value.text;
}

bool hands_see(const char *scene) {
    return strcmp(fake_scene(), scene) == 0;
}

const Garden *hands_garden(void) {
    return fake.seen.state;
}

int hands_tick(void) {
    return fake.seen.tick;
}
