// `tuning`: every tunable value, as a tuning file.
#include "cli/cli.h"
#include "content/sessions.h"

PerchExit perch_command_tuning(const PerchCli *cli) {
    PerchError error;
    PerchSession *session =
        perch_session_load(&cli->content, NULL, &cli->options.overrides, &error);
    if (!session) {
        return perch_cli_fail(cli, &error);
    }
    perch_run_check_tuning(session->run, cli->content.warner);
    perch_tuning_write(cli->content.game, &session->run->tuning, cli->out);
    perch_session_close(session);
    return PERCH_EXIT_DONE;
}
