#include "workbench/history/ghost.h"

#include "base/integers.h"
#include "run/snapshot.h"

// Makes the ghost's run the same as `run`.
static void mirror(PerchGhost *ghost, const PerchRun *run) {
    ghost->run = ghost->run ? ghost->run : perch_run_allocate(run->game, &run->setup);
    perch_bytes_reserve(&ghost->snapshot, perch_snapshot_size(run));
    ghost->run->setup = run->setup;
    perch_run_retune(ghost->run, &run->tuning);
    perch_snapshot_take(run, ghost->snapshot.data);
    perch_snapshot_restore(ghost->run, ghost->snapshot.data);
}

static bool add_point(PerchTrail *trail, PerchRun *run, PerchVec2 scrolled) {
    PerchObservation observation;
    PerchVec2 point;
    perch_run_observe(run, &observation);
    if (!perch_observation_number(&observation, "x", &point.x) ||
        !perch_observation_number(&observation, "y", &point.y)) {
        return false;
    }
    trail->points[trail->count++] = perch_vec2_subtract(point, scrolled);
    return true;
}

static void add_scroll(PerchRun *run, void *user) {
    PerchVec2 *scrolled = user;
    *scrolled = perch_vec2_add(*scrolled, run->game->workbench.scrolled(run));
}

// Returns whether the tweaks made any difference to the tuning.
static bool follow(PerchTrail *trail, PerchRun *run, const PerchHistory *history,
                   const PerchTweaks *tweaks) {
    int length = perch_int_min(perch_ticks_in(run, PERCH_TRAIL_MS), PERCH_LONGEST_TRAIL - 1);
    int last = perch_int_min(history->last, run->tick + length);
    PerchSession session = {run, .unseen = true};
    PerchVec2 scrolled = {0};
    bool differs = false;
    while (add_point(trail, run, scrolled) && run->tick < last && !run->next_level &&
           !trail->ends_hurt) {
        PerchInput input = perch_history_cue(history, &session);
        PerchValues tuning = perch_tweaks_in_force(tweaks, run);
        differs = differs || !perch_values_equal(run->game->tunables, &tuning, &run->tuning);
        perch_run_retune(run, &tuning);
        perch_session_tick(&session, &input);
        trail->ends_hurt =
            perch_run_emitted(run, PERCH_EVENT_HURT) || perch_run_emitted(run, PERCH_EVENT_LOST);
        if (run->game->workbench.scrolled) {
            perch_run_errand(run, PERCH_PHASE_OBSERVE, "workbench.scrolled", add_scroll, &scrolled);
        }
    }
    return differs;
}

static void work_out_figures(PerchGhost *ghost, const PerchRun *run, const PerchTweaks *tweaks) {
    PerchValues tuning = perch_tweaks_in_force(tweaks, run);
    perch_run_retune(ghost->run, &tuning);
    ghost->run->observation = &ghost->figures;
    perch_run_call(ghost->run, PERCH_PHASE_OBSERVE, "workbench.figures",
                   run->game->workbench.figures);
}

void perch_ghost_update(PerchGhost *ghost, const PerchRun *run, const PerchHistory *history,
                        const PerchTweaks *tweaks, bool with_trails) {
    ghost->recorded.count = ghost->retuned.count = ghost->figures.count = 0;
    ghost->recorded.ends_hurt = ghost->retuned.ends_hurt = false;
    if (with_trails) {
        mirror(ghost, run);
        follow(&ghost->recorded, ghost->run, history, &(PerchTweaks){0});
        mirror(ghost, run);
        if (!follow(&ghost->retuned, ghost->run, history, tweaks)) {
            ghost->retuned.count = 0;
        }
    }
    if (run->game->workbench.figures) {
        mirror(ghost, run);
        work_out_figures(ghost, run, tweaks);
    }
}

void perch_ghost_free(PerchGhost *ghost) {
    perch_run_free(ghost->run);
    perch_bytes_free(&ghost->snapshot);
    ghost->run = NULL;
    ghost->recorded.count = ghost->retuned.count = ghost->figures.count = 0;
}
