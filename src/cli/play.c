// Playing, and `watch`.
#include "cli/cli.h"
#include "content/demo.h"
#include "gfx/canvas.h"
#include "platform/system.h"
#include "selfcheck/selfcheck.h"
#include "workbench/hooks.h"

// With no display, shows what it can: the demo, run headless, and a picture of its last frame.
static PerchExit play_unseen(const PerchCli *cli, int preset, const char *reason) {
    const PerchOptions *options = &cli->options;
    const PerchGame *game = cli->content.game;
    const char *tuning = preset >= 0 ? game->presets.items[preset].name : "default";
    PerchPath demo =
        options->overrides.map ? (PerchPath){{0}} : perch_demo_path(&cli->content, tuning);
    PerchPath picture = options->screenshot ? perch_path_of(options->screenshot)
                                            : perch_path_format("%s-demo.png", game->name);
    perch_warner_say(cli->content.warner, PERCH_NOWHERE, "%s, so %s runs headless instead", reason,
                     demo.text[0] ? "the demo replay" : "the game");
    PerchExit code =
        perch_run_headless(cli, demo.text[0] ? demo.text : NULL,
                           demo.text[0] || options->ticks >= 0 ? options->ticks : 1, picture.text);
    if (code == PERCH_EXIT_DONE) {
        perch_write_format(cli->out, "Screenshot: %s\n", picture.text);
    }
    return code;
}

static PerchExit play(const PerchCli *cli, PerchShell *shell) {
    const PerchOptions *options = &cli->options;
    PerchError error;
    if (!perch_shell_load(shell, &error) ||
        !perch_options_check_outputs(options, &cli->content, &error)) {
        return perch_cli_fail(cli, &error);
    }
    perch_system_catch_stop();
    if (!perch_shell_open_window(shell, &error)) {
        return PERCH_IN_PAGE || options->replay || options->link || options->dev
                   ? perch_cli_fail(cli, &error)
                   : play_unseen(cli, shell->preset, error.cause);
    }
    if (!perch_shell_play(shell, &error) ||
        (options->screenshot &&
         !perch_output_png(perch_canvas_image(shell->canvas), options->screenshot, NULL, &error))) {
        return perch_cli_fail(cli, &error);
    }
    return shell->failed ? PERCH_EXIT_BAD_INPUT : PERCH_EXIT_DONE;
}

PerchExit perch_command_play(const PerchCli *cli) {
    const PerchOptions *options = &cli->options;
    PerchSelfcheck *check =
        !PERCH_IN_PAGE && options->dev ? perch_selfcheck_new(cli->content.game) : NULL;
    PerchContent content = cli->content;
    content.monitor = check ? &check->monitor : NULL;
    PerchShell *shell = perch_shell_new(&(PerchShellPlan){
        .content = content,
        .overrides = options->overrides,
        .replay = options->link ? options->link : options->replay,
        .link = options->link,
        .ghost = options->ghost,
        .keeps_language = options->language,
        .film_command = {options->program, "run",
                         options->project  ? "--project"
                         : options->assets ? "--assets"
                                           : NULL,
                         options->project ? options->project : options->assets},
        .record = options->record,
        .trace = options->trace,
        .ticks = options->ticks,
        .kernels = options->kernels,
        .out = cli->out,
        .event_log = options->log ? cli->out : NULL,
        .hooks = options->dev ? PERCH_WORKBENCH_HOOKS : NULL,
    });
    PerchExit code = play(cli, shell);
    perch_shell_close(shell);
    if (check) {
        perch_selfcheck_free(check);
    }
    return code;
}
