// A game with the habits of beginners, good and bad, for programs/test_selfcheck.py. `--set
// habit=N` chooses one by its place in the enum. A comment with a habit's name marks the line to be
// blamed.
//
// Right walks, and at x = 12 the game is won. Tapping `act` three times sets off the late ones.
#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier)
#include <perch/perch.h>

#include <assert.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <time.h>

// NOLINTBEGIN: every fault here is meant.
// clang-format off
enum Habit {
    NONE,
    // Harmless.
    CONSTANT_TABLE, LAZY_TABLE, TABLE_FROM_START, SCRATCH, LAZY_HEAP_SCRATCH, HEAP_SCRATCH_ANEW,
    PRINTING, DRAW_CACHE, DRAW_BY_CLOCK, STATE_AT_HAND, DATA_AT_HAND, CROWD, OBSERVED_BUFFER, OBSERVED_FROM_STATE, PADDING,
    UNSET_LOCAL, LIKE_AN_ADDRESS, LOG_FILE, FLICKER, LATE_HEAP_TABLE, LATE_SCRATCH, EXIT_IN_MENU,
    TABLE_REFILLED, TUNED_TABLE, OWN_CANVAS, LEVEL_TABLE, DEEP_SCRATCH, TUNED_FROM_ZERO,
    SEEDED_SCRATCH,
    // Outside the state.
    COUNTER, IDLE_COUNTER, INNER_STATIC, FIRST_TIME, FLAG, SET_BY_DRAW, SHOWN_ONLY, SEEDED_TABLE,
    BEST_SCORE, OBSERVED_ONLY, KEPT_STATE, KEPT_DATA, KEPT_CONTEXT, ON_THE_HEAP, HEAP_FLAG, HEAP_SHOWN_ONLY,
    DEEP_STATIC, DEEP_RESET, DEEP_HEAP, DEEP_PREPARED, DEEP_LEVEL_BLOCK, RARE_DOOR, OPEN_DOOR, LINKED_LIST, THREAD_LOCAL, SCORE_FILE, PACKED_POINTER,
    // Pointers.
    SELF_POINTER, TEXT_POINTER, FUNCTION_POINTER, HEAP_POINTER, DATA_POINTER, ADDRESS_AS_SEED,
    // From outside.
    RAND, LATE_RAND, DEEP_RAND, DRAND, RAND_BY_POINTER, TIME_SEED, HIDDEN_CLOCK, TIME_OF_DAY, ENVIRONMENT,
    RAND_IN_ANIMATE, RAND_IN_MAP, UNSET_HEAP, DEVICE,
    // Changes from the wrong place.
    IN_DRAW, IN_OBSERVE, IN_ANIMATE, IN_MUSIC, IN_MENU, IN_HOOK, WORLD_IN_DRAW, TUNING_IN_STEP,
    // Past the ends.
    OVERRUN, FAR_OVERRUN, OVERRUN_BY_MEMSET, UNDERRUN, COSMETICS_OVERRUN,
    // Crashes.
    NULL_WRITE, NULL_CALL, DIVISION, RECURSION, ASSERTION, WRONG_CALL, CRASH_IN_DRAW, CRASH_IN_MAP,
    IN_QUOTES, IN_LEVEL_DATA, PAST_LEVEL_DATA, DEEP_LEVEL_DATA, EXIT, DEEP_EXIT, LOOP, DOUBLE_FREE,
};

enum { RIGHT, ACT, OTHER };
static const PerchAction ACTIONS[] = {{"right", "right"}, {"act", "space"}, {"other", "x"}};
typedef struct Tuning { int habit, speed; } Tuning;
static const PerchField TUNABLES[] = {{PERCH_FIELD(Tuning, habit)}, {PERCH_FIELD(Tuning, speed), .value = 1}};

typedef struct Padded { char letter; int number; } Padded;
typedef struct Enemy { int kind; const char *name; } Enemy;
typedef struct State {
    int x, acts;
    int y; // UNSET_HEAP DEVICE ADDRESS_AS_SEED
    int *target; // SELF_POINTER HEAP_POINTER
    Enemy enemies[3]; // TEXT_POINTER
    int (*rule)(int); // FUNCTION_POINTER
    uint32_t noise, timer;
    Padded padded;
    struct __attribute__((packed)) { char letter; const char *text; } packed; // PACKED_POINTER
    char word[7];
    int bullets[4];
} State;
typedef struct Cosmetics { int sparks[6]; } Cosmetics;

static const int SQUARES[] = {0, 1, 4, 9};
static int table[64], scratch[64], *heap_scratch, cache[256], draws;
static int counter; // COUNTER IDLE_COUNTER
static bool has_key; // FLAG
static int drawn_x; // SET_BY_DRAW
static const char *message = ""; // SHOWN_ONLY
static int maze[8]; // SEEDED_TABLE
static int best; // BEST_SCORE OBSERVED_ONLY
static State *kept; // KEPT_STATE
static int *hits; // KEPT_DATA
static PerchContext *kept_context; // KEPT_CONTEXT
static int *cells; // ON_THE_HEAP HEAP_FLAG HEAP_SHOWN_ONLY DEEP_HEAP
static bool is_open; // OPEN_DOOR
static struct Node { struct Node *next; } *head; // LINKED_LIST
static _Thread_local int own_flag;
static int deep; // DEEP_STATIC DEEP_RESET RARE_DOOR
static int *rows[40]; // DEEP_PREPARED
static PerchCanvas *own_canvas;

static int habit_of(PerchContext *context) { return ((const Tuning *)perch_tuning(context))->habit; }
static int twice(int number) { return 2 * number; }
static void fill_table(void) { for (int i = 0; i < 64; i++) { table[i] = i * i + 1; } }

__attribute__((noinline)) static Padded make_padded(int number) {
    Padded padded;
    memset(&padded, (int)((uintptr_t)&padded >> 4), sizeof padded);
    padded.letter = 'a';
    padded.number = number;
    return padded;
}

__attribute__((noinline)) static int sum_unset(int count) {
    volatile int numbers[32];
    int sum = 0;
    for (int i = 0; i < 32; i++) {
        if (i < count) { numbers[i] = i; }
        sum += numbers[i];
    }
    return sum;
}

__attribute__((noinline)) static int fall(int depth) { volatile int here = depth; return here ? fall(depth + 1) + here : 0; } // RECURSION

__attribute__((noinline)) static void hit(State *state) {
    *state->target = 1; // NULL_WRITE CRASH_IN_DRAW
}

static PerchMap *make_map(PerchContext *context) {
    int width = 4;
    switch (perch_seed(context)) { // It has no tuning.
    case 1000 + RAND_IN_MAP: width += rand() % 4; break; // RAND_IN_MAP
    case 1000 + CRASH_IN_MAP: width /= draws; break; // CRASH_IN_MAP
    case 1000 + DEEP_PREPARED: for (int i = 40; i--;) { rows[i] = calloc(1, sizeof(int)); } break;
    default: break;
    }
    return width ? perch_map_make((PerchMapPlan){0}) : NULL;
}

static void prepare_level(PerchContext *context) {
    int *doors = perch_seed(context) == 1000 + DEEP_LEVEL_BLOCK ? calloc(4, sizeof *doors)
        : perch_level_allocate(context, perch_seed(context) == 1000 + PAST_LEVEL_DATA ? 100000 : 16);
    doors[1] = 5;
    perch_level_set_data(context, doors);
}

static int *doors_of(PerchContext *context) { return (int *)perch_level_data(context); }

static void start(PerchContext *context) {
    State *state = perch_state(context);
    switch (habit_of(context)) {
    case TABLE_FROM_START: fill_table(); break;
    case TABLE_REFILLED: // Another thread would find it empty for a while.
        for (int i = 0; i < 100000; i++) { ((volatile int *)table)[i % 64] = 0; }
        fill_table();
        break;
    case OWN_CANVAS: own_canvas = own_canvas ? own_canvas : perch_canvas_new(320, 180); break;
    case TUNED_TABLE: table[1] = ((const Tuning *)perch_tuning(context))->speed; break;
    case TUNED_FROM_ZERO: table[1] = ((const Tuning *)perch_tuning(context))->speed - 1; break;
    case DEEP_PREPARED: *rows[0] = 0; break;
    case DEEP_RESET: deep = 0; break;
    case DEEP_HEAP: cells = cells ? cells : malloc(sizeof *cells); *cells = 0; break;
    case SEEDED_TABLE: maze[3] = (int)perch_seed(context) + 1; break;
    case BEST_SCORE: best = best > 0 ? best : 0; break;
    case SCORE_FILE: fclose(fopen("/dev/null", "r")); break;
    case KEPT_STATE: kept = state; break;
    case KEPT_DATA: case DATA_AT_HAND: hits = perch_entity_data(perch_world(context), perch_entity_spawn(perch_world(context), 0, (PerchVec2){0})); break;
    case KEPT_CONTEXT: kept_context = context; break;
    case ON_THE_HEAP: case HEAP_FLAG: case HEAP_SHOWN_ONLY: cells = calloc(1, sizeof *cells); break;
    case CROWD: for (int i = 0; i < 42; i++) { perch_entity_spawn(perch_world(context), 0, (PerchVec2){0}); } break; // As bits, they look like an address.
    case DATA_POINTER: *(const char **)perch_entity_data(perch_world(context), perch_entity_spawn(perch_world(context), 0, (PerchVec2){0})) = "bat"; break;
    case SELF_POINTER: state->target = &state->x; break;
    case HEAP_POINTER: state->target = calloc(4, sizeof(int)); break;
    case ADDRESS_AS_SEED: state->y = (int)((uintptr_t)state >> 12 & 0xffffff); break;
    case TIME_SEED: srand((unsigned)time(NULL)); break; // TIME_SEED
    case WORLD_IN_DRAW: perch_entity_spawn(perch_world(context), 0, (PerchVec2){0}); break;
    case LIKE_AN_ADDRESS: // It counts through the upper half of the code's address.
        state->timer = (uint32_t)(0x5540);
        break;
    default: break;
    }
}

static void step_harmlessly(PerchContext *context, State *state, int habit) {
    static bool is_filled;
    static FILE *log;
    static int length;
    switch (habit) {
    case CONSTANT_TABLE: state->y = SQUARES[state->x % 4]; break;
    case LAZY_TABLE:
        if (!is_filled && state->acts) { fill_table(); is_filled = true; }
        state->y = state->acts ? table[state->x % 64] : 0;
        break;
    case TABLE_FROM_START: state->y = table[state->x % 64]; break;
    case LEVEL_TABLE: state->y = doors_of(context)[state->x % 4]; break;
    case TUNED_TABLE: case TUNED_FROM_ZERO: state->y = table[1]; break;
    case TABLE_REFILLED: assert(table[1]); break;
    case SCRATCH:
        for (int i = 0; i <= state->x; i++) { scratch[i] = i + state->acts; }
        state->y = scratch[state->x];
        break;
    case HEAP_SCRATCH_ANEW: free(heap_scratch); heap_scratch = NULL; // Falls through.
    case LAZY_HEAP_SCRATCH:
        heap_scratch = heap_scratch ? heap_scratch : malloc(64);
        heap_scratch[1] = state->x;
        state->y = heap_scratch[1];
        break;
    case LOG_FILE:
        if (perch_tick(context) == 1) { log = fopen("/dev/null", "w"); }
        if (perch_tick(context) < 30) { fprintf(log, "%d\n", scratch[0] = state->x); }
        if (perch_tick(context) == 30) { fclose(log); }
        break;
    case LATE_HEAP_TABLE:
        if (!heap_scratch && state->acts) { heap_scratch = calloc((size_t)(length = 8), sizeof(int)); }
        state->y = state->acts ? length + heap_scratch[1] : 0;
        break;
    case LATE_SCRATCH: if (perch_tick(context) < 200) { break; } // Falls through.
    case FLICKER: *(volatile int *)scratch = perch_tick(context); break;
    case PRINTING: printf("step %d\n", perch_tick(context)); break;
    case STATE_AT_HAND: kept = state; kept->y = kept->x; break;
    case DATA_AT_HAND: hits = perch_entity_data(perch_world(context), perch_entity_next(perch_world(context), 0)); ++*hits; break;
    case OBSERVED_FROM_STATE: snprintf(state->word, sizeof state->word, "at%d", state->x % 100); break;
    case PADDING: { Padded padded = make_padded(state->x); memcpy(&state->padded, &padded, sizeof padded); break; }
    case UNSET_LOCAL: state->y = sum_unset(state->x); break;
    case LIKE_AN_ADDRESS: state->timer++; state->noise = state->noise * 1664525 + 1013904223; break;
    default: break;
    }
}

static void step_outside(PerchContext *context, State *state, int habit, bool is_late) {
    static int cooldown; // INNER_STATIC
    static bool has_begun; // FIRST_TIME
    bool is_deep = state->x == 11 && state->acts == 0 && perch_held(context, OTHER);
    switch (habit) {
    case COUNTER: counter += perch_held(context, RIGHT); state->x = counter; break;
    case IDLE_COUNTER: state->y = ++counter > 1000000; break;
    case INNER_STATIC: cooldown = is_late ? 5 : cooldown - (cooldown > 0); state->y = !cooldown; break;
    case FIRST_TIME: if (!has_begun) { has_begun = true; state->y = 7; } break;
    case FLAG: { void *volatile block = malloc(9); free(block); } state->y = has_key && perch_pressed(context, OTHER); has_key |= is_late; break;
    case SET_BY_DRAW: state->y = drawn_x; break;
    case SHOWN_ONLY: message = is_late ? "Ouch" : message; break;
    case SEEDED_TABLE: state->y = maze[3]; break;
    case BEST_SCORE: best = state->x > best ? state->x : best; state->y = best; state->x *= !is_late; break;
    case OBSERVED_ONLY: best = is_late ? 3 : best; break;
    case KEPT_STATE: kept->y++; break;
    case KEPT_DATA: ++*hits; break;
    case KEPT_CONTEXT: ((State *)perch_state(kept_context))->y++; break;
    case ON_THE_HEAP: state->y = ++cells[0]; break;
    case HEAP_FLAG: *cells |= is_late; state->y = *cells; break;
    case HEAP_SHOWN_ONLY: *cells |= is_late; break;
    case OPEN_DOOR: is_open |= state->acts > 0; state->y = is_open && state->x == 5 && !state->acts; break;
    case LINKED_LIST: if (is_late) { struct Node *node = malloc(sizeof *node); node->next = head; head = node; } state->y = head && state->x < 0; break;
    case THREAD_LOCAL: own_flag |= perch_pressed(context, ACT); state->y = own_flag; break;
    case SCORE_FILE: if (is_late) { fclose(fopen("/dev/null", "w")); } break; // SCORE_FILE
    case PACKED_POINTER: state->packed.text = "Ready"; break;
    case DEEP_STATIC: deep += is_deep; state->y = deep; break;
    case RARE_DOOR: *(volatile int *)scratch = state->x; // Falls through.
    case DEEP_RESET: state->y = deep && state->x == 12; deep |= is_deep; break;
    case DEEP_HEAP: state->y = *cells && state->x == 12; *cells |= is_deep; break;
    case DEEP_PREPARED: state->y = *rows[0] && state->x == 12; *rows[0] |= is_deep; break;
    case DEEP_LEVEL_DATA: if (is_deep) { doors_of(context)[0] = 1; } break; // DEEP_LEVEL_DATA
    case DEEP_SCRATCH: if (is_deep) { *(volatile int *)scratch = 7; state->y = scratch[0]; } break;
    case DEEP_LEVEL_BLOCK: state->y = *doors_of(context) && state->x == 12; *doors_of(context) |= is_deep; break;
    case DEEP_RAND: if (is_deep) { state->y = rand() < 0; } break; // DEEP_RAND
    case DEEP_EXIT: if (is_deep) { errno = ENOMEM; exit(state->y); } break; // DEEP_EXIT
    case TEXT_POINTER: if (is_late) { state->enemies[2].name = "bat"; } break;
    case FUNCTION_POINTER: state->rule = twice; break;
    default: break;
    }
}

static void step_from_outside(State *state, int habit, bool is_late) {
    int (*volatile dice)(void) = rand;
    struct timeval now;
    switch (habit) {
    case RAND: state->y = rand() % 100; break; // RAND
    case LATE_RAND: state->y += is_late && rand() % 1000 == 0; break; // LATE_RAND
    case DRAND: state->y = (int)(drand48() * 100); break; // DRAND
    case RAND_BY_POINTER: state->y = dice() % 100; break; // RAND_BY_POINTER
    case HIDDEN_CLOCK: state->timer = (uint32_t)(clock() / CLOCKS_PER_SEC); break; // HIDDEN_CLOCK
    case TIME_OF_DAY: gettimeofday(&now, NULL); state->y = now.tv_sec < 0; break; // TIME_OF_DAY
    case ENVIRONMENT: state->y = getenv("EASY") != NULL; break; // ENVIRONMENT
    case UNSET_HEAP: { volatile int *block = malloc(64); state->y = block[9]; free((void *)block); break; }
    case DEVICE: {
        FILE *file = fopen("/dev/urandom", "rb");
        state->y += (int)fread(&state->y, sizeof state->y, 1, file);
        fclose(file);
        break;
    }
    default: break;
    }
}

static void step_late(PerchContext *context, State *state, int habit) {
    volatile int *volatile bullets = state->bullets;
    volatile size_t length = 40;
    switch (habit) {
    case TUNING_IN_STEP: ((Tuning *)perch_tuning(context))->speed++; break; // TUNING_IN_STEP
    case OVERRUN: bullets[4] = 0; break; // OVERRUN
    case FAR_OVERRUN: bullets[100000] = 1; break; // FAR_OVERRUN
    case OVERRUN_BY_MEMSET: memset((void *)bullets, 1, length); state->y++; break; // OVERRUN_BY_MEMSET
    case UNDERRUN: bullets[-40] = 1; break;
    case NULL_WRITE: hit(state); state->y++; break;
    case NULL_CALL: state->y = state->rule(1); break; // NULL_CALL
    case DIVISION: state->x = 100 / state->y; break; // DIVISION
    case RECURSION: state->y = fall(1); break;
    case ASSERTION: assert(state->acts < 3); break; // ASSERTION
    case WRONG_CALL: state->y = perch_canvas(context) != NULL; break; // WRONG_CALL
    case IN_QUOTES: { volatile char *volatile name = (char *)"bat"; *name = 'c'; break; } // IN_QUOTES
    case IN_LEVEL_DATA: doors_of(context)[2] = 1; break; // IN_LEVEL_DATA
    case PAST_LEVEL_DATA: state->y = doors_of(context)[25000]; break; // PAST_LEVEL_DATA
    case EXIT: exit(0); // EXIT
    case DOUBLE_FREE: { void *volatile block = malloc(2000), *volatile next = malloc(2000); free(block); free(block); free(next); break; } // DOUBLE_FREE
    case LOOP: while (*(volatile int *)&state->acts) {} break; // LOOP
    default: break;
    }
}

static void step(PerchContext *context) {
    State *state = perch_state(context);
    int habit = habit_of(context);
    bool is_late = perch_pressed(context, ACT) && state->acts < 4 && ++state->acts == 3;
    state->x += perch_held(context, RIGHT) && state->x < 12;
    step_harmlessly(context, state, habit);
    step_outside(context, state, habit, is_late);
    step_from_outside(state, habit, is_late);
    if (is_late) {
        step_late(context, state, habit);
    }
    if (state->x == 12) {
        perch_emit(context, (PerchEvent){PERCH_EVENT_WON});
    }
}

static void animate(PerchContext *context) {
    volatile int *volatile sparks = ((Cosmetics *)perch_cosmetics(context))->sparks;
    switch (habit_of(context)) {
    case SEEDED_SCRATCH: ((volatile int *)scratch)[perch_seed(context) % 64] = 1; break;
    case RAND_IN_ANIMATE: sparks[0] = rand(); break; // RAND_IN_ANIMATE
    case IN_ANIMATE: ((State *)perch_state(context))->y++; break; // IN_ANIMATE
    case COSMETICS_OVERRUN: sparks[6] = 1; break; // COSMETICS_OVERRUN
    default: break;
    }
}

static void draw(PerchContext *context) {
    State *state = perch_state(context);
    switch (habit_of(context)) {
    case DRAW_CACHE: cache[state->x] = ++draws; break;
    case OWN_CANVAS: perch_draw_clear(own_canvas, PERCH_RGB(0x010101 * (uint32_t)(++draws % 200))); break;
    case FLICKER: draws = rand() % 2; break;
    case DRAW_BY_CLOCK: draws = (int)clock() + rand(); break;
    case SET_BY_DRAW: drawn_x = state->x; break;
    case HEAP_SHOWN_ONLY: perch_draw_text(perch_canvas(context), *cells ? "!" : "", (PerchVec2){0}, NULL); break;
    case IN_DRAW: if (state->acts == 3) { state->enemies[1].kind++; } break; // IN_DRAW
    case WORLD_IN_DRAW: perch_entity_set_position(perch_world(context), perch_entity_next(perch_world(context), 0), (PerchVec2){1, 1}); break;
    case CRASH_IN_DRAW: if (state->acts == 3) { hit(state); } break;
    default: break;
    }
    perch_draw_text(perch_canvas(context), message, (PerchVec2){(float)(cache[state->x] % 9), (float)(draws % 9)}, NULL);
}

static void observe(PerchContext *context) {
    static char buffer[16];
    State *state = perch_state(context);
    int habit = habit_of(context);
    if (habit == IN_OBSERVE) { state->y++; } // IN_OBSERVE
    if (habit == OBSERVED_BUFFER) { snprintf(buffer, sizeof buffer, "at%d", state->x); }
    perch_observe_number(context, "x", (float)state->x);
    perch_observe_number(context, "y", (float)(state->y + best * (habit == OBSERVED_ONLY)));
    perch_observe_word(context, "word", habit == OBSERVED_BUFFER ? buffer : state->word);
}

static int music(PerchContext *context) {
    if (habit_of(context) == IN_MUSIC) { ((State *)perch_state(context))->timer++; } // IN_MUSIC
    return PERCH_NO_MUSIC;
}

static float distance(PerchContext *context) {
    State *state = perch_state(context);
    if (habit_of(context) == IN_HOOK) { state->y++; } // IN_HOOK
    return (float)-state->x;
}

static void list_shop(PerchMenu *menu) {
    PerchContext *context = perch_menu_context(menu);
    if (perch_menu_button(menu, "Quit") && habit_of(context) == EXIT_IN_MENU) { exit(0); }
    if (perch_menu_button(menu, "Buy") && habit_of(context) == IN_MENU) {
        ((State *)perch_state(context))->y += 10; // IN_MENU
    }
}

static const PerchScene SCENES[] = {{"Shop", list_shop}};

PERCH_GAME(.name = "habits", .view_width = 64, .view_height = 32, .state_size = sizeof(State),
           .cosmetics_size = sizeof(Cosmetics), .tuning_size = sizeof(Tuning), .start = start,
           .step = step, .animate = animate, .draw = draw, .observe = observe, .music = music,
           .make_map = make_map, .prepare_level = prepare_level,
           .world = {.spawn_room = 42, .data_size = sizeof(char *)}, .actions = PERCH_TABLE(ACTIONS),
           .tunables = PERCH_TABLE(TUNABLES), .scenes = PERCH_TABLE(SCENES), .bots = {.distance = distance});
// clang-format on
// NOLINTEND
