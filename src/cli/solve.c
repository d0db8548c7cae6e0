// `solve`: looking for a route, and writing down what was found.
#include "bots/solve/solve.h"
#include "cli/cli.h"
#include "content/assets.h"
#include "content/sessions.h"
#include "gfx/canvas.h"
#include "output/output.h"
#include "output/progress.h"
#include "platform/system.h"
#include "platform/timer.h"

#include <string.h>

typedef struct Job {
    const PerchCli *cli;
    PerchSession *session;
    PerchSolving solving;
    PerchSolution solution;
    PerchProgress progress;
    int64_t deadline_ns;
} Job;

static bool go_on(void *user, const PerchLevelResult *so_far) {
    Job *job = user;
    if (perch_progress_is_due(&job->progress)) {
        perch_progress_show(&job->progress, "%.40s: %lld states, score %d",
                            so_far->level ? so_far->level->name : job->cli->content.game->name,
                            so_far->states, perch_floor(so_far->best_score));
    }
    return perch_timer_now() < job->deadline_ns && !perch_system_stop_requested();
}

static PerchSolving solving_for(Job *job) {
    const PerchOptions *options = &job->cli->options;
    const PerchBots *bots = &job->cli->content.game->bots;
    if (options->goal >= 0 && !bots->point) {
        perch_warner_say(job->cli->content.warner, perch_place_of("--goal"),
                         "is for endless games, so it is ignored");
    }
    return (PerchSolving){
        .goal = options->goal >= 0 ? (int)options->goal : 100,
        .all = options->all && job->session->run->level,
        .no_damage = options->no_damage,
        .items = options->items,
        .survey = options->picture && job->session->run->level,
        .refinements = options->refine >= 0 ? (int)options->refine : bots->refinements,
        .memory = (size_t)(options->memory >= 0 ? options->memory : 1024) << 20,
        .go_on = go_on,
        .user = job,
    };
}

// Plays the route from the start, as `verify` would. Only that makes it a yes.
static bool replay(Job *job, PerchWriter *recording) {
    PerchSession *session = job->session;
    perch_session_rewind(session);
    PerchPath map =
        perch_content_map_line(&job->cli->content, session->run, job->cli->options.record);
    session->recording = recording;
    session->map = map.text;
    session->warner = (PerchWarner){0};
    perch_session_begin(session);
    bool holds = perch_solution_play(&job->solution, &job->solving, session);
    perch_session_end(session);
    session->map = NULL;
    return holds;
}

static bool record(Job *job, PerchError *error) {
    PerchOutput output = {0};
    if (job->solution.verdict != PERCH_SOLVED || !job->cli->options.record) {
        return true;
    }
    if (!perch_output_open(&output, PERCH_FILE_REPLAY, job->cli->options.record, error)) {
        return false;
    }
    replay(job, &output.writer);
    return perch_output_close(&output, error);
}

static bool write_png(const Job *job, PerchCanvas *canvas, const char *path, PerchError *error) {
    return perch_output_png(perch_canvas_image(canvas), path,
                            perch_system_stop_requested() ? &job->cli->content.warner : NULL,
                            error);
}

// Without a map to draw, the picture is the game's own frame where the route ends.
static bool write_last_frame(Job *job, PerchError *error) {
    PerchAssets assets;
    PerchCanvas *canvas = perch_run_new_canvas(job->session->run, NULL);
    bool done = perch_assets_load(&job->cli->content, &assets, error);
    if (done) {
        perch_run_draw(job->session->run, (PerchFrame){canvas, assets.art, .blend = 1});
        done = write_png(job, canvas, job->cli->options.picture, error);
    }
    perch_canvas_free(canvas);
    perch_assets_free(&assets);
    return done;
}

// The levels after the first go to NAME-2.png, NAME-3.png and so on.
static bool write_pictures(Job *job, PerchError *error) {
    const char *first = job->cli->options.picture;
    if (!first || !job->solving.survey) {
        return !first || write_last_frame(job, error);
    }
    bool done = true;
    for (int i = 0; done && i < (strcmp(first, "-") == 0 ? 1 : job->solution.level_count); i++) {
        PerchPath path = perch_output_numbered(first, i + 1);
        PerchCanvas *canvas = perch_solution_picture(&job->solution.levels[i]);
        done = write_png(job, canvas, i ? path.text : first, error);
        perch_canvas_free(canvas);
    }
    return done;
}

static bool solve(Job *job, PerchError *error) {
    const PerchCli *cli = job->cli;
    job->session = perch_session_load(&cli->content, NULL, &cli->options.overrides, error);
    if (!job->session || !perch_options_check_outputs(&cli->options, &cli->content, error)) {
        return false;
    }
    perch_run_check_tuning(job->session->run, cli->content.warner);
    perch_system_catch_stop();
    job->solving = solving_for(job);
    job->deadline_ns =
        perch_timer_now() + (int64_t)((cli->options.budget >= 0 ? cli->options.budget : 60) * 1e9);
    job->progress = perch_progress_start();
    bool ok = perch_solve(job->session->run, &job->solving, &job->solution, error);
    perch_progress_end(&job->progress);
    if (ok && !replay(job, NULL) && job->solution.verdict == PERCH_SOLVED) {
        return PERCH_FAIL(
            error, PERCH_NOWHERE,
            "the route that was found does not play the same way twice: `step` must depend on "
            "nothing but the state, the input and the tuning");
    }
    return ok && write_pictures(job, error) && record(job, error);
}

PerchExit perch_command_solve(const PerchCli *cli) {
    static const PerchExit CODES[] = {PERCH_EXIT_UNKNOWN, PERCH_EXIT_DONE, PERCH_EXIT_NO};
    Job job = {cli};
    PerchError error;
    bool ok = solve(&job, &error);
    if (ok && cli->options.json) {
        perch_solution_write_json(&job.solution, &job.solving, cli->content.game, cli->out);
    } else if (ok) {
        perch_solution_write(&job.solution, &job.solving, cli->content.game,
                             job.session->run->rules.tick_rate, cli->out);
    }
    PerchExit code = ok ? CODES[job.solution.verdict] : perch_cli_fail(cli, &error);
    perch_solution_free(&job.solution);
    perch_session_close(job.session);
    return code;
}
