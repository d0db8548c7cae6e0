#include "selfcheck/monkey.h"

enum { MOOD_TICKS = 45 }; // How long it keeps up a way of playing, on average.

static bool one_in(PerchMonkey *monkey, int count) {
    return perch_random_int(&monkey->random, 1, count) == 1;
}

static void change_mood(PerchMonkey *monkey, const PerchGame *game, int player) {
    uint32_t *holding = &monkey->holding[player];
    uint32_t *tapping = &monkey->tapping[player];
    for (int i = 0; i < game->actions.count; i++) {
        const PerchAction *action = &game->actions.items[i];
        if (action->dev_only || one_in(monkey, 2)) {
            continue;
        }
        int way = perch_random_int(&monkey->random, 0, action->pause_label ? 40 : 3);
        *holding = (*holding & ~PERCH_BIT(i)) | (way == 0 ? PERCH_BIT(i) : 0);
        *tapping = (*tapping & ~PERCH_BIT(i)) | (way == 1 ? PERCH_BIT(i) : 0);
    }
}

static void play(PerchMonkey *monkey, const PerchRun *run, int player) {
    const PerchGame *game = run->game;
    PerchPlayerInput *input = &monkey->input.of[player];
    if (game->players > 1 && one_in(monkey, input->is_in ? 20 * MOOD_TICKS : 1 + 20 * player)) {
        *input = (PerchPlayerInput){.is_in = !input->is_in};
    }
    if (game->players > 1 && !input->is_in) {
        return;
    }
    if (!run->tick || one_in(monkey, MOOD_TICKS / 2)) {
        change_mood(monkey, game, player);
    }
    input->held = monkey->holding[player];
    for (int i = 0; i < game->actions.count; i++) {
        // So that even a brief test tries each.
        bool is_its_turn = run->tick == 4 + 3 * i && !game->actions.items[i].dev_only;
        bool is_tapped = monkey->tapping[player] & PERCH_BIT(i) && one_in(monkey, 6);
        input->held |= is_its_turn || is_tapped ? PERCH_BIT(i) : 0;
    }
    for (int i = 0; i < game->axes.count; i++) {
        if (one_in(monkey, MOOD_TICKS)) {
            input->axes[i] =
                perch_clamp((float)perch_random_int(&monkey->random, -6, 6) / 4, -1, 1);
        }
    }
}

PerchInput perch_monkey_input(PerchMonkey *monkey, PerchRun *run) {
    static const char *const TEXTS[] = {"a", "Z",    "7",       " ",
                                        "é", "小兔", "%s\"\\#", "\b",
                                        "e", "\b",   "\n",      "a name far longer than most"};
    const PerchGame *game = run->game;
    PerchInput *input = &monkey->input;
    perch_input_go_on(input);
    for (int player = 0; player < perch_game_players(game); player++) {
        play(monkey, run, player);
    }
    if (game->uses_pointer && one_in(monkey, 10)) {
        input->pointer.x = (float)perch_random_int(&monkey->random, 0, run->rules.view_width - 1);
        input->pointer.y = (float)perch_random_int(&monkey->random, 0, run->rules.view_height - 1);
    }
    if (game->uses_wheel && one_in(monkey, 10)) {
        input->wheel = perch_random_int(&monkey->random, -3, 3);
    }
    if (perch_run_is_typing(run) && one_in(monkey, 4)) {
        int text = perch_random_int(&monkey->random, 0, (int)(sizeof TEXTS / sizeof *TEXTS) - 1);
        perch_typed_add(input->typed, sizeof input->typed, perch_span_of(TEXTS[text]));
    }
    return *input;
}
