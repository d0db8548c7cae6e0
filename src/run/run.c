#include "run/run.h"

#include "gfx/canvas.h"

#include <stdlib.h>
#include <string.h>

PerchSetup perch_setup_defaults(const PerchGame *game) {
    return (PerchSetup){0, perch_fields_defaults(game->tunables),
                        perch_fields_defaults(game->carry)};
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

PerchRun *perch_run_new(const PerchGame *game, const PerchSetup *setup, PerchError *error) {
    if (!check_rules(perch_tuning_frame_rules(game, &setup->tuning), error)) {
        return NULL;
    }
    PerchRun *run = calloc(1, sizeof *run);
    if (run) {
        run->game = game;
        run->state = calloc(1, game->state_size + 1);
        run->previous_state = calloc(1, game->state_size + 1);
        run->cosmetics = calloc(1, game->cosmetics_size + 1);
        run->previous_cosmetics = calloc(1, game->cosmetics_size + 1);
        run->tuning_struct = calloc(1, game->tuning_size + 1);
    }
    if (!run || !run->state || !run->previous_state || !run->cosmetics ||
        !run->previous_cosmetics || !run->tuning_struct) {
        perch_run_free(run);
        perch_error_set(error, PERCH_NOWHERE, "not enough memory for the game's state");
        return NULL;
    }
    perch_run_restart(run, setup);
    return run;
}

void perch_run_free(PerchRun *run) {
    if (run) {
        free(run->state);
        free(run->previous_state);
        free(run->cosmetics);
        free(run->previous_cosmetics);
        free(run->tuning_struct);
        free(run);
    }
}

static void call(PerchRun *run, PerchPhase phase, void (*callback)(PerchContext *)) {
    if (callback) {
        run->phase = phase;
        callback(run);
    }
}

static void keep_previous(PerchRun *run) {
    memcpy(run->previous_state, run->state, run->game->state_size);
    memcpy(run->previous_cosmetics, run->cosmetics, run->game->cosmetics_size);
}

static void take_tuning(PerchRun *run) {
    perch_fields_store(run->game->tunables, &run->tuning, run->tuning_struct);
    run->rules = perch_tuning_frame_rules(run->game, &run->tuning);
}

void perch_run_restart(PerchRun *run, const PerchSetup *setup) {
    const PerchGame *game = run->game;
    run->setup = *setup;
    run->tuning = setup->tuning;
    run->tick = 0;
    run->input = (PerchInput){0};
    run->held_before = 0;
    run->events_overflowed = false;
    run->event_count = 0;
    take_tuning(run);
    memset(run->state, 0, game->state_size);
    memset(run->cosmetics, 0, game->cosmetics_size);
    perch_fields_store(game->carry, &setup->carry, run->state);
    call(run, PERCH_PHASE_START, game->start);
    keep_previous(run);
    call(run, PERCH_PHASE_ANIMATE, game->animate);
    keep_previous(run);
}

void perch_run_tune(PerchRun *run, int index, float value) {
    run->tuning.of[index] = value;
    take_tuning(run);
}

void perch_run_check_tuning(PerchRun *run, PerchWarner warner) {
    run->warner = warner;
    call(run, PERCH_PHASE_CHECK, run->game->check_tuning);
}

void perch_run_step(PerchRun *run, const PerchInput *input) {
    run->held_before = run->input.held;
    run->input = *input;
    run->event_count = 0;
    run->tick++;
    call(run, PERCH_PHASE_STEP, run->game->step);
}

void perch_run_advance(PerchRun *run, const PerchInput *input) {
    keep_previous(run);
    perch_run_step(run, input);
    call(run, PERCH_PHASE_ANIMATE, run->game->animate);
}

bool perch_run_emitted(const PerchRun *run, PerchEventType type) {
    for (int i = 0; i < run->event_count; i++) {
        if (run->events[i].type == type) {
            return true;
        }
    }
    return false;
}

void perch_run_observe(PerchRun *run, PerchObservation *observation) {
    observation->count = 0;
    observation->tick = run->tick;
    run->observation = observation;
    call(run, PERCH_PHASE_OBSERVE, run->game->observe);
    run->observation = NULL;
}

int perch_run_music(PerchRun *run) {
    run->phase = PERCH_PHASE_MUSIC;
    return run->game->music ? run->game->music(run) : PERCH_NO_MUSIC;
}

static void draw_with(PerchRun *run, PerchShot shot, void (*callback)(PerchContext *)) {
    run->shot = shot;
    call(run, PERCH_PHASE_DRAW, callback);
    perch_canvas_reset(shot.canvas);
}

void perch_run_draw(PerchRun *run, PerchShot shot) {
    perch_draw_clear(shot.canvas, PERCH_RGB(0x000000));
    draw_with(run, shot, run->game->draw);
}

void perch_run_draw_title(PerchRun *run, PerchShot shot) {
    draw_with(run, shot, run->game->draw_title);
}
