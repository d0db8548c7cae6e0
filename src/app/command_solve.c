// `solve`: looking for a route, and writing down what was found.
#include "app/launch.h"
#include "app/outputs.h"
#include "app/progress.h"
#include "bots/solve.h"
#include "platform/system.h"
#include "platform/timer.h"

#include <string.h>

typedef struct Job {
    const PerchApp *app;
    PerchLaunch launch;
    PerchSolving solving;
    PerchSolution solution;
    PerchProgress progress;
    int64_t deadline_ns;
} Job;

static bool go_on(void *user, const PerchLevelResult *so_far) {
    Job *job = user;
    if (perch_progress_is_due(&job->progress)) {
        perch_progress_show(&job->progress, "%.40s: %lld states, score %d",
                            so_far->level ? so_far->level->name : job->app->game->name,
                            so_far->states, perch_floor(so_far->best_score));
    }
    return perch_timer_now() < job->deadline_ns && !perch_system_stop_requested();
}

static PerchSolving solving_for(Job *job) {
    const PerchOptions *options = &job->app->options;
    const PerchBots *bots = &job->app->game->bots;
    if (options->goal >= 0 && !bots->point) {
        perch_warner_say(job->app->warner, perch_place_of("--goal"),
                         "is for endless games, so it is ignored");
    }
    return (PerchSolving){
        .goal = options->goal >= 0 ? (int)options->goal : 100,
        .all = options->all && job->launch.run->level,
        .no_damage = options->no_damage,
        .items = options->items,
        .survey = options->picture && job->launch.run->level,
        .refinements = options->refine >= 0 ? (int)options->refine : bots->refinements,
        .memory = (size_t)(options->memory >= 0 ? options->memory : 1024) << 20,
        .go_on = go_on,
        .user = job,
    };
}

// Plays the route from the start, as `verify` would. Only that makes it a yes.
static bool replay(Job *job, PerchWriter *recording) {
    perch_launch_rewind(&job->launch);
    PerchSession session = perch_launch_session(job->app, &job->launch);
    session.recording = recording;
    session.warner = (PerchWarner){0};
    perch_session_begin(&session);
    bool holds = perch_solution_play(&job->solution, &job->solving, &session);
    perch_session_end(&session);
    return holds;
}

static bool record(Job *job, PerchError *error) {
    PerchOutput output = {0};
    if (job->solution.verdict != PERCH_SOLVED || !job->app->options.record) {
        return true;
    }
    if (!perch_output_open(&output, PERCH_FILE_REPLAY, job->app->options.record, error)) {
        return false;
    }
    replay(job, &output.writer);
    return perch_output_close(&output, error);
}

static bool write_png(const Job *job, PerchCanvas *canvas, const char *path, PerchError *error) {
    return perch_output_png(perch_canvas_image(canvas), path,
                            perch_system_stop_requested() ? &job->app->warner : NULL, error);
}

// Without a map to draw, the picture is the game's own frame where the route ends.
static bool write_last_frame(Job *job, PerchError *error) {
    PerchAssets assets;
    PerchCanvas *canvas = NULL;
    bool done = perch_assets_load(job->app, &assets, error) &&
                (canvas = perch_output_canvas(job->app, job->launch.run, error));
    if (done) {
        perch_run_draw(job->launch.run, (PerchShot){canvas, assets.art, .blend = 1});
        done = write_png(job, canvas, job->app->options.picture, error);
    }
    perch_canvas_free(canvas);
    perch_assets_free(&assets);
    return done;
}

// The levels after the first go to NAME-2.png, NAME-3.png and so on.
static bool write_pictures(Job *job, PerchError *error) {
    const char *first = job->app->options.picture;
    if (!first || !job->solving.survey) {
        return !first || write_last_frame(job, error);
    }
    bool done = true;
    for (int i = 0; done && i < (strcmp(first, "-") == 0 ? 1 : job->solution.level_count); i++) {
        PerchPath path = perch_output_numbered(first, i + 1);
        PerchCanvas *canvas = perch_solution_picture(&job->solution.levels[i]);
        done = canvas
                   ? write_png(job, canvas, i ? path.text : first, error)
                   : PERCH_FAIL(error, perch_place_of(first), "not enough memory for the picture");
        perch_canvas_free(canvas);
    }
    return done;
}

static bool solve(Job *job, PerchError *error) {
    const PerchApp *app = job->app;
    if (!perch_launch_open(app, NULL, &job->launch, error) || !perch_outputs_check(app, error)) {
        return false;
    }
    perch_run_check_tuning(job->launch.run, app->warner);
    perch_system_catch_stop();
    job->solving = solving_for(job);
    job->deadline_ns =
        perch_timer_now() + (int64_t)((app->options.budget >= 0 ? app->options.budget : 60) * 1e9);
    job->progress = perch_progress_start();
    bool sound = perch_solve(job->launch.run, &job->solving, &job->solution, error);
    perch_progress_end(&job->progress);
    if (sound && !replay(job, NULL) && job->solution.verdict == PERCH_SOLVED) {
        return PERCH_FAIL(
            error, PERCH_NOWHERE,
            "the route that was found does not play the same way twice: `step` must depend on "
            "nothing but the state, the input and the tuning");
    }
    return sound && write_pictures(job, error) && record(job, error);
}

PerchExit perch_command_solve(const PerchApp *app) {
    static const PerchExit CODES[] = {PERCH_EXIT_UNKNOWN, PERCH_EXIT_DONE, PERCH_EXIT_NO};
    Job job = {app};
    PerchError error;
    bool sound = solve(&job, &error);
    if (sound && app->options.json) {
        perch_solution_write_json(&job.solution, &job.solving, app->game, app->out);
    } else if (sound) {
        perch_solution_write(&job.solution, &job.solving, app->game,
                             job.launch.run->rules.tick_rate, app->out);
    }
    PerchExit code = sound ? CODES[job.solution.verdict] : perch_app_fail(app, &error);
    perch_solution_free(&job.solution);
    perch_launch_close(&job.launch);
    return code;
}
