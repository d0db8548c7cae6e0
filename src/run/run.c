#include "run/run.h"

#include "base/memory.h"
#include "gfx/canvas.h"
#include "input/bindings.h"
#include "run/carry.h"

#include <string.h>

PerchSetup perch_setup_defaults(const PerchGame *game) {
    return (PerchSetup){0, perch_fields_defaults(game->tunables)};
}

static bool check_rules(PerchFrameRules rules, PerchError *error) {
    if (rules.view_width < 1 || rules.view_width > 1920 || rules.view_height < 1 ||
        rules.view_height > 1920) {
        return PERCH_FAIL(error, PERCH_NOWHERE, "the view is %dx%d; each side must be 1 to 1920",
                          rules.view_width, rules.view_height);
    }
    if (!(rules.tick_rate >= 1 && rules.tick_rate <= 1000)) {
        return PERCH_FAIL(error, PERCH_NOWHERE, "tick_rate must be from 1 to 1000");
    }
    return true;
}

void perch_run_lay_tuning(const PerchRun *run, const void *from, const PerchOverride *overrides,
                          void *to) {
    if (to != from) {
        memcpy(to, from, run->game->tuning_size);
    }
    for (; overrides; overrides = overrides->next) {
        perch_field_store(&run->game->tunables.items[overrides->tunable], overrides->value,
                          run->scale, to);
    }
}

static void take_tuning(PerchRun *run, const PerchLevel *level) {
    run->scale = perch_fields_scale(run->game->tunables, &run->tuning);
    perch_fields_store(run->game->tunables, &run->tuning, run->tuning_struct);
    perch_run_lay_tuning(run, run->tuning_struct, level ? level->overrides : NULL,
                         run->tuning_struct);
    memset(run->kept_tunings, 0, sizeof run->kept_tunings);
    run->is_tuned_by_map = level && level->overrides;
    run->rules = perch_tuning_frame_rules(run->game, &run->tuning);
}

static void take_setup(PerchRun *run, const PerchSetup *setup) {
    perch_carry_copy(run->game->carry, run->carry, setup->carry);
    run->setup = *setup;
    run->setup.carry = run->carry;
    run->tuning = setup->tuning;
    take_tuning(run, NULL);
}

PerchRun *perch_run_allocate(const PerchGame *game, const PerchSetup *setup) {
    PerchRun *run = perch_allocate(1, sizeof *run);
    run->game = game;
    run->state_size = game->state_size;
    run->state_room = game->state_size + PERCH_STATE_MARGIN;
    run->state = perch_allocate(1, run->state_room);
    run->previous_state = perch_allocate(1, game->state_size);
    run->cosmetics = perch_allocate(1, game->cosmetics_size);
    run->previous_cosmetics = perch_allocate(1, game->cosmetics_size);
    run->tuning_struct = perch_allocate(1, game->tuning_size);
    run->entity_tuning = perch_allocate(1 + PERCH_KEPT_TUNINGS, game->tuning_size);
    run->carry = perch_allocate(1, game->state_size);
    run->crossing = perch_allocate(1, game->state_size);
    take_setup(run, setup);
    return run;
}

PerchRun *perch_run_new(const PerchGame *game, const PerchSetup *setup, PerchError *error) {
    if (!check_rules(perch_tuning_frame_rules(game, &setup->tuning), error)) {
        return NULL;
    }
    PerchRun *run = perch_run_allocate(game, setup);
    perch_run_restart(run, setup);
    if (run->failed) {
        *error = run->failure;
        perch_run_free(run);
        return NULL;
    }
    return run;
}

void perch_run_free(PerchRun *run) {
    if (run) {
        free(run->state);
        free(run->previous_state);
        free(run->cosmetics);
        free(run->previous_cosmetics);
        free(run->tuning_struct);
        free(run->entity_tuning);
        free(run->carry);
        free(run->crossing);
        free(run->work);
        free(run);
    }
}

static void keep_previous(PerchRun *run) {
    memcpy(run->previous_state, run->state, run->game->state_size);
    memcpy(run->previous_cosmetics, run->cosmetics, run->game->cosmetics_size);
}

static void grow(void **block, size_t *room, size_t size) {
    if (size > *room) {
        *block = perch_reallocate(*block, size);
        *room = size;
    }
}

// Points the run at its blocks. The world begins on a cache line of the state.
static size_t lay_out(PerchRun *run, const PerchLevel *level, bool only_measure) {
    size_t world_start = (run->game->state_size + 63) / 64 * 64;
    size_t world_end = world_start + perch_world_state_size(&level->def);
    if (!only_measure) {
        perch_world_bind(&run->world, &level->def, run->rules.tick_rate,
                         (char *)run->state + world_start, run->work);
        run->world.game_state = &run->state;
        run->level_state = (char *)run->state + world_end;
    }
    return world_end + level->state_size;
}

void perch_run_reset_state(PerchRun *run, const PerchLevel *level) {
    if (level) {
        grow(&run->work, &run->work_room, perch_world_work_size(&level->def));
        grow(&run->state, &run->state_room, lay_out(run, level, true) + PERCH_STATE_MARGIN);
    }
    if (level && (level->overrides || run->is_tuned_by_map)) {
        take_tuning(run, level);
    }
    memset(run->kept_tunings, 0, sizeof run->kept_tunings);
    run->level = level;
    run->level_tick = run->tick;
    run->next_level = NULL;
    run->camera_end = 0;
    run->state_size = level ? lay_out(run, level, false) : run->game->state_size;
    memset(run->state, 0, run->state_size + PERCH_STATE_MARGIN);
    memset(run->cosmetics, 0, run->game->cosmetics_size);
    if (level) {
        perch_world_reset(&run->world);
    }
}

static void start(PerchRun *run, const void *carry) {
    perch_carry_copy(run->game->carry, run->state, carry);
    if (run->level) {
        perch_world_apply_changes(&run->world);
    }
    perch_run_call(run, PERCH_PHASE_START, "start", run->game->start);
    keep_previous(run);
}

void perch_run_enter(PerchRun *run, const PerchLevel *level, const void *carry) {
    perch_run_reset_state(run, level);
    start(run, carry);
}

// Only a first start shows which entity the hero is. One that comes from the map is then moved
// before a second, so that the game sets up its camera and the like for the right place.
static void place_hero(PerchRun *run) {
    PerchEntity hero = perch_run_hero(run);
    bool again = hero && perch_entity_origin(&run->world, hero) >= 0;
    if (again) {
        perch_run_reset_state(run, run->level);
    }
    if (hero) {
        perch_entity_set_position(&run->world, hero, run->setup.place);
    }
    if (again) {
        run->event_count = 0;
        start(run, run->carry);
    }
}

void perch_run_restart(PerchRun *run, const PerchSetup *setup) {
    PerchLevels *levels = setup->levels;
    take_setup(run, setup);
    run->tick = 0;
    run->input = (PerchInput){0};
    memset(run->held_before, 0, sizeof run->held_before);
    run->crashed_phases = 0;
    run->events_overflowed = false;
    run->event_count = 0;
    const PerchLevel *level =
        levels ? levels->get(levels, setup->level.text, setup->seed, &run->failure) : NULL;
    run->failed = levels && !level;
    if (run->failed) {
        return;
    }
    perch_run_enter(run, level, run->carry);
    if (setup->is_placed) {
        place_hero(run);
    }
    perch_run_call(run, PERCH_PHASE_ANIMATE, "animate", run->game->animate);
    keep_previous(run);
}

void perch_run_tune(PerchRun *run, int index, float value) {
    run->tuning.of[index] = value;
    take_tuning(run, run->level);
}

void perch_run_check_tuning(PerchRun *run, PerchWarner warner) {
    run->warner = warner;
    perch_run_call(run, PERCH_PHASE_CHECK, "check_tuning", run->game->check_tuning);
}

// Between two ticks: the only time that a run loads anything.
static const PerchLevel *load_next(PerchRun *run) {
    PerchLevels *levels = run->setup.levels;
    const PerchLevel *level =
        run->failed ? NULL : levels->follow(levels, run->level, run->next_level, &run->failure);
    run->failed = !level;
    return level;
}

bool perch_run_can_go_on(PerchRun *run) {
    return !run->next_level || load_next(run);
}

static bool change_level(PerchRun *run) {
    perch_carry_copy(run->game->carry, run->crossing, run->state);
    const PerchLevel *level = load_next(run);
    if (level) {
        perch_run_enter(run, level, run->crossing);
    }
    return level;
}

// To copy all of it would take a third of a small game's tick.
static void take_input(PerchRun *run, const PerchInput *input) {
    PerchInput *own = &run->input;
    for (int player = 0; player < perch_game_players(run->game); player++) {
        run->held_before[player] = own->of[player].held;
        own->of[player] = input->of[player];
    }
    own->pointer = input->pointer;
    own->wheel = input->wheel;
    own->from_save = input->from_save;
    if (own->typed[0] || input->typed[0]) {
        memmove(own->typed, input->typed, sizeof own->typed);
    }
}

void perch_run_step(PerchRun *run, const PerchInput *input) {
    take_input(run, input);
    run->event_count = 0;
    run->tick++;
    if (input->from_save) {
        PerchError unused; // It has been checked, or written from a carry.
        perch_carry_read(run->game->carry, perch_span_of(input->from_save), PERCH_NOWHERE,
                         run->state, &unused);
    }
    if (run->level) {
        if (run->next_level && !change_level(run)) {
            run->tick--;
            return;
        }
        perch_world_begin_tick(&run->world);
    }
    perch_run_call(run, PERCH_PHASE_STEP, "step", run->game->step);
}

void perch_run_advance(PerchRun *run, const PerchInput *input) {
    keep_previous(run);
    perch_run_step(run, input);
    perch_run_call(run, PERCH_PHASE_ANIMATE, "animate", run->game->animate);
}

bool perch_run_emitted(const PerchRun *run, PerchEventType type) {
    for (int i = 0; i < run->event_count; i++) {
        if (run->events[i].type == type) {
            return true;
        }
    }
    return false;
}

static void ask_if_typing(PerchRun *run, void *is_typing) {
    *(bool *)is_typing = run->game->is_typing(run);
}

bool perch_run_is_typing(PerchRun *run) {
    bool is_typing = false;
    if (run->game->is_typing) {
        perch_run_errand(run, PERCH_PHASE_QUERY, "is_typing", ask_if_typing, &is_typing);
    }
    return is_typing;
}

void perch_run_draw_with(PerchRun *run, PerchFrame frame, const char *name,
                         void (*callback)(PerchContext *context)) {
    run->frame = frame;
    perch_run_call(run, PERCH_PHASE_DRAW, name, callback);
    run->frame = frame;
    perch_canvas_pay(frame.canvas);
    perch_canvas_reset(frame.canvas);
}

void perch_run_draw(PerchRun *run, PerchFrame frame) {
    PerchColor sky = run->level ? run->level->map->background : (PerchColor){0};
    frame.canvas->owed = perch_pixel_of(sky.alpha == 255 ? sky : PERCH_RGB(0x000000));
    perch_run_draw_with(run, frame, "draw", run->game->draw);
}
