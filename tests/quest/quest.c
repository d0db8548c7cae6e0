// A game with a hub and every kind of saved value, for tests/programs/test_saves.py. Words in the
// variable QUEST make other versions of it.
#define PERCH_NO_MAIN
#include <perch/perch.h>

#include <stdlib.h>
#include <string.h>

enum { GAIN, TRAVEL, SCORE_HIGH, SCORE_LOW, WIN, PACK, FALL, SHOP };
enum { ROWS = 3 };

typedef enum Hat { HAT_NONE, HAT_TALL = 7 } Hat;

typedef struct Row {
    char name[8];
    int points;
} Row;

typedef struct State {
    struct {
        int gold;
    } hero;
    int flags;
    uint32_t secret;
    Hat hat;
    float where[2];
    uint8_t seen[4][3];
    char motto[24];
    char friends[2][6];
    Row scores[ROWS];
    int visits;
} State;

static const PerchField CARRY[] = {
    {PERCH_FIELD(State, hero.gold)},
    {PERCH_FIELD(State, flags)},
    {PERCH_FIELD(State, secret)},
    {PERCH_FIELD(State, hat)},
    {PERCH_FIELD(State, where), .value = 1},
    {PERCH_FIELD(State, seen)},
    {PERCH_FIELD(State, motto)},
    {PERCH_FIELD(State, friends[1])},
    {PERCH_FIELD_EACH(State, scores, name), .lasting = true},
    {PERCH_FIELD_EACH(State, scores, points), .lasting = true, .rank = PERCH_RANK_HIGHEST},
    {PERCH_FIELD(State, visits), .lasting = true},
};

static const PerchAction ACTIONS[] = {{"gain", "g"}, {"travel", "t"}, {"high", "h"}, {"low", "l"},
                                      {"win", "v"},  {"pack", "k"},   {"fall", "f"}, {"shop", "b"}};
static const PerchRename RENAMED[] = {{"mine", "grotto"}, {"cave", "mine"}};
static const char MOTTO[] = " \"a\" #1; \\x41\n小\xff";

static bool is(const char *word) {
    const char *words = getenv("QUEST");
    return words && strstr(words, word);
}

static PerchMap *make_map(PerchContext *context) {
    static int made; // A window makes the first level twice: the second time with its own seed.
    bool fails = (is("crumbles") && ++made > 2) ||
                 (is("caveless") && strcmp(perch_level_name(context), "cave") == 0);
    return fails ? NULL : perch_map_make((PerchMapPlan){.width = 2, .height = 2});
}

static void add_row(State *state, Row row) {
    for (int i = 0; i < ROWS; i++) {
        if (row.points > state->scores[i].points) {
            Row pushed = state->scores[i];
            state->scores[i] = row;
            row = pushed;
        }
    }
}

static void pack(State *state) {
    state->flags = 1 << 25 | 1;
    state->secret = UINT32_MAX;
    state->hat = HAT_TALL;
    state->where[0] = 0;
    state->where[1] = 0.1f;
    state->seen[3][1] = 255;
    memcpy(state->motto, MOTTO, sizeof MOTTO);
    memcpy(state->friends[1], "Thomas", sizeof state->friends[1]);
}

static bool is_packed(const State *state) {
    State packed = *state;
    pack(&packed);
    return packed.flags == state->flags && packed.secret == state->secret &&
           packed.hat == state->hat && state->where[0] == 0 && state->where[1] == 0.1f &&
           memcmp(packed.seen, state->seen, sizeof packed.seen) == 0 &&
           memcmp(packed.motto, state->motto, sizeof packed.motto) == 0 &&
           memcmp(packed.friends, state->friends, sizeof packed.friends) == 0;
}

static void step(PerchContext *context) {
    State *state = perch_state(context);
    bool saves = is("busy");
    for (int action = GAIN; action <= SHOP; action++) {
        saves = saves || perch_pressed(context, action);
    }
    state->hero.gold += 100 * perch_pressed(context, GAIN) + is("busy");
    state->visits += perch_pressed(context, SHOP);
    if (perch_pressed(context, SCORE_HIGH)) {
        add_row(state, (Row){"Ann", 11});
    }
    if (perch_pressed(context, SCORE_LOW)) {
        add_row(state, (Row){"Bob", 2});
    }
    if (perch_pressed(context, PACK)) {
        pack(state);
    }
    if (perch_pressed(context, WIN)) {
        perch_emit(context, (PerchEvent){PERCH_EVENT_WON});
    }
    if (perch_pressed(context, FALL)) {
        state->hero.gold = -1;
        perch_emit(context, (PerchEvent){PERCH_EVENT_LOST});
    }
    if (perch_pressed(context, TRAVEL)) {
        perch_emit_level(context, strcmp(perch_level_name(context), "town") ? "town" : "cave");
    } else if (saves) {
        perch_emit_save(context);
    }
}

static void start(PerchContext *context) {
    perch_emit_save(context);
}

static void observe(PerchContext *context) {
    const State *state = perch_state(context);
    perch_observe_word(context, "level", is("flat") ? "" : perch_level_name(context));
    perch_observe_number(context, "gold", (float)state->hero.gold);
    perch_observe_number(context, "packed", is_packed(state));
    perch_observe_number(context, "visits", (float)state->visits);
    perch_observe_number(context, "seed", (float)(perch_seed(context) % 1000003));
    perch_observe_word(context, "first", state->scores[0].name);
    perch_observe_word(context, "second", state->scores[1].name);
}

static void draw(PerchContext *context) {
    perch_draw_text(perch_canvas(context), is("flat") ? "Quest" : perch_level_name(context),
                    (PerchVec2){8, 8}, NULL);
}

static void list_won(PerchMenu *menu) {
    if (perch_menu_button(menu, "Play again")) {
        perch_menu_restart(menu);
    }
}

static const PerchScene WON = {"You won", list_won, .lively = true};

PERCH_GAME(.name = "quest", .state_size = sizeof(State), .start = start, .step = step, .draw = draw,
           .observe = observe, .make_map = make_map, .first_level = "town",
           .actions = PERCH_TABLE(ACTIONS), .carry = PERCH_TABLE(CARRY), .won = &WON);

int main(int argument_count, char **arguments) {
    PerchGame game = perch_game;
    game.title = getenv("QUEST_TITLE");
    game.draw_title = is("title") ? draw : NULL;
    game.make_map = is("flat") ? NULL : game.make_map;
    game.first_level = is("flat") ? NULL : game.first_level;
    game.won = is("goes-on") ? NULL : game.won;
    game.never_continues = is("arcade");
    game.renamed.items = RENAMED;
    game.renamed.count = is("renamed") ? 2 : 0;
    return perch_main(&game, argument_count, arguments);
}
