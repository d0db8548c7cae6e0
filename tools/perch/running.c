// Running other programs so that none outlives this one.
#include "project.h"

#include "platform/files.h"
#include "platform/system.h"
#include "platform/timer.h"

#include <stdlib.h>

enum { INTERRUPTED = 128 + 2 }; // What a shell reports after Ctrl-C.

static int wait_for_program(PerchProcess *process) {
    bool asked = false;
    while (!perch_process_is_done(process)) {
        if (!asked && perch_system_stop_requested()) {
            perch_process_stop(process);
            asked = true;
        }
        perch_timer_sleep(10000000);
    }
    return perch_process_finish(process);
}

int run_program(const char *const *arguments, const char *log, PerchBytes *printed,
                PerchError *error) {
    *printed = (PerchBytes){0};
    perch_system_catch_stop(); // A program with a log does not hear the terminal's Ctrl-C.
    PerchProcess *process = perch_folder_make(perch_path_folder(log).text, error)
                                ? perch_process_start(arguments, log, error)
                                : NULL;
    int code = process ? wait_for_program(process) : -1;
    if (perch_system_stop_requested()) {
        exit(INTERRUPTED);
    }
    return code >= 0 && perch_file_read(log, (size_t)64 << 20, printed, error) ? code : -1;
}
