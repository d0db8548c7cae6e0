// Running other programs so that none outlives this one.
#include "project.h"

#include "platform/files.h"
#include "platform/system.h"
#include "platform/timer.h"

#include <stdlib.h>

enum { INTERRUPTED = 128 + 2 }; // What a shell reports after Ctrl-C.

static const int64_t REPORT_NS = 2000000000;

// Both make and Ninja begin a line with how far they are, in brackets.
static void report_progress(const char *log, PerchWriter *out) {
    PerchBytes printed = {0};
    PerchSpan latest = {0};
    perch_file_read(log, (size_t)64 << 20, &printed, &(PerchError){0});
    for (PerchSpan rest = perch_bytes_span(printed); rest.length; perch_span_skip(&rest, "\n")) {
        PerchSpan line = perch_span_take_until(&rest, "\n");
        latest = perch_span_skip(&line, "[") && line.length ? line : latest;
    }
    PerchSpan share = perch_span_trim(perch_span_take_until(&latest, "]"));
    if (share.length) {
        bool is_engine = perch_span_skip(&latest, "] Building C object perch/");
        perch_write_format(out, "  %.*s%s\n", PERCH_SHOW(share),
                           is_engine ? ", compiling the engine, which is needed only once" : "");
        perch_writer_flush(out);
    }
    perch_bytes_free(&printed);
}

static int wait_for_program(PerchProcess *process, const char *log, PerchWriter *progress) {
    bool asked = false;
    int64_t reported_ns = perch_timer_now();
    while (!perch_process_is_done(process)) {
        if (!asked && perch_system_stop_requested()) {
            perch_process_stop(process);
            asked = true;
        }
        if (progress && perch_timer_now() - reported_ns > REPORT_NS) {
            reported_ns = perch_timer_now();
            report_progress(log, progress);
        }
        perch_timer_sleep(10000000);
    }
    return perch_process_finish(process);
}

int run_build(const char *const *arguments, const char *log, PerchWriter *progress,
              PerchBytes *printed, PerchError *error) {
    *printed = (PerchBytes){0};
    perch_system_catch_stop(); // A program with a log does not hear the terminal's Ctrl-C.
    PerchProcess *process = perch_folder_make(perch_path_folder(log).text, error)
                                ? perch_process_start(arguments, log, error)
                                : NULL;
    int code = process ? wait_for_program(process, log, progress) : -1;
    if (perch_system_stop_requested()) {
        exit(INTERRUPTED);
    }
    return code >= 0 && perch_file_read(log, (size_t)64 << 20, printed, error) ? code : -1;
}

int run_program(const char *const *arguments, const char *log, PerchBytes *printed,
                PerchError *error) {
    return run_build(arguments, log, NULL, printed, error);
}
