// Flappy's headless tick against a bare loop, on the same rounds with the same flaps.
#include "bare_flappy.h"
#include "flappy/rules.h"
#include "games.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROUNDS = 64, MOST_TICKS = 4000, MOST_GAPS = 100, TURNS = 100 };

static const PerchInput INPUTS[] = {{0}, {1 << ACTION_FLAP, 1 << ACTION_FLAP}};

typedef struct Script {
    bool flaps[MOST_TICKS];
    float gap_ys[MOST_GAPS];
    int ticks;
    State start;
    Flight own, bare;
} Script;

typedef struct Trial {
    PerchRun *run;
    Script scripts[ROUNDS];
} Trial;

// Flies by eye, and notes the flaps and the gaps up to the tick before the crash.
static void write_script(PerchRun *run, Script *script) {
    const State *state = run->state;
    const Round *round = &state->round;
    script->start = *state;
    for (; script->ticks < MOST_TICKS; script->ticks++) {
        const Pipe *next = course_pipe(&round->course, round->course.first);
        next = next->x < 30 ? course_pipe(&round->course, round->course.first + 1) : next;
        bool flap = !script->ticks || round->bird.y + round->bird.speed > next->gap_y + 45;
        perch_run_step(run, &INPUTS[flap]);
        script->flaps[script->ticks] = flap;
        for (int pipe = round->course.first; pipe < round->course.placed; pipe++) {
            script->gap_ys[pipe] = course_pipe(&round->course, pipe)->gap_y;
        }
        if (round->phase != PHASE_PLAYING) {
            return;
        }
    }
}

static void fly_perch(void *user) {
    Trial *trial = user;
    PerchRun *run = trial->run;
    State *state = run->state;
    for (Script *script = trial->scripts; script < trial->scripts + ROUNDS; script++) {
        *state = script->start;
        for (int tick = 0; tick < script->ticks; tick++) {
            perch_run_step(run, &INPUTS[script->flaps[tick]]);
        }
        const Round *round = &state->round;
        script->own = (Flight){round->course.ticks, round->course.score, round->bird.y};
    }
}

static void fly_bare(void *user) {
    Trial *trial = user;
    for (Script *script = trial->scripts; script < trial->scripts + ROUNDS; script++) {
        script->bare = bare_flappy_fly(script->flaps, script->ticks, script->gap_ys);
    }
}

static bool compare(const char *title, bool fair_pipes, int turns, double *tick_ns) {
    Trial *trial = measure_allocate(sizeof *trial);
    PerchSetup setup = perch_setup_defaults(&flappy_game);
    PerchError error;
    for (int i = 0; i < flappy_game.tunables.count; i++) {
        if (strcmp(flappy_game.tunables.items[i].name, "fair_pipes") == 0) {
            setup.tuning.of[i] = fair_pipes;
        }
    }
    trial->run = perch_run_new(&flappy_game, &setup, &error);
    measure_require(trial->run, "start Flappy");
    for (int round = 0; round < ROUNDS; round++, setup.seed++) {
        perch_run_restart(trial->run, &setup);
        write_script(trial->run, &trial->scripts[round]);
    }
    Timings timings[2] = {0};
    for (int turn = 0; turn < turns; turn++) {
        measure_once(&timings[0], fly_perch, trial);
        measure_once(&timings[1], fly_bare, trial);
    }
    int ticks = 0;
    int points = 0;
    int alike = 0;
    for (const Script *script = trial->scripts; script < trial->scripts + ROUNDS; script++) {
        Flight own = script->own;
        Flight bare = script->bare;
        ticks += own.ticks;
        points += own.score;
        alike += own.ticks == bare.ticks && own.score == bare.score && own.y == bare.y;
    }
    perch_run_free(trial->run);
    free(trial);
    *tick_ns = measure_median(&timings[0]) * 1e6 / ticks;
    printf("\n%s\n", title);
    measure_result((Result){title, *tick_ns, "A bare loop",
                            measure_median(&timings[1]) * 1e6 / ticks, "ns", .within = 3});
    return measure_check(alike == ROUNDS && points > 0,
                         "%d of %d rounds end alike, after %d ticks and %d points.", alike, ROUNDS,
                         ticks, points);
}

bool flappy_ticks(bool quick, double *tick_ns) {
    bool agreed = compare("Flappy tick, random pipes", false, quick ? 1 : TURNS, tick_ns);
    return compare("Flappy tick, fair pipes", true, quick ? 1 : TURNS, tick_ns) && agreed;
}
