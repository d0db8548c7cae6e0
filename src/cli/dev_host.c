// The `main` of the program that `perch dev` builds. It loads the game's code and runs it.
#include "cli/cli.h"
#include "platform/system.h"
#include "workbench/workbench.h"

int perch_dev_host(int argument_count, char **arguments); // cmake/host.c calls it.

#ifdef PERCH_WORKBENCH
int perch_dev_host(int argument_count, char **arguments) {
    PerchCode code = {0};
    PerchError error;
    PerchPath folder = perch_system_program_folder(argument_count ? arguments[0] : "");
    const PerchGame *game = perch_code_load_first(&code, folder.text, &error);
    if (!game) {
        perch_report("perch", "error", &error);
        return PERCH_EXIT_BAD_INPUT;
    }
    int result = perch_main(game, argument_count, arguments);
    perch_code_close(&code);
    return result;
}
#endif
