// The stack of scenes, and the calls that a scene's `menu` makes.
#include "ui/menu.h"

#include <assert.h>

// How many scenes lie under this one; all of them if it is not open.
static int place_of(const PerchMenu *menu, const PerchScene *scene) {
    int place = 0;
    while (place < menu->depth && menu->stack[place].scene != scene) {
        place++;
    }
    return place;
}

bool perch_menu_has(const PerchMenu *menu, const PerchScene *scene) {
    return place_of(menu, scene) < menu->depth;
}

void perch_menu_push(PerchMenu *menu, const PerchScene *scene) {
    assert(scene && "perch_menu_push needs a scene");
    int place = place_of(menu, scene);
    if (place == menu->depth) {
        assert(place < PERCH_MAX_SCENES && "too many scenes on the stack");
        menu->stack[place] =
            (PerchOpenScene){scene, .is_opened_by_game = menu->is_in_game, .is_editing = true};
    }
    menu->depth = place + 1;
}

void perch_menu_pop(PerchMenu *menu) {
    menu->depth -= menu->depth > menu->floor;
}

void perch_menu_reset(PerchMenu *menu, const PerchScene *root) {
    menu->depth = 0;
    if (root) {
        perch_menu_push(menu, root);
    }
    menu->floor = menu->depth;
}

void perch_menu_press(PerchMenu *menu, int action) {
    assert(action >= 0 && action < menu->run->game->actions.count && "no such action in .actions");
    menu->requests.message.taps |= PERCH_BIT(action);
}

void perch_menu_type(PerchMenu *menu, const char *text) {
    char *typed = menu->requests.message.typed;
    perch_typed_add(typed, PERCH_MAX_TYPED, perch_span_of(text));
    perch_typed_add(typed, PERCH_MAX_TYPED + 1, perch_span_of("\n"));
}

void perch_menu_restart(PerchMenu *menu) {
    menu->requests.restart = true;
}

void perch_menu_title(PerchMenu *menu) {
    menu->requests.title = true;
}

void perch_menu_level_select(PerchMenu *menu) {
    if (menu->run->game->level_select && perch_menu_button(menu, "Levels")) {
        menu->requests.level_select = true;
    }
}

void perch_menu_share(PerchMenu *menu) {
    if (menu->can_share && perch_menu_button(menu, "Share")) {
        menu->requests.share = true;
    }
}

void perch_menu_quit(PerchMenu *menu) {
    menu->requests.quit = true;
}

PerchContext *perch_menu_context(PerchMenu *menu) {
    return menu->run;
}

int *perch_menu_value(PerchMenu *menu, int slot) {
    assert(slot >= 0 && slot < PERCH_MENU_VALUES && "no such slot for a menu's value");
    return &menu->hud->values[slot];
}

char *perch_menu_string(PerchMenu *menu, int slot) {
    assert(slot >= 0 && slot < PERCH_MENU_STRINGS && "no such slot for a menu's string");
    return menu->hud->strings[slot];
}

static PerchCaption caption(const PerchMenu *menu, const char *text) {
    return perch_caption_of(perch_say(menu->run->setup.language, text));
}

// Adds a row, and is true if it is the one that the player has worked.
static bool add(PerchMenu *menu, PerchRow row) {
    assert(menu->count < PERCH_MAX_MENU_ROWS && "too many rows in a menu");
    menu->rows[menu->count++] = row;
    return menu->action.done && menu->action.row == menu->count - 1;
}

void perch_menu_text(PerchMenu *menu, const char *text) {
    add(menu, (PerchRow){PERCH_ROW_TEXT, caption(menu, text)});
}

void perch_menu_lines(PerchMenu *menu, const char *text) {
    PerchSpan rest = perch_span_of(perch_say(menu->run->setup.language, text));
    for (int count = 0; rest.length && count < 8; count++, perch_span_skip(&rest, "\n")) {
        PerchSpan line = perch_span_take_until(&rest, "\n");
        add(menu,
            (PerchRow){PERCH_ROW_TEXT, perch_caption_format("%.*s", (int)line.length, line.start)});
    }
}

bool perch_menu_button(PerchMenu *menu, const char *label) {
    return add(menu, (PerchRow){PERCH_ROW_BUTTON, caption(menu, label)});
}

bool perch_menu_entry(PerchMenu *menu, const char *label, const char *value) {
    PerchRow row = {PERCH_ROW_ENTRY, caption(menu, label), caption(menu, value)};
    row.gauge_width = perch_caption_width(row.value.text) + 1;
    return add(menu, row);
}

// `language` is that of the names.
static bool add_choice(PerchMenu *menu, const char *label, int *index, const char *const *names,
                       int count, const PerchLanguage *language) {
    assert(count > 0 && "a choice needs at least one name");
    int present = *index < 0 ? 0 : *index < count ? *index : count - 1;
    PerchRow row = {PERCH_ROW_CHOICE, caption(menu, label),
                    perch_caption_of(perch_say(language, names[present])),
                    .gauge_width = PERCH_LEAST_GAUGE};
    // Room for the longest name, so that the menu keeps its size as the choice changes.
    for (int i = 0; i < count; i++) {
        float width = perch_caption_width(perch_caption_of(perch_say(language, names[i])).text);
        row.gauge_width = perch_max(row.gauge_width, width + 2 * PERCH_CHOICE_ARROW);
    }
    if (!add(menu, row)) {
        return false;
    }
    *index = (present + menu->action.change + count) % count;
    return true;
}

bool perch_menu_choice(PerchMenu *menu, const char *label, int *index, const char *const *names,
                       int count) {
    return add_choice(menu, label, index, names, count, menu->run->setup.language);
}

bool perch_menu_choice_as_named(PerchMenu *menu, const char *label, int *index,
                                const char *const *names, int count) {
    return add_choice(menu, label, index, names, count, NULL);
}

static int as_level(int level) {
    return level < 0 ? 0 : level > 10 ? 10 : level;
}

bool perch_menu_slider(PerchMenu *menu, const char *label, int *level) {
    PerchRow row = {PERCH_ROW_SLIDER, caption(menu, label), .level = as_level(*level),
                    .gauge_width = PERCH_LEAST_GAUGE};
    if (!add(menu, row)) {
        return false;
    }
    *level = as_level(row.level + menu->action.change);
    return true;
}

bool perch_menu_input(PerchMenu *menu, const char *label, char *text, size_t size) {
    assert(size && size <= PERCH_MAX_TYPED && "an input holds up to PERCH_MAX_TYPED bytes");
    PerchRow row = {PERCH_ROW_INPUT, caption(menu, label), perch_caption_of(text),
                    .gauge_width = PERCH_INPUT_GAUGE};
    return add(menu, row) &&
           perch_typed_edit(menu->action.typed ? menu->action.typed : "\n", text, size);
}

static void list_rows(PerchRun *run, void *menu) {
    perch_menu_scene(menu)->menu(menu);
}

static bool is_the_games(const PerchMenu *menu) {
    const PerchGame *game = menu->run->game;
    PerchOpenScene top = menu->stack[menu->depth - 1];
    bool found = top.is_opened_by_game || top.scene == game->won;
    for (int i = 0; i < game->scenes.count; i++) {
        found |= top.scene == &game->scenes.items[i];
    }
    return found;
}

static void call_scene(PerchMenu *menu) {
    const PerchScene *scene = perch_menu_scene(menu);
    menu->heading =
        scene->draw && !scene->menu ? NULL : perch_say(menu->run->setup.language, scene->title);
    menu->count = 0;
    menu->run->frame = (PerchFrame){.hud = menu->hud};
    menu->run->phase = PERCH_PHASE_MENU;
    if (scene->menu && is_the_games(menu)) {
        menu->is_in_game = true;
        perch_run_errand(menu->run, PERCH_PHASE_MENU, "a scene's menu", list_rows, menu);
        menu->is_in_game = false;
    } else if (scene->menu) { // The engine's own may end the run, so no monitor can follow them.
        scene->menu(menu);
    } else if (perch_menu_button(menu, "Back")) {
        perch_menu_pop(menu);
    }
}

void perch_menu_list(PerchMenu *menu, PerchRun *run) {
    menu->run = run;
    // A scene may give way to another without being asked, and that one to a third.
    const PerchScene *listed = NULL;
    for (int turns = 0; menu->depth && perch_menu_scene(menu) != listed; turns++) {
        assert(turns <= 2 * PERCH_MAX_SCENES && "scenes open and close each other without end");
        listed = perch_menu_scene(menu);
        call_scene(menu);
    }
    if (menu->depth) {
        PerchOpenScene *top = &menu->stack[menu->depth - 1];
        perch_menu_lay_out(menu);
        top->is_editing &= top->selected >= 0 && menu->rows[top->selected].kind == PERCH_ROW_INPUT;
    }
}

void perch_menu_tell(PerchMenu *menu, PerchRowAction action) {
    menu->action = action;
    call_scene(menu);
    menu->action.done = false;
}
