#include "output/messages.h"

#include "platform/files.h"

#include <string.h>

void perch_report_write(PerchWriter *out, const char *program, const char *severity,
                        const PerchError *message) {
    const char *file = strcmp(message->file, "-") == 0 ? "<stdin>" : message->file;
    perch_write_harmless(out, file[0] ? file : program);
    if (message->line) {
        perch_write_format(out, ":%d", message->line);
    }
    perch_write_format(out, ": %s%s", severity ? severity : "", severity ? ": " : "");
    perch_write_harmless(out, message->cause);
    perch_write(out, "\n");
}

void perch_report(const char *program, const char *severity, const PerchError *message) {
    PerchFile file = perch_file_standard_error();
    PerchWriter out;
    perch_writer_start(&out, perch_file_write, &file);
    perch_report_write(&out, program, severity, message);
    perch_writer_flush(&out);
}

static void print_warning(void *program, const PerchError *warning) {
    perch_report(program, "warning", warning);
}

PerchWarner perch_report_warner(const char *program) {
    return (PerchWarner){print_warning, (void *)program};
}
