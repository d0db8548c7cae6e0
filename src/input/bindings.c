#include "input/bindings.h"

#include "base/nearest.h"
#include "base/path.h"

#include <stdio.h>
#include <string.h>

bool perch_binding_has(const PerchBinding *binding, int control) {
    for (int i = 0; i < binding->count; i++) {
        if (binding->controls[i] == control) {
            return true;
        }
    }
    return false;
}

static void add(PerchBinding *binding, int control) {
    if (!perch_binding_has(binding, control)) {
        binding->controls[binding->count++] = (uint16_t)control;
    }
}

bool perch_binding_read(PerchBinding *binding, PerchSpan names, PerchPlace place,
                        PerchError *error) {
    binding->count = 0;
    while (names.length) {
        PerchSpan name = perch_span_take_item(&names);
        PerchNearest nearest;
        int control = perch_control_find(name, &nearest);
        if (control < 0) {
            perch_name_fail(error, place, "control", &nearest);
            return false;
        }
        add(binding, control);
    }
    return true;
}

bool perch_binding_write(const PerchBinding *binding, char *out, size_t capacity) {
    size_t used = 0;
    out[0] = '\0';
    for (int i = 0; i < binding->count && used < capacity; i++) {
        used += (size_t)snprintf(out + used, capacity - used, "%s%s", i ? ", " : "",
                                 perch_control_name(binding->controls[i]));
    }
    return used < capacity;
}

int perch_binding_first_on(const PerchBinding *binding, PerchDevice device) {
    for (int i = 0; i < binding->count; i++) {
        if (perch_control_device(binding->controls[i]) == device) {
            return binding->controls[i];
        }
    }
    return -1;
}

bool perch_binding_equals(const PerchBinding *a, const PerchBinding *b) {
    return a->count == b->count &&
           memcmp(a->controls, b->controls, (size_t)a->count * sizeof a->controls[0]) == 0;
}

static bool read_default(PerchBinding *binding, const PerchAction *action, int set,
                         PerchError *error) {
    PerchBinding shared;
    if (!perch_binding_read(binding, perch_span_of(action->keys[set]), PERCH_NOWHERE, error) ||
        !perch_binding_read(&shared, perch_span_of(action->controls), PERCH_NOWHERE, error)) {
        return false;
    }
    if (perch_binding_first_on(binding, PERCH_DEVICE_PAD) >= 0) {
        return PERCH_FAIL(error, PERCH_NOWHERE,
                          "a pad's buttons go in the .controls of \"%s\", not in its .keys",
                          action->name);
    }
    for (int i = 0; i < shared.count; i++) {
        if (!set || perch_control_device(shared.controls[i]) == PERCH_DEVICE_PAD) {
            add(binding, shared.controls[i]);
        }
    }
    binding->count = action->dev_only ? 0 : binding->count;
    return true;
}

// All share one keyboard, but each has a pad of their own.
static bool is_rival(const PerchBindings *bindings, int action, int other, int control) {
    return perch_binding_has(&bindings->of[other], control) &&
           (perch_control_device(control) != PERCH_DEVICE_PAD ||
            action / bindings->per_set == other / bindings->per_set);
}

// One of an action's controls that an earlier player has already, or -1.
static int key_of_earlier_set(const PerchBindings *bindings, int action) {
    const PerchBinding *binding = &bindings->of[action];
    for (int other = 0; other < action - action % bindings->per_set; other++) {
        for (int i = 0; i < binding->count; i++) {
            if (is_rival(bindings, action, other, binding->controls[i])) {
                return binding->controls[i];
            }
        }
    }
    return -1;
}

bool perch_bindings_default(PerchBindings *bindings, const PerchGame *game, PerchError *error) {
    int per_set = bindings->per_set = game->actions.count;
    bindings->count = per_set * perch_game_players(game);
    for (int i = 0; i < bindings->count; i++) {
        if (!read_default(&bindings->of[i], &game->actions.items[i % per_set], i / per_set,
                          error)) {
            return false;
        }
        int key = key_of_earlier_set(bindings, i);
        if (key >= 0) {
            return PERCH_FAIL(error, PERCH_NOWHERE, "\"%s\" is in the .keys of two players",
                              perch_control_name(key));
        }
    }
    return true;
}

static bool names(const char *list, int control) {
    for (PerchSpan rest = perch_span_of(list); rest.length;) {
        if (perch_span_is(perch_span_take_item(&rest), perch_control_name(control))) {
            return true;
        }
    }
    return false;
}

static bool game_uses(const PerchGame *game, int control) {
    bool uses = false;
    for (int action = 0; action < game->actions.count; action++) {
        uses |= names(game->actions.items[action].controls, control);
        for (int set = 0; set < perch_game_players(game); set++) {
            uses |= names(game->actions.items[action].keys[set], control);
        }
    }
    return uses;
}

bool perch_bindings_reserve(const PerchGame *game, int control) {
    bool needed = control == PERCH_KEY_ESCAPE || control == PERCH_PAD_START ||
                  (control == PERCH_KEY_P && game_uses(game, PERCH_KEY_ESCAPE));
    return needed && !game_uses(game, control);
}

static PerchBinding without(const PerchBinding *binding, int control) {
    PerchBinding rest = {0};
    for (int i = 0; i < binding->count; i++) {
        if (binding->controls[i] != control) {
            add(&rest, binding->controls[i]);
        }
    }
    return rest;
}

// The binding with `control` in the place of all that it has on the same device.
static PerchBinding with_only(const PerchBinding *binding, int control) {
    PerchBinding result = {0};
    for (int i = 0; i < binding->count; i++) {
        int old = binding->controls[i];
        add(&result, perch_control_device(old) == perch_control_device(control) ? control : old);
    }
    add(&result, control);
    return result;
}

static int users_of(const PerchBindings *bindings, int action, int control) {
    int users = 0;
    for (int other = 0; other < bindings->count; other++) {
        users += is_rival(bindings, action, other, control);
    }
    return users;
}

// The control that an action can best spare on a device: one that no other has. -1 if it has none.
static int spare_of(const PerchBindings *bindings, int action, PerchDevice device) {
    const PerchBinding *binding = &bindings->of[action];
    for (int i = 0; i < binding->count; i++) {
        int control = binding->controls[i];
        if (perch_control_device(control) == device && users_of(bindings, action, control) == 1) {
            return control;
        }
    }
    return perch_binding_first_on(binding, device);
}

int perch_bindings_assign(PerchBindings *bindings, int action, int control) {
    PerchDevice device = perch_control_device(control);
    PerchBindings changed = *bindings;
    int spare = spare_of(bindings, action, device);
    bool is_new = !perch_binding_has(&bindings->of[action], control);
    for (int other = 0; is_new && other < bindings->count; other++) {
        const PerchBinding *old = &bindings->of[other];
        if (!is_rival(bindings, action, other, control)) {
            continue;
        }
        changed.of[other] = without(old, control);
        if (perch_binding_first_on(&changed.of[other], device) < 0) {
            if (spare < 0) {
                return other;
            }
            changed.of[other] = with_only(old, spare);
        }
    }
    changed.of[action] = with_only(&bindings->of[action], control);
    *bindings = changed;
    return -1;
}

static PerchOnScreen wanted_on_screen(const PerchAction *action) {
    static const int ARROWS[] = {PERCH_KEY_UP, PERCH_KEY_DOWN, PERCH_KEY_LEFT, PERCH_KEY_RIGHT};
    static const int LETTERS[] = {PERCH_KEY_W, PERCH_KEY_S, PERCH_KEY_A, PERCH_KEY_D};
    PerchBinding binding;
    PerchPath names = perch_path_format("%s%s%s", action->keys[0] ? action->keys[0] : "",
                                        action->keys[0] && action->controls ? "," : "",
                                        action->controls ? action->controls : "");
    if (action->dev_only || action->on_screen) {
        return action->dev_only ? PERCH_ON_SCREEN_NONE : action->on_screen;
    }
    // One with no controls is only for menus.
    if (!perch_binding_read(&binding, perch_span_of(names.text), PERCH_NOWHERE, &(PerchError){0}) ||
        !binding.count || perch_binding_has(&binding, PERCH_TOUCH)) {
        return PERCH_ON_SCREEN_NONE;
    }
    // A jump that the up arrow also works is still a button.
    bool is_jump = perch_binding_has(&binding, PERCH_KEY_SPACE) ||
                   perch_binding_has(&binding, PERCH_PAD_SOUTH);
    for (int i = 0; !is_jump && i < 4; i++) {
        if (perch_binding_has(&binding, ARROWS[i]) || perch_binding_has(&binding, LETTERS[i]) ||
            perch_binding_has(&binding, PERCH_PAD_UP + i) ||
            perch_binding_has(&binding, PERCH_STICK_UP + i)) {
            return (PerchOnScreen)(PERCH_ON_SCREEN_UP + i);
        }
    }
    return PERCH_ON_SCREEN_BUTTON;
}

PerchOnScreen perch_action_on_screen(const PerchGame *game, int action) {
    PerchOnScreen wanted = wanted_on_screen(&game->actions.items[action]);
    for (int i = 0; wanted >= PERCH_ON_SCREEN_UP && i < action; i++) {
        wanted =
            wanted_on_screen(&game->actions.items[i]) == wanted ? PERCH_ON_SCREEN_BUTTON : wanted;
    }
    return wanted;
}

char perch_action_letter(const PerchGame *game, int action) {
    int before = 0;
    for (int i = 0; i < action; i++) {
        before += perch_action_on_screen(game, i) == PERCH_ON_SCREEN_BUTTON;
    }
    return (char)('A' + before % 26);
}
