#include "shell/party.h"

static const PerchAction ACTIONS[] = {
    {"go", "pad_south, stick_right", .keys = {"d", "right"}},
    {"hum", "pad_east", .keys = {"s", "down"}},
    {"name", "n"},
    {"again", .pause_label = "Again"},
};
static const PerchAxis AXES[] = {{"lean", "pad_left_x"}};
static const PerchAsset ASSETS[] = {{"flap.wav", .voices = 3}};

PERCH_GLOBAL const char *party_labels[PERCH_MAX_PLAYERS];

static void step(PerchContext *context) {
    Party *state = perch_state(context);
    for (int player = 0; player < PERCH_MAX_PLAYERS; player++) {
        state->is_in[player] = perch_player_is_in(context, player);
        state->leans[player] = perch_player_axis(context, player, 0);
        state->hums[player] ^= perch_player_pressed(context, player, PARTY_HUM);
        state->releases[player] += perch_player_released(context, player, PARTY_GO);
        if (perch_player_pressed(context, player, PARTY_GO)) {
            state->steps[player]++;
            perch_emit_rumble(context, player, 0.25f, 50);
            perch_emit_rumble(context, player, 0.125f, 50);
            perch_emit_sound_with(context, PARTY_TONE, (PerchSoundStyle){.pan = player ? 1 : -1});
        }
    }
    state->agains += perch_pressed(context, PARTY_AGAIN);
    state->wheel += perch_wheel(context);
    state->is_naming |= perch_pressed(context, PARTY_NAME);
    if (perch_type_into(context, state->name, sizeof state->name)) {
        state->is_naming = false;
        state->names++;
    }
}

static bool is_typing(PerchContext *context) {
    return ((const Party *)perch_state(context))->is_naming;
}

// The first player's hum rises with each step. The second's lies a quarter of its reach to the
// right.
static void loops(PerchContext *context) {
    const Party *state = perch_state(context);
    if (state->hums[0]) {
        perch_loop_sound(context, PARTY_TONE, 0,
                         (PerchSoundStyle){0.5f, 1 + (float)state->steps[0]});
    }
    for (uint64_t i = 40; state->hums[1] && i > 0; i--) {
        perch_loop_sound(context, PARTY_TONE, i,
                         (PerchSoundStyle){.place = {184 + (float)i, 90}, .reach = 100});
    }
}

static void draw(PerchContext *context) {
    fake.seen.state = perch_state(context);
    for (int player = 0; player < PERCH_MAX_PLAYERS; player++) {
        party_labels[player] = perch_player_label(context, player, PARTY_GO);
    }
}

static void observe(PerchContext *context) {
    const Party *state = perch_state(context);
    float digest = (float)(state->agains + 3 * state->wheel + 5 * state->names);
    for (int i = 0; i < PERCH_MAX_PLAYERS; i++) {
        digest = digest * 3 +
                 (float)(state->steps[i] + 7 * state->is_in[i] + 11 * state->releases[i]) +
                 state->leans[i];
    }
    perch_observe_number(context, "digest", digest);
    perch_observe_word(context, "name", state->name);
}

static void list_signing(PerchMenu *menu) {
    if (perch_menu_input(menu, "Name", perch_menu_string(menu, 1), 10)) {
        perch_menu_type(menu, perch_menu_string(menu, 1));
    }
    if (perch_menu_button(menu, "Back")) {
        perch_menu_pop(menu);
    }
}

static const PerchScene SCENES[] = {{"Sign", list_signing}};

const PerchGame PARTY = {"party",
                         .state_size = sizeof(Party),
                         .step = step,
                         .draw = draw,
                         .observe = observe,
                         .loops = loops,
                         .actions = PERCH_TABLE(ACTIONS),
                         .axes = PERCH_TABLE(AXES),
                         .uses_wheel = true,
                         .players = PERCH_MAX_PLAYERS,
                         .is_typing = is_typing,
                         .assets = PERCH_TABLE(ASSETS),
                         .scenes = PERCH_TABLE(SCENES)};

const Party *party(void) {
    return fake.seen.state;
}

void party_play(void (*story)(void)) {
    hands_play(&PARTY, PERCH_DEVICE_KEYBOARD, story);
}

void party_tap(int pad, int control) {
    fake_event((PerchWindowEvent){PERCH_WINDOW_CONTROL, control, true, .pad = pad});
    fake_event((PerchWindowEvent){PERCH_WINDOW_CONTROL, control, false, .pad = pad});
    fake_frames(2);
}
