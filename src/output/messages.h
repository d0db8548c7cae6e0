// Errors and warnings as a program prints them: "file:line: error: cause".
#pragma once

#include "base/error.h"
#include "base/writer.h"

// `program` stands in when the message has no file. `severity` may be NULL.
void perch_report_write(PerchWriter *out, const char *program, const char *severity,
                        const PerchError *message);
// The same, to standard error.
void perch_report(const char *program, const char *severity, const PerchError *message);
// A warner that prints to standard error.
PerchWarner perch_report_warner(const char *program);
