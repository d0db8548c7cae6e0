// A tick's observed values as a line of JSON, and its events as lines of text.
#pragma once

#include "base/writer.h"
#include "run/run.h"

void perch_trace_write(PerchWriter *out, PerchRun *run);
void perch_event_log_write(PerchWriter *out, const PerchRun *run);
