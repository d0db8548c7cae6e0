#include "output/progress.h"

#include "base/writer.h"
#include "platform/files.h"
#include "platform/system.h"
#include "platform/timer.h"

#include <stdio.h>

static const int64_t INTERVAL_NS = 200000000;

PerchProgress perch_progress_start(void) {
    int64_t now = perch_timer_now();
    return (PerchProgress){perch_system_errors_reach_a_terminal(), false, now, now + INTERVAL_NS};
}

bool perch_progress_is_due(const PerchProgress *progress) {
    return progress->wanted && perch_timer_now() >= progress->next_ns;
}

static void replace_line(const char *text) {
    PerchFile file = perch_file_standard_error();
    PerchWriter out;
    perch_writer_start(&out, perch_file_write, &file);
    perch_write(&out, "\r");
    perch_write_harmless(&out, text);
    perch_write(&out, "\x1b[K");
    perch_writer_flush(&out);
}

void perch_progress_show(PerchProgress *progress, const char *format, ...) {
    PerchError line;
    int64_t now = perch_timer_now();
    va_list values;
    va_start(values, format);
    perch_error_set_list(&line, PERCH_NOWHERE, format, values);
    va_end(values);
    char text[sizeof line.cause + 32];
    snprintf(text, sizeof text, "%s, %d s", line.cause,
             (int)((now - progress->start_ns) / 1000000000));
    replace_line(text);
    progress->showing = true;
    progress->next_ns = now + INTERVAL_NS;
}

void perch_progress_end(PerchProgress *progress) {
    if (progress->showing) {
        replace_line("");
    }
    progress->showing = false;
}
