#include "tuning/tuning.h"

#include "base/lines.h"
#include "base/utf8.h"

#include <string.h>

// Where a part of the cleaned line stands in the file. Cleaning swaps characters one for one.
static PerchSpan source_of(const PerchLines *lines, PerchSpan part) {
    PerchSpan before = {lines->line.start, (size_t)(part.start - lines->line.start)};
    PerchSpan rest = lines->source;
    while (before.length && rest.length) {
        perch_utf8_take(&before);
        perch_utf8_take(&rest);
    }
    const char *start = rest.start;
    while (part.length && rest.length) {
        perch_utf8_take(&part);
        perch_utf8_take(&rest);
    }
    return (PerchSpan){start, (size_t)(rest.start - start)};
}

// Finds the value that counts for each key, which is its last.
static bool find_values(PerchFields tunables, PerchSpan text, const char *file, PerchSpan *values,
                        PerchError *error) {
    PerchLines lines;
    PerchSpan key;
    PerchSpan value;
    perch_lines_start(&lines, text, file);
    while (perch_lines_next_pair(&lines, &key, &value, error)) {
        int index = perch_fields_find(tunables, "key", key, lines.place, error);
        if (index < 0) {
            return false;
        }
        values[index] = source_of(&lines, value);
    }
    return !lines.failed;
}

// The changed key whose value comes next from `at` on, or -1.
static int next_change(int count, const PerchChanges *changes, const PerchSpan *values,
                       const char *at) {
    int next = -1;
    for (int i = 0; i < count; i++) {
        if (changes->given[i] && values[i].start && values[i].start >= at &&
            (next < 0 || values[i].start < values[next].start)) {
            next = i;
        }
    }
    return next;
}

bool perch_tuning_rewrite(PerchFields tunables, PerchSpan text, const char *file,
                          const PerchChanges *changes, PerchBytes *rewritten, PerchError *error) {
    PerchSpan values[PERCH_MAX_FIELDS] = {0};
    PerchWriter out;
    if (!find_values(tunables, text, file, values, error)) {
        return false;
    }
    perch_writer_start(&out, perch_sink_bytes, rewritten);
    const char *at = text.start;
    for (int i; (i = next_change(tunables.count, changes, values, at)) >= 0;) {
        perch_write_span(&out, (PerchSpan){at, (size_t)(values[i].start - at)});
        perch_write(&out, perch_field_text(&tunables.items[i], changes->values.of[i]).text);
        at = values[i].start + values[i].length;
    }
    perch_write_span(&out, (PerchSpan){at, (size_t)(text.start + text.length - at)});

    const char *line_end = memchr(text.start, '\r', text.length) ? "\r\n" : "\n";
    bool line_is_open = text.length && !strchr("\r\n", text.start[text.length - 1]);
    for (int i = 0; i < tunables.count; i++) {
        const PerchField *field = &tunables.items[i];
        if (changes->given[i] && !values[i].start) {
            perch_write_format(&out, "%s%s = %s%s", line_is_open ? line_end : "", field->name,
                               perch_field_text(field, changes->values.of[i]).text, line_end);
            line_is_open = false;
        }
    }
    return perch_writer_flush(&out);
}
